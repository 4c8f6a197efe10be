"""The lab `voting`: when a vote beats its voters, and the ways to combine them."""

from ui.kit import Preset, Result, T, Term, lab, prose, step, view

from .rules_view import rules_view
from .stacking_view import stacking_view
from .why_view import why_view

DERIVATION = [
    step(
        T(
            "设 T 个分类器相互独立，错误率都是 ε。分对的个数 K 服从二项分布；K 不过半，投票就出错。",
            "Let T classifiers be independent, each with error ε. The number K that are right is binomial, and the "
            "vote fails when K is no more than half.",
        ),
        r"P(H(\boldsymbol x)\ne f(\boldsymbol x)) = \sum_{k=0}^{\lfloor T/2\rfloor}\binom Tk(1-\epsilon)^k\epsilon^{T-k}",
        eq="8.3",
    ),
    step(
        T(
            "Hoeffding 不等式限制了 K 比它的期望 (1 − ε)T 少 δT 的概率。",
            "Hoeffding’s inequality limits the chance that K falls δT short of its mean, (1 − ε)T.",
        ),
        r"P\big(K\le(1-\epsilon-\delta)T\big)\le e^{-2\delta^2T}\qquad(\delta\ge0)",
    ),
    step(
        T(
            "取 δ = ½ − ε，左边就是 P(K ≤ T/2)。δ ≥ 0 要求 ε ≤ ½。",
            "Take δ = ½ − ε, and the left side is P(K ≤ T/2). δ ≥ 0 needs ε ≤ ½.",
        ),
        r"P(H(\boldsymbol x)\ne f(\boldsymbol x))\le\exp\left(-\frac12T(1-2\epsilon)^2\right)",
        eq="8.3",
    ),
]


@lab(
    "voting",
    T("投票与结合", "Voting"),
    T("一群平庸的学习器，为什么能胜过其中每一个？", "Why can a crowd of mediocre learners beat each of them?"),
    equations="8.1–8.3, 8.24–8.26",
    equations_at={"8.24–8.26": {"view": "rules"}},
    terms=[
        T("集成学习", "ensemble learning"),
        Term("好而不同", "accurate and diverse", {"panel": "idea"}),
        Term("个体学习器", "individual learner", {"panel": "idea"}),
        Term("绝对多数投票法", "majority voting", {"view": "rules", "panel": "idea"}),
        Term("相对多数投票法", "plurality voting", {"view": "rules", "panel": "idea"}),
        Term("加权投票法", "weighted voting", {"view": "rules"}),
        Term("软投票", "soft voting", {"view": "rules"}),
        Term("Stacking", "Stacking", {"view": "stacking"}),
        Term("次级学习器", "meta-learner", {"view": "stacking", "panel": "idea"}),
    ],
    presets=[
        Preset(T("错得一样，再多也没用", "If they err alike, more do not help"), {"case": "b", "rho": 0.75, "T": 51}),
        Preset(T("不如瞎猜时，越多越糟", "Worse than a guess: more is worse"), {"case": "c", "epsilon": 0.6}),
        Preset(T("软投票推翻硬投票", "A soft vote overturns a hard one"), {"view": "rules"}),
        Preset(
            T("Stacking 不做交叉验证，就只信过拟合者", "Stacking without folds trusts the overfitter"),
            {"view": "stacking", "leak": True},
        ),
        Preset(
            T("集成个体应“好而不同”", "Members should be accurate and diverse"), {"case": "a"}, ("图8.2",), tried=False
        ),
        Preset(T("投票错误率的上界", "The bound on a vote’s error"), {"T": 21}, ("习题8.1",), tried=False),
        Preset(T("Stacking 算法", "The Stacking algorithm"), {"view": "stacking"}, ("图8.9",), tried=False),
    ],
    idea=prose(
        "投票要有用，个体学习器必须“好而不同”：各自比瞎猜强，又错在不同的样本上。若误差相互独立，"
        "集成的错误率随个数 $T$ 指数下降（式 8.3）。但它们学的是同一份数据，不可能独立，"
        "共同的错误投多少票都消不掉。\n"
        "绝对多数投票要求过半，否则拒绝预测；相对多数投票只看谁最多；软投票平均的是类概率。Stacking "
        "则再训练一个次级学习器来结合，它的训练样本必须是初级学习器没见过的。",
        "A vote helps when its individual learners are accurate and diverse: each beats a guess, and they err on "
        "different samples. With independent errors, the vote’s error falls exponentially in their number $T$ (eq. "
        "8.3). But they learn from the same data, and no number of votes removes a mistake that all share.\n"
        "A majority vote needs over half, or rejects. A plurality takes the most votes. A soft vote averages "
        "probabilities. Stacking trains a meta-learner to combine them, on samples that they have not seen.",
    ),
    derivation=DERIVATION,
)
def voting() -> Result:
    shown = view({"why": T("好而不同", "Why it works"), "rules": T("投票法", "Voting rules"), "stacking": "Stacking"})
    return {"why": why_view, "rules": rules_view, "stacking": stacking_view}[shown]()
