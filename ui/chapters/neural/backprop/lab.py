"""The lab `backprop`: one step of BP by hand, and standard against accumulated BP."""

from ui.kit import Preset, Result, T, Term, lab, prose, view

from .compare_view import compare_view
from .views import step_view
from .working import DERIVATION

DUMMIES = {"threshold": -1, "bias": 1, "neither": 0}


@lab(
    "backprop",
    T("误差逆传播", "Back-propagation"),
    T("误差是怎样传回每一个权重的？", "How does the error find its way back to each weight?"),
    equations="5.3–5.16",
    equations_at={"5.16": {"view": "compare"}},
    terms=[
        T("BP 算法", "BP algorithm"),
        Term("链式法则", "chain rule", {"panel": "derivation"}),
        Term("梯度下降", "gradient descent", {"panel": "idea"}, passing=True),
        Term("累积 BP", "accumulated BP", {"view": "compare"}),
        Term("Softmax", "softmax", {"output": "softmax", "step": 4}),
        Term("交叉熵", "cross-entropy", {"output": "softmax", "step": 5}),
    ],
    presets=[
        Preset(
            T("输出饱和：错得多，学得慢", "Saturated: wrong, yet slow"),
            {"w": "-5,5;-5,5;1,-1", "step": 6},
        ),
        Preset(
            T("初值相同，更新也相同", "Equal weights stay equal"),
            {"v": "0.5,0.5;0.5,0.5;0.1,0.1", "w": "0.8,-0.6;0.8,-0.6;0.1,0.1"},
        ),
        Preset(
            T("每轮标准 BP 降得更快", "Standard BP: faster per epoch"), {"view": "compare"}, ("习题5.5",), tried=False
        ),
        Preset(
            T("ReLU 隐层，Softmax 加交叉熵", "ReLU, softmax and cross-entropy"), {"units": "relu", "output": "softmax"}
        ),
        Preset(T("BP 网络及算法中的变量符号", "The BP network and its symbols"), {"step": 7}, ("图5.7",), tried=False),
        Preset(T("BP 算法的一步", "One step of the BP algorithm"), {"step": 0}, ("图5.8",), tried=False),
    ],
    idea=prose(
        r"BP 是用链式法则做的梯度下降。先向前算出 $\hat y_j$ 和误差 $E_k$，再向后算梯度项：输出层的 $g_j$（式 5.10）"
        r"沿权重传回去，得到隐层的 $e_h$（式 5.15）。每个权重的改变量都是 学习率 × 上端的梯度项 × 下端的输出。"
        "\n"
        r"阈值是固定输入 $-1$ 的权重，偏置是固定输入 $+1$ 的权重，两种写法只差一个符号。"
        "\n"
        r"标准 BP 每读一个样本更新一次；累积 BP 读完全部样本，才沿累积误差 $E$（式 5.16）的负梯度更新一次。",
        r"BP is gradient descent by the chain rule. Go forward to $\hat y_j$ and the error $E_k$, then back for the "
        r"gradient terms: the output layer’s $g_j$ (eq. 5.10) flows down the weights to give the hidden layer’s $e_h$ "
        "(eq. 5.15). Every weight changes by the rate × the term above it × the output below it.\n"
        r"A threshold is the weight of an input fixed at $-1$, and a bias that of one fixed at $+1$: they differ only "
        "in sign.\n"
        r"Standard BP updates after each sample. Accumulated BP reads them all, then takes one step down the "
        r"accumulated error $E$ (eq. 5.16).",
    ),
    derivation=DERIVATION,
)
def backprop() -> Result:
    shown = view(
        {
            "threshold": T("单步：阈值 −θ", "One step: threshold −θ"),
            "bias": T("单步：偏置 +b", "One step: bias +b"),
            "neither": T("单步：两者都没有", "One step: neither"),
            "compare": T("标准 BP 与累积 BP", "Standard against accumulated"),
        }
    )
    return compare_view() if shown == "compare" else step_view(DUMMIES[shown])
