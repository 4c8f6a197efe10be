"""The lab `diversity`: measuring how members differ, and what that buys."""

from ui.kit import Preset, Result, T, Term, lab, prose, step, view

from .ambiguity_view import ambiguity_view
from .kappa_view import kappa_view
from .measures_view import measures_view

DERIVATION = [
    step(
        T(
            "集成是个体的加权平均，权重非负且和为 1。",
            "The ensemble is a weighted mean, with weights that are not negative and sum to 1.",
        ),
        r"H = \sum_iw_ih_i,\qquad \overline A = \sum_iw_i(h_i-H)^2,\qquad \overline E = \sum_iw_i(f-h_i)^2",
        eq="8.23, 8.28",
    ),
    step(
        T(
            "把 f − hᵢ 拆成 (f − H) + (H − hᵢ)，再展开平方。",
            "Write f − hᵢ as (f − H) + (H − hᵢ), and expand the square.",
        ),
        r"\overline E = (f-H)^2 + 2(f-H)\sum_iw_i(H-h_i) + \sum_iw_i(H-h_i)^2",
    ),
    step(
        T("由 H 的定义，中间一项是 0。", "By the definition of H, the middle term is 0."),
        r"\overline A(h\mid\boldsymbol x) = \overline E(h\mid\boldsymbol x) - E(H\mid\boldsymbol x)",
        eq="8.31",
    ),
    step(
        T(
            "对样本取期望。分歧非负，所以集成的误差不超过个体的平均误差。",
            "Average over samples. Ambiguity is never negative, so the ensemble is no worse than its average member.",
        ),
        r"E = \overline E - \overline A",
        eq="8.36",
    ),
]


@lab(
    "diversity",
    T("多样性", "Diversity"),
    T("个体有多“不同”？这种不同值多少？", "How different are the members, and what is that worth?"),
    equations="8.22–8.23, 8.27–8.42",
    equations_at={"8.22–8.23, 8.27–8.36": {"view": "ambiguity"}},
    terms=[
        T("多样性度量", "diversity measure"),
        Term("不合度量", "disagreement measure", {"panel": "working"}),
        Term("Q-统计量", "Q-statistic", {"panel": "working"}),
        Term("κ-统计量", "κ-statistic", {"panel": "working"}),
        Term("κ-误差图", "κ-error diagram", {"view": "kappa"}),
        Term("误差-分歧分解", "error-ambiguity decomposition", {"view": "ambiguity", "panel": "idea"}),
        Term("加权平均法", "weighted averaging", {"view": "ambiguity", "panel": "idea"}),
    ],
    presets=[
        Preset(T("八成一致，却只是碰巧", "82% agreement, all of it by chance"), {"counts": "81,9;9,1"}),
        Preset(
            T("AdaBoost 的个体更差，也更不同", "AdaBoost’s members are worse, and differ more"),
            {"view": "kappa"},
            ("图8.10",),
        ),
        Preset(
            T("树的平均，赚到的正是分歧", "Averaging trees gains exactly their ambiguity"),
            {"view": "ambiguity", "members": "trees"},
        ),
        Preset(
            T("西瓜 3.0α 上树桩的多样性", "The diversity of stumps on watermelon 3.0α"),
            {"view": "kappa", "example": "watermelon_3_alpha", "depth": 1, "n": 11},
            ("习题8.9",),
            tried=False,
        ),
    ],
    idea=prose(
        r"两个分类器的预测列成 $a,b,c,d$ 四格，就能度量它们有多像。不合度量越大越不同；$\rho$、$Q$、$\kappa$ "
        r"越小越不同，相互独立时都是 0。$\kappa$-误差图里每个点是一对个体：越靠左越多样，越靠下越准确。"
        "\n"
        r"回归用加权平均法结合时，有误差-分歧分解：$E=\overline E-\overline A$（式 8.36）。个体越准、分歧越大，"
        r"集成越好。但 $\overline A$ 要等集成建好才知道，不能直接拿来优化，这个式子也不能直接用于分类。",
        "Count two classifiers’ predictions in four cells, $a,b,c,d$. More diversity means more disagreement, and "
        r"a smaller $\rho$, $Q$ and $\kappa$, which are 0 for independent classifiers. In a $\kappa$-error diagram "
        "each point is a pair of members: left is diverse, and low is accurate.\n"
        r"Weighted averaging in regression has the error-ambiguity decomposition, $E=\overline E-\overline A$ (eq. "
        r"8.36): accurate members that disagree make the best ensemble. But $\overline A$ is known only once the "
        "ensemble is built, so it is hard to optimise, and the identity does not carry over to classification.",
    ),
    derivation=DERIVATION,
)
def diversity() -> Result:
    shown = view(
        {
            "measures": T("成对度量", "Pairwise measures"),
            "kappa": T("κ-误差图", "κ-error diagram"),
            "ambiguity": T("误差-分歧分解", "Error and ambiguity"),
        }
    )
    return {"measures": measures_view, "kappa": kappa_view, "ambiguity": ambiguity_view}[shown]()
