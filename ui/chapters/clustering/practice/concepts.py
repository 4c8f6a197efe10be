"""Concept questions of chapter 9."""

from ui.kit import T
from ui.kit.quiz.concept import Concept
from ui.kit.quiz.problem import Link

CONCEPTS = [
    Concept(
        T("k 均值停止时，得到的是什么？", "What has k-means found when it stops?"),
        [
            T("取决于初始值的局部最优", "A local optimum that depends on the start"),
            T("平方误差最小的划分", "The partition of least squared error"),
            T("它不一定会停", "It need not stop"),
        ],
        T(
            "从样本 6、12、27 出发停在 E = 0.699，从 6、12、24 出发则是 0.413。",
            "From rows 6, 12, 27 it stops at E = 0.699, and from 6, 12, 24 at 0.413.",
        ),
        Link("clustering", "kmeans", {"rows": "6, 12, 27"}),
    ),
    Concept(
        T("能用“平方误差最小”来选 k 吗？", "Can k be chosen as the one with the least squared error?"),
        [
            T("不能，k 越大误差越小", "No: the error keeps falling with k"),
            T("能，误差在正确的 k 处最小", "Yes: it is least at the right k"),
        ],
        T(
            "k 等于样本数时误差为 0。要看曲线的拐点，或用轮廓系数。",
            "With a cluster for each sample the error is 0. Look for the elbow, or use the silhouette.",
        ),
        Link("clustering", "kmeans", {"view": "elbow", "example": "blobs"}),
    ),
    Concept(
        T("哪种方法要用到样本的类别标记？", "Which method needs class labels?"),
        ["LVQ", T("k 均值", "k-means"), "DBSCAN", T("高斯混合聚类", "The Gaussian mixture")],
        T(
            "原型是被拉近还是推远，取决于它与样本的类别是否相同。",
            "A prototype is pulled or pushed according to whether its class is the sample’s.",
        ),
        Link("clustering", "lvq", {"step": 1}),
    ),
    Concept(
        T(
            "改变样本的访问顺序，DBSCAN 的什么可能会变？",
            "What can change if DBSCAN visits the samples in another order?",
        ),
        [
            T("边界点归哪个簇", "The cluster of a border point"),
            T("哪些是核心对象", "Which samples are core"),
            T("哪些是噪声", "Which are noise"),
            T("簇的个数", "The number of clusters"),
        ],
        T(
            "同时挨着两个簇的边界点归先到的那个，例如样本 7。",
            "A border point beside two clusters, such as sample 7, goes to the first that reaches it.",
        ),
        Link("clustering", "dbscan", {"first": "3"}),
    ),
    Concept(
        T("哪种关系一定是对称的？", "Which relation is always symmetric?"),
        [
            T("密度相连", "Density-connected"),
            T("密度直达", "Directly density-reachable"),
            T("密度可达", "Density-reachable"),
        ],
        T(
            "直达和可达都要求起点是核心对象：从核心能到边界点，反过来不行。",
            "Reaching must start at a core object: a core reaches a border point, but not the reverse.",
        ),
        Link("clustering", "dbscan", {"step": 2}),
    ),
    Concept(
        T(
            "给的是相似度矩阵。单链接下，两簇的相似度取什么？",
            "Given similarities, what does single linkage take between two clusters?",
        ),
        [T("最大的相似度", "The greatest"), T("最小的相似度", "The least"), T("平均相似度", "The mean")],
        T(
            "单链接看最近的一对样本，距离最小就是相似度最大。",
            "It takes the closest pair, and the least distance is the greatest similarity.",
        ),
        Link("clustering", "agnes", {"view": "matrix", "input": "similarities", "linkage": "min"}),
    ),
    Concept(
        T("哪个指标越小越好？", "For which index is smaller better?"),
        [T("DB 指数", "Davies–Bouldin"), T("Dunn 指数", "Dunn"), T("Rand 指数", "Rand"), T("Jaccard 系数", "Jaccard")],
        T("它是簇内距离与簇间距离之比。", "It is distance within clusters over distance between them."),
        Link("clustering", "validity", {"view": "indices"}),
    ),
    Concept(
        T(
            "把一列的单位从米改成厘米，欧氏距离下的最近邻会怎样？",
            "One column changes from metres to centimetres. What happens to Euclidean nearest neighbours?",
        ),
        [
            T("可能改变，这一列更重要了", "They may change: that column now counts for more"),
            T("不变，距离都按同一比例放大", "Nothing: all distances grow alike"),
        ],
        T(
            "这一列的平方差被放大一万倍，别的列没变。",
            "Its squared gaps grow ten thousand times, and the others’ do not.",
        ),
        Link("clustering", "distances", {"view": "scale", "factor": 100}),
    ),
]
