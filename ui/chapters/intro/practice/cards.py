"""Short-answer questions of chapter 1, each with a model answer."""

from ui.kit import T

CARDS = [
    (
        T("假设空间和版本空间有什么区别？", "How does the version space differ from the hypothesis space?"),
        T(
            "假设空间是学习器能表示的全部假设，与数据无关。版本空间是其中与训练集一致的那些：覆盖所有正例，且不覆盖任何反例。",
            "The hypothesis space is all that the learner can express, whatever the data. The version space is the part consistent with the training set: it covers every positive and no negative.",
        ),
    ),
    (
        T("什么是归纳偏好？为什么必须有？", "What is inductive bias, and why is it needed?"),
        T(
            "学习算法对某类假设的偏好，例如奥卡姆剃刀偏好简单的。与训练集一致的假设通常不止一个，它们对新样本的预测不同；没有偏好就无法给出确定的结果。",
            "A learner’s preference among hypotheses, such as Occam’s razor for simple ones. Many hypotheses fit the training set and disagree on new samples, so without a preference there is no definite answer.",
        ),
    ),
    (
        T("“没有免费的午餐”定理说了什么？", "What does the no-free-lunch theorem say?"),
        T(
            "若所有目标函数同样可能，任何两个算法在训练集之外的期望误差都相同。现实问题并非同样可能，所以算法的优劣只能针对具体问题来谈。",
            "If all target functions are equally likely, any two learners have the same expected error outside the training set. Real problems are not equally likely, so a learner is only better for a given problem.",
        ),
    ),
]
