"""Short-answer questions of chapter 10, each with a model answer and the experiment that shows it."""

from ui.kit import T
from ui.kit.quiz.concept import Card
from ui.kit.quiz.problem import Link

CARDS = [
    Card(
        T("为什么说 k 近邻是懒惰学习？", "Why is kNN called lazy?"),
        T(
            "训练时只保存样本，收到测试样本才计算距离并投票。训练不花时间，预测却要查遍训练集。",
            "Training only stores the samples. Distances and votes wait for a test sample, so each prediction searches the training set.",
        ),
        Link("reduction", "knn", {}),
    ),
    Card(
        T("最近邻分类器的错误率有什么保证？", "What is guaranteed about the error of 1-NN?"),
        T(
            "样本独立同分布且足够密时，不超过贝叶斯最优分类器错误率的两倍。高维空间里“足够密”很难做到。",
            "With i.i.d. samples that are dense enough, it is at most twice the Bayes error. In many dimensions they are seldom dense enough.",
        ),
        Link("reduction", "knn", {"example": "overlapping", "k": 1}),
    ),
    Card(
        T("什么是维数灾难？怎样缓解？", "What is the curse of dimensionality, and what helps?"),
        T(
            "维数升高，保持同样密度所需的样本数按指数增长，各点的距离也趋于相同。可以降维或做特征选择。",
            "The samples needed for a given density grow exponentially with dimension, and distances become alike. Reduce the dimension, or select features.",
        ),
        Link("reduction", "knn", {"view": "dimensions", "added": 500}),
    ),
    Card(
        T("写出 PCA 的步骤。", "List the steps of PCA."),
        T(
            "中心化；求 XXᵀ；做特征值分解；取最大的 d′ 个特征值的特征向量组成 W；得分是 z = Wᵀx。d′ 可由重构阈值或交叉验证确定。",
            "Centre; form XXᵀ; decompose it; put the eigenvectors of the d′ largest eigenvalues in W; the scores are z = Wᵀx. A threshold or cross-validation sets d′.",
        ),
        Link("reduction", "pca", {"view": "components", "from": "typed", "d": 1}),
    ),
    Card(
        T("PCA 与 LDA 有什么不同？", "How do PCA and LDA differ?"),
        T(
            "PCA 无监督，使投影的方差最大；LDA 有监督，使类间散度与类内散度之比最大，至多降到 N − 1 维。",
            "PCA is unsupervised and maximises the projections’ variance. LDA is supervised, maximises scatter between classes over scatter within, and gives at most N − 1 directions.",
        ),
        Link("reduction", "pca", {"example": "two-bands", "lda": True, "angle": 30}),
    ),
    Card(
        T("核 PCA 怎样做到非线性降维？代价是什么？", "How is kernel PCA non-linear, and at what cost?"),
        T(
            "它在特征空间里做 PCA，只需对 m × m 的核矩阵做特征值分解。投影一个新样本要对所有训练样本求和。",
            "It does PCA in a feature space, by decomposing the m × m kernel matrix. Projecting a new sample takes a sum over all the training samples.",
        ),
        Link("reduction", "manifold", {"method": "kpca"}),
    ),
    Card(
        T("Isomap 与 LLE 各保持什么？", "What do Isomap and LLE each keep?"),
        T(
            "Isomap 保持全局的测地线距离：在近邻图上求最短路径，再做 MDS。LLE 保持局部关系：每个样本由近邻线性重构的权重不变。",
            "Isomap keeps geodesic distances: shortest paths in the neighbour graph, then MDS. LLE keeps the weights with which each sample’s neighbours rebuild it.",
        ),
        Link("reduction", "manifold", {"view": "compare"}),
    ),
    Card(
        T("度量学习与降维有什么联系？", "How is metric learning related to reduction?"),
        T(
            "M = PPᵀ，所以马氏距离就是变换 Pᵀx 之后的欧氏距离。若学到的 M 是低秩的，P 就是一个降维矩阵。",
            "M = PPᵀ, so the Mahalanobis distance is the Euclidean one after Pᵀx. If the learned M has low rank, P reduces the dimension.",
        ),
        Link("reduction", "knn", {"view": "metric", "metric": "learned"}),
    ),
]
