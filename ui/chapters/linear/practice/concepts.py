"""Concept questions of chapter 3."""

from ui.kit import T
from ui.kit.quiz.concept import Concept
from ui.kit.quiz.problem import Link

CONCEPTS = [
    Concept(
        T("最小二乘法最小化的是什么？", "What does least squares minimise?"),
        [
            T("竖直方向残差的平方和", "The sum of squared vertical residuals"),
            T("各点到直线的距离之和", "The sum of distances to the line"),
            T("残差之和", "The sum of residuals"),
        ],
        T(
            "误差只沿 y 方向度量，并且取平方，所以离群点的影响很大。",
            "Errors are measured along y and squared, so an outlier pulls hard.",
        ),
        Link("linear", "least-squares", {}),
    ),
    Concept(
        T("XᵀX 不可逆时，线性回归会怎样？", "What happens to linear regression when XᵀX is singular?"),
        [
            T("有无穷多个最优解", "It has infinitely many best fits"),
            T("没有解", "It has no solution"),
            T("误差一定为 0", "Its error must be 0"),
        ],
        T(
            "这些解的误差相同，要靠正则化或最小范数来选一个。",
            "All have the same error; regularisation or the minimum norm picks one.",
        ),
        Link("linear", "multivariate", {"example": "twins"}),
    ),
    Concept(
        T(
            "数据线性可分时，不加正则的对率回归会怎样？",
            "What does unregularised logistic regression do on separable data?",
        ),
        [
            T("权重无限增大，没有有限的最优解", "The weights grow without a finite optimum"),
            T("很快收敛到唯一解", "It soon reaches a unique optimum"),
            T("无法分类", "It cannot classify"),
        ],
        T(
            "把 w 和 b 同时放大，似然总能再高一点，尽管边界不变。",
            "Scaling w and b up always raises the likelihood, though the boundary stays.",
        ),
        Link("linear", "logistic", {"example": "four-points"}),
    ),
    Concept(
        T("LDA 的最优方向就是两类中心的连线吗？", "Is LDA’s best direction the line through the two means?"),
        [T("一般不是", "Not in general"), T("总是", "Always")],
        T(
            "还要让类内散度小，所以连线要再乘以类内散度矩阵的逆。",
            "Within-class scatter must be small too, so that line is multiplied by the inverse of the scatter matrix.",
        ),
        Link("linear", "lda", {"view": "best", "example": "slanted"}),
    ),
    Concept(
        T("EasyEnsemble 如何对待多出来的反例？", "What does EasyEnsemble do with the surplus negatives?"),
        [
            T("分给多个学习器", "It spreads them over several learners"),
            T("直接丢弃", "It discards them"),
            T("插值成正例", "It interpolates them into positives"),
        ],
        T(
            "每个学习器都做了欠采样，合起来却不丢失多少信息。",
            "Each learner undersamples, yet together they lose little.",
        ),
        Link("linear", "imbalance", {"view": "one", "remedy": "easy-ensemble"}),
    ),
]
