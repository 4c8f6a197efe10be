"""Concept questions of chapter 12."""

from ui.kit import T
from ui.kit.quiz.concept import Concept
from ui.kit.quiz.problem import Link

CONCEPTS = [
    Concept(
        T(
            "不可分时把 ε 减半，界要求的样本数变为几倍？",
            "In the agnostic case, halving ε multiplies the samples asked for by what?",
        ),
        ["4", "2", "ln 2"],
        T(
            "样本数与 1/ε² 成正比；可分时才与 1/ε 成正比。",
            "They grow as 1/ε². Only in the separable case do they grow as 1/ε.",
        ),
        Link("theory", "pac", {"case": "agnostic", "epsilon": 0.05}),
    ),
    Concept(
        T("样本数少于式 12.14 的要求，说明什么？", "What follows from having fewer samples than eq. 12.14 asks for?"),
        [
            T("没有了保证，但仍可能学好", "The guarantee is gone, but learning may succeed"),
            T("误差一定大于 ε", "The error must exceed ε"),
            T("找不到一致的假设", "No hypothesis is consistent"),
        ],
        T("这个界是充分条件，不是必要条件。", "The bound is sufficient, not necessary."),
        Link("theory", "pac", {"H": 490}),
    ),
    Concept(
        T("VC 维是 3，意味着什么？", "What does a VC dimension of 3 mean?"),
        [
            T("某 3 个点能被打散，任何 4 个都不能", "Some 3 points are shattered, and no 4"),
            T("任何 3 个点都能被打散", "Any 3 points are shattered"),
            T("某 4 个点不能被打散", "Some 4 points are not shattered"),
        ],
        T(
            "共线的三个点不能被直线打散，但只要有一组能就够了。",
            "Lines do not shatter three points in a row, but one set is enough.",
        ),
        Link("theory", "vc", {"m": 3, "layout": "row"}),
    ),
    Concept(
        T("区间不能实现三个点的哪种标记？", "Which labelling of three points can no interval realise?"),
        ["+ − +", "− + −", "− − −"],
        T("区间含两端的点，就必含中间的点。", "An interval that holds both ends holds the middle."),
        Link("theory", "vc", {"family": "intervals", "m": 3}),
    ),
    Concept(
        T(
            "VC 维 d 有限时，m > d 以后增长函数怎样增长？",
            "With a finite VC dimension d, how does the growth function rise for m > d?",
        ),
        [
            T("至多按 d 次多项式", "At most as a polynomial of degree d"),
            T("仍按指数", "Still exponentially"),
            T("一定不再增长", "It must stop rising"),
        ],
        T("这是 Sauer 引理的推论：Π(m) ≤ (em/d)ᵈ。", "It follows from Sauer’s lemma: Π(m) ≤ (em/d)ᵈ."),
        Link("theory", "vc", {"view": "growth"}),
    ),
    Concept(
        T(
            "一组点被打散时，经验 Rademacher 复杂度是多少？",
            "What is the empirical Rademacher complexity on a shattered set?",
        ),
        ["1", "0", "1/2"],
        T("任何随机符号都能被完全拟合。", "Any random signs can be fitted perfectly."),
        Link("theory", "vc", {"view": "rademacher", "m": 3}),
    ),
]
