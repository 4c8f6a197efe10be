"""Short-answer questions of chapter 7, each with a model answer."""

from ui.kit import T

CARDS = [
    (
        T("判别式模型与生成式模型有何区别？", "How do discriminative and generative models differ?"),
        T(
            "判别式模型直接学习 P(c | x) 或决策边界，如对率回归、决策树、支持向量机。生成式模型先学习联合分布 P(x, c)，再用贝叶斯定理得到后验，如朴素贝叶斯。",
            "A discriminative model learns P(c | x) or the boundary directly, as logistic regression, trees and SVMs do. A generative one, such as naive Bayes, learns P(x, c) and gets the posterior by Bayes’ theorem.",
        ),
    ),
    (
        T("为什么需要拉普拉斯修正？", "Why is Laplace’s correction needed?"),
        T(
            "某个属性值若没和某类同时出现过，其概率估计为 0，连乘后会抹去其他属性的全部信息。修正给每个计数加 1，分母加上取值的个数；样本越多，它的影响越小。",
            "A value never seen with a class gets probability 0, which wipes out all other evidence in the product. The correction adds 1 to each count, and the number of values to the total. Its effect fades as data grows.",
        ),
    ),
    (
        T("EM 算法的两步各做什么？", "What do the two steps of EM do?"),
        T(
            "E 步：用当前参数推断隐变量的分布，求对数似然的期望。M 步：找使该期望最大的参数。两步交替，似然不会下降，但可能停在局部最优。",
            "E: with the current parameters, infer the hidden variables and form the expected log likelihood. M: find the parameters that maximise it. The likelihood never falls, but may stop at a local optimum.",
        ),
    ),
]
