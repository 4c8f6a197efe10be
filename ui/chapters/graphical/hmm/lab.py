"""The lab `hmm`: the three problems of a hidden Markov model."""

from ui.kit import Preset, Result, T, Term, lab, prose, step, view

from .learning_view import learning_view
from .trellis_view import trellis_view

DERIVATION = [
    step(
        T(
            "每个状态只依赖前一个状态，每个观测只依赖当时的状态。",
            "Each state depends only on the one before, and each observation only on its state.",
        ),
        r"P(x_1,y_1,\dots,x_T,y_T) = P(y_1)P(x_1\mid y_1)\prod_{t=2}^TP(y_t\mid y_{t-1})P(x_t\mid y_t)",
        eq="14.1",
    ),
    step(
        T(
            "定义前向概率，并对前一时刻的状态做全概率展开。",
            "Define the forward probability, and sum over the state one step earlier.",
        ),
        r"\alpha_t(i) = P(x_{1:t},y_t = s_i) = \sum_jP(x_{1:t-1},y_{t-1} = s_j)\,P(y_t = s_i,x_t\mid y_{t-1} = s_j,x_{1:t-1})",
    ),
    step(
        T(
            "给定前一状态，更早的观测无关。把求和换成取最大，就是 Viterbi 算法。",
            "Given that state, earlier observations do not matter. A maximum in place of the sum gives Viterbi.",
        ),
        r"\alpha_t(i) = \sum_j\alpha_{t-1}(j)\,a_{ji}\,b_i(x_t),\qquad P(\mathbf x) = \sum_i\alpha_T(i)",
    ),
]


@lab(
    "hmm",
    T("隐马尔可夫模型", "Hidden Markov models"),
    T("只看得到观测，怎样推知背后的状态？", "Seeing only the observations, what can be said of the states?"),
    equations="14.1",
    terms=[
        Term("马尔可夫链", "Markov chain", {"panel": "idea"}),
        T("前向算法", "forward algorithm"),
        Term("后向算法", "backward algorithm", {"method": "backward"}),
        Term("维特比算法", "Viterbi algorithm", {"method": "viterbi"}),
        Term("Baum-Welch 算法", "Baum-Welch algorithm", {"view": "learning", "panel": "idea"}),
    ],
    presets=[
        Preset(T("后向算出同一个概率", "Backward agrees with forward"), {"method": "backward"}),
        Preset(T("每步最可能 ≠ 整条最可能", "Best steps ≠ best path"), {"method": "viterbi"}),
        Preset(
            T("初值对称，就分不出状态", "A symmetric start is stuck"),
            {"view": "learning", "B": "0.5,0.5;0.5,0.5"},
        ),
        Preset(T("隐马尔可夫模型", "A hidden Markov model"), {}, ("图14.1",), tried=False),
    ],
    idea=prose(
        r"状态按 $\mathbf A$ 逐步转移，构成马尔可夫链，每步按 $\mathbf B$ 发出一个观测（式 14.1）。$N$ 个状态、$T$ "
        "步有 $N^T$ 条路径，但未来只取决于现在，到达同一格的路径可以合并，所以只需约 $N^2T$ 次运算。\n"
        "合并时求和，得到观测序列的概率（前向、后向）；取最大，得到最可能的路径（Viterbi）。参数未知时，"
        "用期望的次数代替数不到的次数，反复重估（Baum-Welch，即 EM）。书中只提出这三个问题，没有给出算法。",
        r"A state moves by $\mathbf A$ along a Markov chain, and at each step emits a symbol by $\mathbf B$ (eq. "
        "14.1). $N$ states and $T$ steps make $N^T$ paths. But the future depends only on the present, so paths "
        "that reach one cell can be merged, and about $N^2T$ operations do.\n"
        "Merging by a sum gives the sequence’s probability (forward, backward). Merging by a maximum gives the "
        "likeliest path (Viterbi). With unknown parameters, expected counts stand in for those that cannot be "
        "seen, round after round (Baum-Welch, which is EM). The book poses these three problems without giving the "
        "algorithms.",
    ),
    derivation=DERIVATION,
)
def hmm() -> Result:
    shown = view(
        {"trellis": T("概率与路径", "Probability and path"), "learning": T("学习参数", "Learning the parameters")}
    )
    return trellis_view() if shown == "trellis" else learning_view()
