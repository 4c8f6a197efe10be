"""Concept questions of chapter 1."""

from ui.kit import T
from ui.kit.quiz.concept import Concept
from ui.kit.quiz.problem import Link

CONCEPTS = [
    Concept(
        T("版本空间是什么？", "What is the version space?"),
        [
            T("与训练集一致的全部假设", "All hypotheses consistent with the training set"),
            T("各正例的交集", "The intersection of the positives"),
            T("最一般的那个假设", "The most general hypothesis"),
        ],
        T(
            "正例删去不覆盖它的假设，反例删去覆盖它的假设，剩下的都算。",
            "A positive strikes out what misses it, a negative what covers it, and all the rest stay.",
        ),
        Link("intro", "version-space", {}),
    ),
    Concept(
        T(
            "三个属性各有 3、3、2 种取值，合取式假设有多少个？",
            "Three attributes have 3, 3 and 2 values. How many conjunctive hypotheses are there?",
        ),
        ["49", "18", "48"],
        T(
            "每个属性多一个通配符，再加上空假设：4×4×3 + 1。",
            "Each attribute gains a wildcard, and there is the empty hypothesis: 4×4×3 + 1.",
        ),
        Link("intro", "version-space", {"view": "size", "counts": "3, 3, 2"}),
    ),
    Concept(
        T(
            "版本空间里的假设对新样本的预测一定相同吗？",
            "Must the hypotheses in the version space agree on a new sample?",
        ),
        [T("不一定", "No"), T("一定，它们都与训练集一致", "Yes, since all fit the training set")],
        T(
            "它们只在训练样本上一致，所以还需要归纳偏好来取舍。",
            "They agree only on the training samples, which is why a bias is needed.",
        ),
        Link("intro", "version-space", {"view": "vote"}),
    ),
    Concept(
        T("版本空间可能是空的吗？", "Can the version space be empty?"),
        [T("可能", "Yes"), T("不可能，至少有全通配的假设", "No, the all-wildcard hypothesis remains")],
        T(
            "数据有噪声，或真实概念不是一个合取式时，就没有一致的假设。",
            "With noise, or a concept that is not one conjunction, nothing is consistent.",
        ),
        Link("intro", "version-space", {"example": "watermelon_2"}),
    ),
    Concept(
        T(
            "对所有可能的目标函数取平均，精巧的算法比随机猜测如何？",
            "Averaged over all target functions, how does a clever learner compare with guessing?",
        ),
        [
            T("训练集外的误差相同", "The same error off the training set"),
            T("总是更好", "Always better"),
            T("数据多时更好", "Better with more data"),
        ],
        T(
            "这就是“没有免费的午餐”：优势只能来自偏好与问题相符。",
            "That is no free lunch: an advantage comes only from a bias that suits the problem.",
        ),
        Link("intro", "inductive-bias", {"view": "average"}),
    ),
]
