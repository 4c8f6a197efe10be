"""Concept questions of chapter 4."""

from ui.kit import T
from ui.kit.quiz.concept import Concept
from ui.kit.quiz.problem import Link

CONCEPTS = [
    Concept(
        T("3 个正例、1 个反例的集合，信息熵是多少？", "What is the entropy of three positives and one negative?"),
        ["0.811", "2.415", "0.562"],
        T(
            "两类的熵不超过 1。2.415 漏乘了概率，0.562 用了自然对数。",
            "Two classes never exceed 1. 2.415 forgets to multiply by p, and 0.562 uses ln.",
        ),
        Link("trees", "split", {"given": "counts", "view": "branches", "counts": "3,1;0,2"}),
    ),
    Concept(
        T("C4.5 怎样选择划分属性？", "How does C4.5 choose an attribute?"),
        [
            T("增益高于平均的属性中，增益率最高的", "The best ratio among those of above-average gain"),
            T("增益率最高的", "The best gain ratio"),
            T("增益最高的", "The best gain"),
        ],
        T(
            "增益率偏好取值少的属性，所以先用增益筛一遍。",
            "Gain ratio favours few values, so gain makes a shortlist first.",
        ),
        Link("trees", "split", {"criterion": "gain_ratio"}),
    ),
    Concept(
        T("把“编号”当作属性，它的信息增益如何？", "Taken as an attribute, what is the gain of the row number?"),
        [
            T("最大，但毫无泛化能力", "The largest, and useless on new data"),
            T("为 0，因为它与类别无关", "0, since it is unrelated to the class"),
        ],
        T(
            "每个分支只有一个样本，自然是纯的：信息增益偏好取值多的属性。",
            "Every branch has one sample and is pure: gain favours many values.",
        ),
        Link("trees", "split", {"id": True}),
    ),
    Concept(
        T("某个分支上没有训练样本，它的类别怎么定？", "Which class does a branch with no training sample get?"),
        [
            T("父结点的多数类", "Its parent’s majority"),
            T("全体样本的多数类", "The majority of all samples"),
            T("删掉这个分支", "None: it is removed"),
        ],
        T(
            "这是三种停止情形之一；另两种是样本同属一类，以及没有属性可分。",
            "This is one of three stops; the others are a pure node, and no attribute that separates.",
        ),
        Link("trees", "grow", {"step": 8}),
    ),
    Concept(
        T(
            "预剪枝时，划分前后的验证精度相同，应该怎样？",
            "In pre-pruning, a split leaves validation accuracy unchanged. What then?",
        ),
        [T("不划分", "Do not split"), T("划分", "Split")],
        T(
            "只有精度严格提高才划分；表 4.2 上的结点 ③ 就是这样停下的。",
            "Only a strict gain earns a split. That is how node ③ stops on table 4.2.",
        ),
        Link("trees", "prune", {"view": "pre"}),
    ),
]
