"""Short-answer questions of chapter 1, each with a model answer and the experiment that shows it."""

from ui.kit import T
from ui.kit.quiz.concept import Card
from ui.kit.quiz.problem import Link

CARDS = [
    Card(
        T("假设空间和版本空间有什么区别？", "How does the version space differ from the hypothesis space?"),
        T(
            "假设空间是学习器能表示的全部假设，与数据无关。版本空间是其中与训练集一致的那些：覆盖所有正例，且不覆盖任何反例。",
            "The hypothesis space is all that the learner can express, whatever the data. The version space is the part consistent with the training set: it covers every positive and no negative.",
        ),
        Link("intro", "version-space", {}),
    ),
    Card(
        T("什么是归纳偏好？为什么必须有？", "What is inductive bias, and why is it needed?"),
        T(
            "学习算法对某类假设的偏好，例如奥卡姆剃刀偏好简单的。与训练集一致的假设通常不止一个，它们对新样本的预测不同；没有偏好就无法给出确定的结果。",
            "A learner’s preference among hypotheses, such as Occam’s razor for simple ones. Many hypotheses fit the training set and disagree on new samples, so without a preference there is no definite answer.",
        ),
        Link("intro", "inductive-bias", {"curves": 30}),
    ),
    Card(
        T("“没有免费的午餐”定理说了什么？", "What does the no-free-lunch theorem say?"),
        T(
            "若所有目标函数同样可能，任何两个算法在训练集之外的期望误差都相同。现实问题并非同样可能，所以算法的优劣只能针对具体问题来谈。",
            "If all target functions are equally likely, any two learners have the same expected error outside the training set. Real problems are not equally likely, so a learner is only better for a given problem.",
        ),
        Link("intro", "inductive-bias", {"view": "average"}),
    ),
    Card(
        T("怎样计算合取假设空间的大小？", "How is the size of a conjunctive hypothesis space found?"),
        T(
            "每个属性除了自己的取值还可以取通配符 *，所以把各属性的取值数加 1 再相乘；最后加上表示“没有正例”的空假设 ∅。三个属性各有 3、3、2 种取值时是 4 × 4 × 3 + 1 = 49。",
            "Each attribute may take one of its values or the wildcard *, so add 1 to each count and multiply. Then add the empty hypothesis ∅, which says that nothing is positive. Counts of 3, 3 and 2 give 4 × 4 × 3 + 1 = 49.",
        ),
        Link("intro", "version-space", {"view": "size", "counts": "3, 3, 2"}),
    ),
    Card(
        T("版本空间什么时候是空的？怎么办？", "When is the version space empty, and what then?"),
        T(
            "数据有噪声，或者目标概念不能用假设空间里的假设表示（例如需要析取）时，没有假设与全部样例一致。可以换表达能力更强的假设空间，或者放弃完全一致，选错误最少的假设。",
            "When the data are noisy, or the concept lies outside the hypothesis space (it needs a disjunction, say), no hypothesis fits every example. Take a richer space, or give up consistency and choose the hypothesis with the fewest errors.",
        ),
        Link("intro", "version-space", {"example": "watermelon_2"}),
    ),
    Card(
        T(
            "什么是泛化？为什么训练误差为 0 还不够？",
            "What is generalisation, and why is zero training error not enough?",
        ),
        T(
            "泛化是模型适用于新样本的能力。与训练集完全一致的假设通常很多，它们在新样本上可以互相矛盾，所以训练误差为 0 不能说明哪一个是对的。通常假设样本独立同分布，再用没见过的样本来检验。",
            "It is how well a model does on new samples. Many hypotheses usually fit the training set exactly and contradict one another elsewhere, so zero training error cannot tell which is right. We assume independent, identically distributed samples, and test on unseen ones.",
        ),
        Link("intro", "version-space", {"view": "vote"}),
    ),
    Card(
        T("奥卡姆剃刀总是对的吗？", "Is Occam’s razor always right?"),
        T(
            "不是。它只是一种归纳偏好：在与观察一致的假设中选最简单的。“简单”并没有唯一的定义；真实规律恰好复杂时，简单的假设反而更差。偏好是否与问题匹配，决定了算法的好坏。",
            "No. It is one inductive bias: of the hypotheses that fit, take the simplest. “Simple” has no single meaning, and where the truth happens to be complex the simple hypothesis loses. An algorithm does well when its bias suits the problem.",
        ),
        Link("intro", "inductive-bias", {"view": "worlds"}),
    ),
    Card(
        T("区分分类、回归和聚类。", "Tell classification, regression and clustering apart."),
        T(
            "分类和回归是监督学习，训练样例带有标记：分类预测离散值（是不是好瓜），回归预测连续值（成熟度）。聚类是无监督学习，样本没有标记，按相似程度自动分组。从好瓜、坏瓜的样例中学出概念，就是二分类。",
            "Classification and regression are supervised, with labelled examples: one predicts a category (is it ripe?), the other a number (how ripe?). Clustering is unsupervised: it groups unlabelled samples by likeness. Learning a concept from good and bad melons is two-class classification.",
        ),
        Link("intro", "version-space", {}),
    ),
]
