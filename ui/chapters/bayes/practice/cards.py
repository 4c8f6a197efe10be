"""Short-answer questions of chapter 7, each with a model answer and the experiment that shows it."""

from ui.kit import T
from ui.kit.quiz.concept import Card
from ui.kit.quiz.problem import Link

CARDS = [
    Card(
        T("判别式模型与生成式模型有何区别？", "How do discriminative and generative models differ?"),
        T(
            "判别式模型直接学习 P(c | x) 或决策边界，如对率回归、决策树、支持向量机。生成式模型先学习联合分布 P(x, c)，再用贝叶斯定理得到后验，如朴素贝叶斯。",
            "A discriminative model learns P(c | x) or the boundary directly, as logistic regression, trees and SVMs do. A generative one, such as naive Bayes, learns P(x, c) and gets the posterior by Bayes’ theorem.",
        ),
        Link("bayes", "generative", {}),
    ),
    Card(
        T("为什么需要拉普拉斯修正？", "Why is Laplace’s correction needed?"),
        T(
            "某个属性值若没和某类同时出现过，其概率估计为 0，连乘后会抹去其他属性的全部信息。修正给每个计数加 1，分母加上取值的个数；样本越多，它的影响越小。",
            "A value never seen with a class gets probability 0, which wipes out all other evidence in the product. The correction adds 1 to each count, and the number of values to the total. Its effect fades as data grows.",
        ),
        Link("bayes", "naive", {"laplace": True}),
    ),
    Card(
        T("EM 算法的两步各做什么？", "What do the two steps of EM do?"),
        T(
            "E 步：用当前参数推断隐变量的分布，求对数似然的期望。M 步：找使该期望最大的参数。两步交替，似然不会下降，但可能停在局部最优。",
            "E: with the current parameters, infer the hidden variables and form the expected log likelihood. M: find the parameters that maximise it. The likelihood never falls, but may stop at a local optimum.",
        ),
        Link("bayes", "em", {"view": "coins"}),
    ),
    Card(
        T(
            "什么是贝叶斯最优分类器？它与最大后验有什么关系？",
            "What is the Bayes optimal classifier, and how does it relate to the largest posterior?",
        ),
        T(
            "它对每个样本选条件风险最小的类，从而使总体风险最小，是任何分类器的性能上限。用 0/1 损失时，条件风险是 1 − P(c | x)，就等于选后验最大的类；误判的代价不等时，两者可能不同。",
            "For each sample it takes the class of least conditional risk, which makes the overall risk the least that any classifier can have. Under 0/1 loss that risk is 1 − P(c | x), so it takes the largest posterior. With unequal costs the two can differ.",
        ),
        Link(
            "bayes",
            "risk",
            {"given": "likelihoods", "priors": "0.9, 0.1", "likelihoods": "0.2, 0.4", "loss": "0,6;1,0"},
        ),
    ),
    Card(
        T(
            "极大似然估计的思想是什么？与最大后验估计有何不同？",
            "What is the idea of maximum likelihood, and how does MAP differ?",
        ),
        T(
            "把参数看作固定的未知数，选使观测数据出现的可能性最大的值；为防下溢，常用对数似然。样本少时它会走极端：三次都是正面就估计 θ = 1。最大后验估计再乘上参数的先验，相当于正则化；样本越多，两者越接近。",
            "It treats the parameter as fixed and takes the value that makes the data most likely, using the log against underflow. On little data it is extreme: three heads give θ = 1. MAP multiplies by a prior, which regularises it. With more data the two come together.",
        ),
        Link("bayes", "mle", {"view": "coin", "heads": 3, "tails": 0}),
    ),
    Card(
        T(
            "朴素贝叶斯“朴素”在哪里？假设不成立时为什么还常常有效？",
            "What is naive about naive Bayes, and why does it often work anyway?",
        ),
        T(
            "它假设给定类别后各属性相互独立，于是联合概率成了连乘，要估计的参数从指数级降到线性。分类只要求各类后验的次序正确，不要求数值准确；属性间的依赖对各类影响相近或互相抵消时，结果不受影响。",
            "It takes the attributes as independent given the class, so the joint probability is a product, with linearly and not exponentially many parameters. Classifying needs only the order of the posteriors, not their values, and dependences that affect the classes alike, or cancel, leave it unchanged.",
        ),
        Link("bayes", "generative", {"view": "samples"}),
    ),
    Card(
        T("比较 SPODE、TAN 和 AODE。", "Compare SPODE, TAN and AODE."),
        T(
            "都假设每个属性在类别之外最多依赖一个属性。SPODE 让所有属性依赖同一个超父。TAN 以条件互信息为权，求最大带权生成树，只保留强相关的依赖。AODE 让每个有足够样本支持的属性轮流做超父，再把结果集成，不必做模型选择。",
            "Each lets an attribute depend on at most one other besides the class. In SPODE all depend on one super-parent. TAN keeps the strongest dependences, as the maximum spanning tree under conditional mutual information. AODE sums the SPODEs of every attribute with enough support, and needs no model selection.",
        ),
        Link("bayes", "semi-naive", {"view": "graphs"}),
    ),
    Card(
        T(
            "贝叶斯网的三种基本结构各有什么独立性？",
            "What independence holds in each of a Bayesian network’s three basic structures?",
        ),
        T(
            "同父结构 a←c→b 和顺序结构 a→c→b：给定 c，a 与 b 独立。V 型结构 a→c←b 相反：c 未知时 a 与 b 独立，给定 c（或它的后代）后一般不再独立。一般情形可在相关变量及其祖先的道德图上，看条件集是否把两者分开。",
            "With a common parent, a←c→b, or a chain, a→c→b, a and b are independent given c. A V-structure, a→c←b, is the reverse: they are independent until c, or a descendant, is known. In general, see whether the given set separates them in the moral graph of those variables and their ancestors.",
        ),
        Link("bayes", "network", {"view": "graph", "first": "x1", "second": "x2", "given": "x4"}),
    ),
]
