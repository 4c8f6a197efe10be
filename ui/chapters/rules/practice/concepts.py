"""Concept questions of chapter 15."""

from ui.kit import T
from ui.kit.quiz.concept import Concept
from ui.kit.quiz.problem import Link

CONCEPTS = [
    Concept(
        T(
            "序贯覆盖学到一条规则后，去掉哪些样例？",
            "After learning a rule, which rows does sequential covering remove?",
        ),
        [
            T("它覆盖的", "Those it covers"),
            T("它没覆盖的", "Those it does not cover"),
            T("全部反例", "All the negatives"),
        ],
        T(
            "没被覆盖的反例都留着，后面的规则仍须避开它们。",
            "The negatives not covered stay, since later rules must avoid them too.",
        ),
        Link("rules", "covering", {"step": 1}),
    ),
    Concept(
        T("给规则加一个文字，它覆盖的样例会怎样？", "What does one more literal do to a rule’s cover?"),
        [T("不会变多", "It cannot grow"), T("不会变少", "It cannot shrink"), T("可多可少", "Either may happen")],
        T("规则体是合取式，加文字是特化。", "The body is a conjunction, so a literal specialises it."),
        Link("rules", "covering", {}),
    ),
    Concept(
        T("集束搜索比贪心搜索多做了什么？", "What does a beam search do that a greedy one does not?"),
        [
            T("每层保留 b 个候选", "It keeps b candidates a level"),
            T("每次加 b 个文字", "It adds b literals at once"),
            T("保证找到最优规则", "It always finds the best rule"),
        ],
        T(
            "暂时第二的候选，加一个文字后可能最好；但仍不保证最优。",
            "The runner-up may be best one literal later. There is still no guarantee.",
        ),
        Link("rules", "covering", {"beam": 2}),
    ),
    Concept(
        T("减错剪枝按什么决定剪不剪？", "What decides a cut in reduced error pruning?"),
        [
            T("验证集精度", "Validation accuracy"),
            T("训练集精度", "Training accuracy"),
            T("规则的长度", "The rule’s length"),
        ],
        T(
            "规则本来就是照着训练集长的，剪枝通常使训练精度下降。",
            "The rules were grown to fit the training rows, so cuts usually cost accuracy there.",
        ),
        Link("rules", "covering", {"view": "prune"}),
    ),
    Concept(
        T(
            "两个文字都排除了全部反例，FOIL 增益选哪个？",
            "Two literals both rule out every negative. Which has the higher FOIL gain?",
        ),
        [
            T("留下正例多的", "The one that keeps more positives"),
            T("留下正例少的", "The one that keeps fewer"),
            T("两者相同", "They tie"),
        ],
        T(
            "括号里的值相同，而外面乘的是留下的正例数。",
            "The bracket is the same, and is multiplied by the positives kept.",
        ),
        Link("rules", "covering", {"view": "foil", "step": 1}),
    ),
]
