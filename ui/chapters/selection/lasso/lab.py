"""The lab `lasso`: why the L1 penalty makes zeros."""

from ui.kit import Preset, Result, T, Term, lab, prose, step, view
from ui.kit.solution.symbols import TR, W, Z

from .balls_view import balls_view
from .descent_view import descent_view
from .paths_view import paths_view

DERIVATION = [
    step(
        T(
            "f 是平方误差。它的梯度满足 L-Lipschitz 条件，所以 f 在一个二次函数之下。",
            "f is the squared error. Its gradient is L-Lipschitz, so f lies under a quadratic.",
        ),
        rf"f({W}) \le f({W}_k) + \nabla f({W}_k){TR}({W} - {W}_k) + \frac L2\|{W} - {W}_k\|^2",
        eq="11.10",
    ),
    step(
        T(
            "配方，加上惩罚，改为最小化这个上界。",
            "Complete the square, add the penalty, and minimise this bound instead.",
        ),
        rf"{Z} = {W}_k - \frac1L\nabla f({W}_k)",
        rf"{W}_{{k+1}} = \mathrm{{arg\,min}}_{{{W}}}\ \frac L2\|{W} - {Z}\|^2 + \lambda\|{W}\|_1",
        eq="11.13",
    ),
    step(
        T(
            "各分量互不相干。在 w ≠ 0 处令导数为 0：",
            "The entries do not interact. Where w ≠ 0, set the derivative to 0:",
        ),
        r"L(w - z) + \lambda\,\mathrm{sign}(w) = 0",
    ),
    step(
        T(
            "|z| ≤ λ/L 时它没有解，最小值就在折点 0 上。",
            "If |z| ≤ λ/L that has no solution, and the minimum is at the kink, 0.",
        ),
        r"w = \mathrm{sign}(z)\max\left(|z| - \frac{\lambda}{L},\ 0\right)",
        eq="11.14",
    ),
]


@lab(
    "lasso",
    T("LASSO", "LASSO"),
    T("为什么 L1 惩罚能让权重恰好为 0？", "Why does the L1 penalty make weights exactly 0?"),
    equations="11.5–11.14",
    equations_at={
        "11.8, 11.11–11.12": {"view": "descent", "panel": "derivation"},
        "11.9–11.10, 11.13–11.14": {"view": "descent"},
    },
    terms=[
        Term("嵌入式选择", "embedded method", {"view": "paths", "panel": "idea"}),
        T("L1 正则化", "L1 regularisation"),
        Term("正则化路径", "regularisation path", {"view": "paths", "panel": "idea"}),
        Term("近端梯度下降", "proximal gradient descent", {"view": "descent"}),
        Term("软阈值", "soft threshold", {"view": "descent", "from": "typed"}),
        Term("拉普拉斯先验", "Laplace prior", {"panel": "idea"}),
    ],
    presets=[
        Preset(T("L1 并不总是给出 0", "L1 does not always give a zero"), {"w1": 1.8, "w2": 2}),
        Preset(
            T("列比行多，LASSO 仍找得到", "More columns than rows: LASSO still finds them"),
            {"view": "paths", "size": 24, "noise": 0.1},
        ),
        Preset(T("手算一次软阈值", "One soft threshold by hand"), {"view": "descent", "from": "typed"}),
        Preset(T("L1 比 L2 更容易得到稀疏解", "L1 is sparser than L2"), {}, ("图11.2",), tried=False),
    ],
    idea=prose(
        r"岭回归惩罚 $\|\boldsymbol w\|_2^2$（式 11.6），LASSO 惩罚 $\|\boldsymbol w\|_1$（式 11.7）。"
        "解在误差等值线与范数等值线相切的地方；L1 的等值线有顶点，而顶点在坐标轴上，所以常有权重恰好为 0："
        "训练的同时就做了特征选择，即嵌入式选择。\n"
        r"$|w|$ 在 0 处不可导，于是用近端梯度下降：走一步梯度，再把每个分量向 0 收缩 $\lambda/L$（式 11.14）。"
        "从贝叶斯的角度看，L2 是高斯先验，L1 是拉普拉斯先验。",
        r"Ridge penalises $\|\boldsymbol w\|_2^2$ (eq. 11.6), and LASSO $\|\boldsymbol w\|_1$ (eq. 11.7). The "
        "answer lies where a contour of the error touches one of the norm. L1’s contours have corners on the axes, "
        "so some weights are often exactly 0: training selects the features too, as an embedded method. The "
        r"regularisation path follows the weights as $\lambda$ grows."
        "\n"
        "$|w|$ has no derivative at 0, so proximal descent takes a gradient step and then shrinks each entry "
        r"towards 0 by $\lambda/L$ (eq. 11.14). To a Bayesian, L2 is a Gaussian prior and L1 a Laplace one.",
    ),
    derivation=DERIVATION,
)
def lasso() -> Result:
    views = {
        "balls": T("L1 与 L2", "L1 and L2"),
        "paths": T("正则化路径", "Paths"),
        "descent": T("近端梯度下降", "Proximal descent"),
    }
    return {"balls": balls_view, "paths": paths_view, "descent": descent_view}[view(views)]()
