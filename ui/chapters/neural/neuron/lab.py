"""The lab `neuron`: one M-P neuron, with its weights set by hand."""

from ui.kit import Preset, Result, T, Term, lab, prose, view
from ui.kit.core.run import current

from .views import activation_view, gates_view, model_view, samples_view
from .working import DERIVATION

VIEWS = {
    "model": (T("M-P 神经元", "M-P neuron"), model_view),
    "activation": (T("激活函数", "Activations"), activation_view),
    "gates": (T("与、或、非", "Gates"), gates_view),
    "samples": (T("给样本分类", "Classify"), samples_view),
}


@lab(
    "neuron",
    T("神经元", "Neuron"),
    T("一个神经元能算什么？", "What can one neuron compute?"),
    terms=[
        T("M-P 神经元模型", "M-P neuron"),
        Term("激活函数", "activation function", {"view": "activation"}),
        Term("阶跃函数", "step function", {"view": "activation"}),
        Term("Sigmoid 函数", "sigmoid function", {"view": "activation"}),
        Term("连接权", "connection weight", {"panel": "idea"}),
        Term("ReLU", "ReLU", {"view": "activation", "functions": "slopes"}),
        Term("tanh", "tanh", {"view": "activation", "functions": "slopes"}),
        Term("梯度消失", "vanishing gradient", {"view": "activation", "functions": "slopes", "panel": "idea"}),
    ],
    presets=[
        Preset(
            T("权重放大，Sigmoid 趋近阶跃", "Large weights turn a sigmoid into a step"),
            {"view": "activation", "gain": 10, "z": 0.3},
        ),
        Preset(T("只降低阈值，“与”就成了“或”", "A lower threshold turns AND into OR"), {"view": "gates", "gate": "or"}),
        Preset(
            T("Sigmoid 神经元就是对率回归", "A sigmoid neuron is logistic regression"),
            {"view": "samples"},
            ("习题5.2",),
        ),
        Preset(
            T("Sigmoid、tanh、ReLU 及其导数", "Sigmoid, tanh, ReLU and their derivatives"),
            {"view": "activation", "functions": "slopes"},
        ),
        Preset(T("M-P 神经元模型", "The M-P neuron"), {"view": "model"}, ("图5.1",), tried=False),
        Preset(
            T("阶跃函数与 Sigmoid 函数", "The step and the sigmoid"), {"view": "activation"}, ("图5.2",), tried=False
        ),
        Preset(
            T("有两个输入的感知机", "A perceptron with two inputs"),
            {"view": "model", "activation": "step"},
            ("图5.3",),
            tried=False,
        ),
    ],
    idea=prose(
        r"神经元把输入按连接权加权求和，与阈值 $\theta$ 比较，再经激活函数输出：$y=f(\sum_i w_ix_i-\theta)$。"
        r"$\boldsymbol w$ 决定分界直线的方向，$\theta$ 平移它。"
        "\n"
        r"阶跃函数 $\mathrm{sgn}$ 只输出 0 或 1，且 $\mathrm{sgn}(0)=1$；它不连续，所以常用光滑的 Sigmoid 代替。"
        "它两端的导数接近 0，层数一多就会梯度消失；ReLU 在正半轴没有这个问题。一条直线足以实现与、或、非，"
        "却实现不了异或。",
        r"A neuron weights its inputs, adds them, compares the sum with a threshold $\theta$ and applies an "
        r"activation: $y=f(\sum_i w_ix_i-\theta)$. The connection weights turn the dividing line, and $\theta$ "
        "shifts it.\n"
        r"The step, which the book writes $\mathrm{sgn}$, gives only 0 or 1, with $\mathrm{sgn}(0)=1$. It is "
        "discontinuous, so the smooth sigmoid usually takes its place. Its flat tails give deep networks vanishing "
        "gradients, which ReLU avoids for positive inputs. One line is enough for AND, OR and NOT, but not for XOR.",
    ),
    derivation=DERIVATION,
)
def neuron() -> Result:
    default = "model" if current.get().own is None else "samples"
    return VIEWS[view({id: title for id, (title, _) in VIEWS.items()}, default)][1]()
