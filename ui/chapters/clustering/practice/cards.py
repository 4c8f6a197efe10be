"""Short-answer questions of chapter 9, each with a model answer and the experiment that shows it."""

from ui.kit import T
from ui.kit.quiz.concept import Card
from ui.kit.quiz.problem import Link

CARDS = [
    Card(
        T("距离度量要满足哪些性质？", "What must a distance metric satisfy?"),
        T(
            "非负性；同一性，即只有相同的点距离为 0；对称性；直递性，即三角不等式。用来衡量相似程度的“距离”不一定满足直递性，称为非度量距离。",
            "It is non-negative, zero only between equal points, symmetric, and obeys the triangle inequality. A measure of likeness that breaks the last is a non-metric distance.",
        ),
        Link("clustering", "distances", {}),
    ),
    Card(
        T("写出 k 均值的步骤。它为什么一定会停？", "Give the steps of k-means. Why must it stop?"),
        T(
            "选 k 个初始均值；把每个样本划给最近的均值；把均值更新为簇的平均；重复到均值不变。只要均值移动，平方误差就严格下降，而划分只有有限种。",
            "Pick k means. Give each sample to the nearest, move each mean to its cluster’s average, and repeat until none moves. The squared error strictly falls whenever a mean moves, and there are finitely many partitions.",
        ),
        Link("clustering", "kmeans", {"step": 0}),
    ),
    Card(
        T("k 均值有哪些缺点？怎样补救？", "What are the weaknesses of k-means, and their remedies?"),
        T(
            "要事先给定 k：用肘部法或轮廓系数。依赖初始值：多跑几次或用 k-means++。对离群点和量纲敏感：先清理、标准化。只能找凸的簇：改用密度聚类或单链接。",
            "It needs k: use the elbow or the silhouette. It depends on the start: restart, or use k-means++. Outliers and units sway it: clean and standardise. Its clusters are convex: use DBSCAN or single linkage.",
        ),
        Link("clustering", "kmeans", {"example": "outlier", "k": 4}),
    ),
    Card(
        T("高斯混合聚类与 k 均值是什么关系？", "How is the Gaussian mixture related to k-means?"),
        T(
            "两者都轮流划分样本、更新参数。高斯混合按后验概率软划分，还学习协方差和混合系数；各成分的协方差都是 σ²I 且 σ 趋于 0 时，就退化为 k 均值。",
            "Both alternate between assigning samples and refitting. The mixture assigns softly, by posteriors, and also learns covariances and weights. With every covariance σ²I and σ tending to 0, it becomes k-means.",
        ),
        Link("clustering", "mixture", {"view": "posteriors", "step": 1}),
    ),
    Card(
        T("LVQ 怎样更新原型向量？", "How does LVQ update its prototypes?"),
        T(
            "随机取一个有标记的样本，找到最近的原型 p。类别相同则 p ← p + η(x − p)，不同则 p ← p − η(x − p)；其他原型不动。",
            "Draw a labelled sample and find its nearest prototype p. If their classes match, p ← p + η(x − p); otherwise p ← p − η(x − p). The others stay.",
        ),
        Link("clustering", "lvq", {"step": 1}),
    ),
    Card(
        T("什么是核心对象、边界点和噪声？", "What are core, border and noise points?"),
        T(
            "ε 邻域内至少有 MinPts 个样本（含自身）的是核心对象；本身不是核心对象、但在某个核心对象邻域内的是边界点；其余是噪声。",
            "A core point has at least MinPts samples within ε, itself included. A border point is not core but lies within ε of one that is. The rest are noise.",
        ),
        Link("clustering", "dbscan", {}),
    ),
    Card(
        T("比较 AGNES 的三种簇间距离。", "Compare the three linkages of AGNES."),
        T(
            "单链接取最近的一对样本，能找到任意形状，但几个噪声点就能把两簇连起来。全链接取最远的一对，得到紧凑的簇，但会切开大簇。均链接取平均，介于两者之间。",
            "Single takes the nearest pair: it finds any shape, but a little noise can chain two clusters. Complete takes the farthest: its clusters are compact, but it splits large ones. Average lies between them.",
        ),
        Link("clustering", "agnes", {"example": "moons", "noise": 0.05, "size": 200, "linkage": "min"}),
    ),
    Card(
        T("外部指标与内部指标有什么区别？", "How do external and internal indices differ?"),
        T(
            "外部指标与参考模型比较，数样本对，如 Jaccard 系数、FM 指数和 Rand 指数，都越大越好。内部指标只用距离，如 DB 指数（越小越好）和 Dunn 指数（越大越好）。",
            "External ones count pairs against a reference: Jaccard, FM and Rand, all better when larger. Internal ones use only distances: Davies–Bouldin, better when smaller, and Dunn, better when larger.",
        ),
        Link("clustering", "validity", {"view": "indices"}),
    ),
]
