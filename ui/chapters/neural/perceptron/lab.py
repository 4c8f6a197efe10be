"""The lab `perceptron`: the learning rule, step by step, and the problem that it cannot solve."""

from ui.kit import Preset, Result, T, Term, lab, prose, view

from .views import course_view, gates_view, layers_view, rule_view, xor_view
from .working import DERIVATION

VIEWS = {
    "rule": (T("学习规则", "The rule"), rule_view),
    "course": (T("收敛过程", "Convergence"), course_view),
    "gates": (T("线性可分", "Gates"), gates_view),
    "xor": (T("异或", "XOR"), xor_view),
    "layers": (T("两层网络", "Two layers"), layers_view),
}


@lab(
    "perceptron",
    T("感知机", "Perceptron"),
    T(
        "感知机怎样从错误中学习，又学不会什么？",
        "How does a perceptron learn from mistakes, and what can it never learn?",
    ),
    equations="5.1–5.2",
    terms=[
        Term("感知机学习规则", "perceptron learning rule", {"panel": "idea"}),
        Term("线性可分", "linearly separable", {"view": "gates"}),
        Term("异或问题", "XOR problem", {"view": "xor"}),
        Term("哑结点", "dummy node", {"panel": "idea"}),
    ],
    presets=[
        Preset(T("异或：一层振荡，两层解决", "XOR: one layer loops, two solve it"), {"view": "xor"}),
        Preset(T("从 0 出发，η 不改变直线", "From zero, any η gives one line"), {"rate": 0.1}),
        Preset(
            T("两类重叠，权重一直振荡", "With overlap, the weights never settle"),
            {"view": "course", "example": "overlapping"},
        ),
        Preset(
            T("线性激活，两层也没用", "With linear activations, two layers fail too"),
            {"view": "layers", "activation": "linear"},
            ("习题5.1",),
        ),
        Preset(T("与、或、非和异或", "AND, OR, NOT and XOR"), {"view": "gates"}, ("图5.4",), tried=False),
        Preset(
            T("能解决异或问题的两层感知机", "Two layers that solve XOR"), {"view": "layers"}, ("图5.5",), tried=False
        ),
        Preset(
            T("能解决异或问题的 RBF 网络", "An RBF network that solves XOR"),
            {"view": "layers", "activation": "rbf"},
            ("习题5.7", "式5.18", "式5.19"),
            tried=False,
        ),
    ],
    idea=prose(
        r"感知机逐个检查样本：分对了不动，分错了就按 $\Delta w_i=\eta(y-\hat y)x_i$（式 5.2）调整，"
        r"这就是感知机学习规则。阈值 $\theta$ 是固定输入 $-1$ 的哑结点的权重，用同一条规则学习。"
        "\n"
        "两类线性可分时，它一定在有限步内收敛；否则权重一直振荡。异或就不可分，要靠隐层先把样本变换到可分的位置。",
        "A perceptron takes the samples one at a time. A right answer changes nothing, and a wrong one moves each "
        r"weight by $\Delta w_i=\eta(y-\hat y)x_i$ (eq. 5.2). The threshold $\theta$ is the weight of a dummy node, "
        "an input fixed at $-1$, and learns by the same rule.\n"
        "If a line separates the classes, the rule converges in finitely many steps; if not, the weights swing for "
        "ever. XOR is such a case. It takes a hidden layer, which first moves the samples to where a line does "
        "separate them.",
    ),
    derivation=DERIVATION,
)
def perceptron() -> Result:
    return VIEWS[view({id: title for id, (title, _) in VIEWS.items()})][1]()
