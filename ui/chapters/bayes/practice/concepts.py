"""Concept questions of chapter 7."""

from ui.kit import T
from ui.kit.quiz.concept import Concept
from ui.kit.quiz.problem import Link

CONCEPTS = [
    Concept(
        T("风险最小的决策总是后验概率最大的类吗？", "Is the decision of least risk always the likeliest class?"),
        [T("不一定，要看损失", "No, it depends on the losses"), T("总是", "Yes")],
        T(
            "0/1 损失下两者一致；误判的代价不同时，阈值会移动。",
            "They agree under 0/1 loss. Unequal costs move the threshold.",
        ),
        Link(
            "bayes",
            "risk",
            {"given": "likelihoods", "priors": "0.9, 0.1", "likelihoods": "0.2, 0.4", "loss": "0,6;1,0"},
        ),
    ),
    Concept(
        T(
            "正态分布方差的极大似然估计，分母是多少？",
            "What does the maximum-likelihood estimate of a normal variance divide by?",
        ),
        ["n", "n − 1"],
        T(
            "除以 n − 1 的是无偏估计，书中朴素贝叶斯的例题用的是它。",
            "Dividing by n − 1 gives the unbiased estimate, which the book’s naive Bayes example uses.",
        ),
        Link("bayes", "mle", {"view": "numbers", "numbers": "2, 4, 6", "mu": 4, "sigma": 2}),
    ),
    Concept(
        T(
            "某属性值从未与“好瓜”同时出现，不做修正会怎样？",
            "A value never occurs with “good melon”. What happens without a correction?",
        ),
        [
            T("无论其他属性如何，该类得分都是 0", "That class scores 0, whatever the other attributes"),
            T("该属性被忽略", "The attribute is ignored"),
        ],
        T(
            "连乘中一个 0 就抹去了全部证据，拉普拉斯修正正是为此而设。",
            "One 0 in the product wipes out all the evidence. Laplace’s correction prevents it.",
        ),
        Link(
            "bayes", "naive", {"example": "watermelon_3", "sample": "青绿, 蜷缩, 清脆, 清晰, 凹陷, 硬滑, 0.697, 0.46"}
        ),
    ),
    Concept(
        T("连续属性的 p(x ∣ c) 可以大于 1 吗？", "Can p(x ∣ c) of a continuous attribute exceed 1?"),
        [T("可以", "Yes"), T("不可以", "No")],
        T(
            "它是概率密度而不是概率；测1 的密度一项就是 1.959。",
            "It is a density, not a probability: the book’s test melon has 1.959.",
        ),
        Link("bayes", "naive", {"example": "watermelon_3", "view": "attribute", "attribute": "密度"}),
    ),
    Concept(
        T("EM 每迭代一轮，似然会怎样？", "What does one round of EM do to the likelihood?"),
        [
            T("不会下降", "It never falls"),
            T("可能下降", "It may fall"),
            T("直接达到全局最大", "It reaches the global maximum"),
        ],
        T(
            "它单调不减，但最后停在哪个局部最优取决于初始值。",
            "It never falls, but which local optimum it reaches depends on the start.",
        ),
        Link("bayes", "em", {"view": "coins", "step": "last"}),
    ),
]
