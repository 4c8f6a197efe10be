"""Concept questions of chapter 2."""

from ui.kit import T
from ui.kit.quiz.concept import Concept
from ui.kit.quiz.problem import Link

CONCEPTS = [
    Concept(
        T("画 ROC 曲线时遇到一个假正例，曲线怎么走？", "Where does a false positive move the ROC curve?"),
        [T("向右", "Right"), T("向上", "Up"), T("向下", "Down")],
        T(
            "横轴是假正例率；真正例才向上，得分相同的样例一起斜着走。",
            "The x axis is the false positive rate. True positives move up, and tied scores move together.",
        ),
        Link("evaluation", "roc", {"view": "build", "from": "typed", "step": 3}),
    ),
    Concept(
        T("泛化误差可以分解为什么？", "What does the generalisation error decompose into?"),
        [
            T("偏差² + 方差 + 噪声", "bias² + variance + noise"),
            T("偏差 + 方差 + 噪声", "bias + variance + noise"),
            T("偏差² + 方差²", "bias² + variance²"),
        ],
        T(
            "平方损失下偏差以平方的形式出现，三项加起来正是测得的误差。",
            "Under squared loss the bias is squared, and the three terms add up to the measured error.",
        ),
        Link("evaluation", "bias-variance", {}),
    ),
    Concept(
        T(
            "100 个样例中只有 5 个正例，全部判为反例会怎样？",
            "Of 100 samples 5 are positive. What if all are called negative?",
        ),
        [
            T("精度 95%，查全率 0", "Accuracy 95%, recall 0"),
            T("精度 50%", "Accuracy 50%"),
            T("查准率 95%", "Precision 95%"),
        ],
        T(
            "类别不平衡时精度会骗人；没有预测为正的样例，查准率没有定义。",
            "Accuracy misleads on unbalanced classes. With no predicted positive, precision is undefined.",
        ),
        Link("evaluation", "confusion", {"from": "typed", "counts": "0,5;0,95"}),
    ),
    Concept(
        T("模型欠拟合时，增加训练样本能解决吗？", "Does more data cure underfitting?"),
        [T("不能，偏差还在", "No, the bias remains"), T("能，数据总是越多越好", "Yes, more data always does")],
        T(
            "更多数据降低的是方差；直线再怎么训练也弯不成正弦。",
            "More data lowers variance. No amount of it bends a line into a sine.",
        ),
        Link("evaluation", "overfitting", {"view": "learning", "degree": 1}),
    ),
    Concept(
        T(
            "自助采样 m 次，大约有多少样本从未被抽到？",
            "After m bootstrap draws, about how many samples were never drawn?",
        ),
        ["36.8%", "50%", "63.2%"],
        T(
            "每个样本始终不被抽到的概率是 (1 − 1/m)ᵐ，趋于 1/e。",
            "A sample is missed with probability (1 − 1/m)ᵐ, which tends to 1/e.",
        ),
        Link("evaluation", "splits", {"view": "out-of-bag"}),
    ),
]
