"""Short-answer questions of chapter 14, each with a model answer and the experiment that shows it."""

from ui.kit import T
from ui.kit.quiz.concept import Card
from ui.kit.quiz.problem import Link

CARDS = [
    Card(
        T("隐马尔可夫模型由什么确定？它做了哪些假设？", "What defines a hidden Markov model, and what does it assume?"),
        T(
            "状态空间、观测空间和 λ = [A, B, π]：转移概率、观测概率、初始概率。它假设下一状态只取决于当前状态，观测只取决于当时的状态，且这些概率不随时间改变。",
            "Its states, its symbols and λ = [A, B, π]: the transition, emission and starting chances. The next state depends only on the present one, an observation only on its own state, and these chances do not change with time.",
        ),
        Link("graphical", "hmm", {"step": 4}),
    ),
    Card(
        T(
            "隐马尔可夫模型的三个基本问题是什么？各用什么算法？",
            "What are the three problems of an HMM, and their algorithms?",
        ),
        T(
            "求观测序列的概率，用前向或后向算法；求最可能的状态序列，用 Viterbi 算法；由观测序列估计参数，用 Baum-Welch 算法，它是 EM，只保证局部最优。",
            "A sequence’s probability: the forward or backward algorithm. The likeliest states: Viterbi. The parameters from observations: Baum-Welch, which is EM and finds only a local maximum.",
        ),
        Link("graphical", "hmm", {"view": "learning"}),
    ),
    Card(
        T(
            "什么是团和极大团？马尔可夫随机场怎样分解？",
            "What are cliques and maximal cliques, and how does a Markov field factorise?",
        ),
        T(
            "两两相连的一组结点是团，再加任何结点都不成团的是极大团。联合分布是各极大团上非负势函数的乘积除以 Z，Z 是这个乘积对所有取值的和。",
            "A clique is a set of nodes that are all joined, and is maximal if no node can be added. The joint is the product of a non-negative potential on each maximal clique, over Z, which is that product’s sum over all assignments.",
        ),
        Link("graphical", "inference", {}),
    ),
    Card(
        T("说出全局、局部和成对马尔可夫性。", "State the global, local and pairwise Markov properties."),
        T(
            "全局：给定分离集，被它分开的两组变量独立。局部：给定一个变量的所有邻居，它与其余变量独立。成对：给定其余全部变量，不相邻的两个变量独立。后两条是第一条的推论。",
            "Global: two sets are independent given a set that separates them. Local: given its neighbours, a variable is independent of the rest. Pairwise: two variables with no edge are independent given all the others. The last two follow from the first.",
        ),
        Link("graphical", "inference", {"query": "x1, x4, x5, x6 | x2=0, x3=0"}),
    ),
    Card(
        T("比较贝叶斯网与马尔可夫随机场。", "Compare Bayesian networks and Markov fields."),
        T(
            "贝叶斯网是有向无环图，因子是条件概率，乘积自然规范，独立性要用有向分离判断。马尔可夫随机场是无向图，因子是任意的非负函数，需要 Z，独立性只看路径是否被切断。前者适合因果，后者适合对称的相关。",
            "A Bayesian network is directed and acyclic. Its factors are conditional probabilities, need no normaliser, and independence takes d-separation. A field is undirected, with any non-negative factors and a Z, and independence is plain separation. One suits causes, the other mutual influence.",
        ),
        Link("graphical", "inference", {"query": "x1, x6 | x2=0, x5=1"}),
    ),
    Card(
        T("比较变量消去与信念传播。", "Compare variable elimination and belief propagation."),
        T(
            "两者都利用分配律，把全局的求和化为局部的。变量消去适用于任何图，但每问一个边际就要重算。信念传播把中间结果当作消息存下来，在无环图上一来一回就得到全部边际。",
            "Both use the distributive law to turn one vast sum into local ones. Elimination works on any graph, but starts again for each marginal. Belief propagation keeps the partial sums as messages, and without loops one pass each way gives every marginal.",
        ),
        Link("graphical", "inference", {"view": "messages"}),
    ),
    Card(
        T("简述 Metropolis-Hastings 算法。它为什么不需要 Z？", "Outline Metropolis-Hastings. Why does it not need Z?"),
        T(
            "按 Q 由当前的 x 提议 x*，以 min(1, p(x*)Q(x | x*) / (p(x)Q(x* | x))) 的概率接受，否则留在 x。这使往返的流量相等，p 因而是平稳分布。式中只有 p 的比值，Z 约掉了。",
            "Propose x* from x by Q, accept with chance min(1, p(x*)Q(x | x*) / (p(x)Q(x* | x))), and otherwise stay. That balances the flow both ways, so p is stationary. Only a ratio of p appears, and Z cancels.",
        ),
        Link("graphical", "mcmc", {"step": 30}),
    ),
    Card(
        T(
            "吉布斯采样与 Metropolis-Hastings 有什么关系？何时很慢？",
            "How is Gibbs sampling related to Metropolis-Hastings, and when is it slow?",
        ),
        T(
            "它是以条件分布为提议的特例，接受率恒为 1，不必调步长。但它每次只沿一个坐标移动，变量高度相关或各峰相隔很远时走得很慢。",
            "It is the case whose proposal is the conditional, so it always accepts and has no width to tune. But it moves along one axis at a time, and crawls when variables are strongly correlated or peaks lie far apart.",
        ),
        Link("graphical", "mcmc", {"method": "gibbs", "rho": 0.99}),
    ),
]
