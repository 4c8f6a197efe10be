"""Concept questions of chapter 10."""

from ui.kit import T
from ui.kit.quiz.concept import Concept
from ui.kit.quiz.problem import Link

CONCEPTS = [
    Concept(
        T("k 近邻的 k 增大时，分类边界怎样变化？", "What happens to kNN’s boundary as k grows?"),
        [
            T("更平滑，偏差增大", "It gets smoother, with more bias"),
            T("更曲折，方差增大", "It gets more ragged, with more variance"),
            T("不变", "Nothing"),
        ],
        T(
            "投票的样本多了，个别噪声的影响就小了；k = m 时总是判为多数类。",
            "With more voters, one noisy sample matters less. At k = m the majority class always wins.",
        ),
        Link("reduction", "knn", {"k": 40}),
    ),
    Concept(
        T(
            "不断添加无关的属性，最近距离与最远距离之比趋于多少？",
            "As useless attributes are added, what does the nearest distance over the farthest tend to?",
        ),
        ["1", "0", "1/2"],
        T(
            "距离的均值按 √d 增长，标准差却几乎不变，远近的差别被淹没了。",
            "The mean distance grows as √d and its deviation hardly changes, so near and far become alike.",
        ),
        Link("reduction", "knn", {"view": "dimensions", "added": 500}),
    ),
    Concept(
        T("马氏距离的度量矩阵 M 必须满足什么条件？", "What must the matrix M of a Mahalanobis distance be?"),
        [
            T("对称且半正定", "Symmetric and positive semi-definite"),
            T("是对角矩阵", "Diagonal"),
            T("是正交矩阵", "Orthogonal"),
        ],
        T("这样才有 M = PPᵀ，距离非负且对称。", "Then M = PPᵀ, and the distance is symmetric and never negative."),
        Link("reduction", "knn", {"view": "metric", "stretch": 8}),
    ),
    Concept(
        T("协方差矩阵改为除以 m − 1，PCA 的什么会变？", "If the covariance is divided by m − 1, what changes in PCA?"),
        [
            T("只有特征值", "Only the eigenvalues"),
            T("特征向量", "The eigenvectors"),
            T("方差的占比", "The shares of variance"),
        ],
        T(
            "矩阵乘以常数，特征值同比例缩放，特征向量不变。",
            "Scaling a matrix scales all its eigenvalues alike, and leaves its eigenvectors.",
        ),
        Link("reduction", "pca", {"view": "components", "from": "typed", "divisor": "m-1"}),
    ),
    Concept(
        T("第一主成分一定是最利于分类的方向吗？", "Is the first component always the best direction for classifying?"),
        [T("不一定", "No"), T("一定", "Yes")],
        T(
            "PCA 不看类别，区分类别的方向可能方差很小。",
            "PCA never sees the classes, and the direction that parts them may have little variance.",
        ),
        Link("reduction", "pca", {"example": "two-bands", "lda": True, "angle": 30}),
    ),
    Concept(
        T("Isomap 的近邻数取得太大会怎样？", "What happens when Isomap has too many neighbours?"),
        [
            T("短路：测地线距离被低估", "Short circuits make geodesics too short"),
            T("断路：近邻图不连通", "The graph breaks"),
            T("只是变慢", "It only gets slower"),
        ],
        T(
            "流形上相距很远的点被当成近邻，最短路径就抄了近道。",
            "Points far apart on the sheet become neighbours, and shortest paths take the jump.",
        ),
        Link("reduction", "manifold", {"k": 25}),
    ),
    Concept(
        T("对欧氏距离做 MDS，结果与哪种方法相同？", "MDS on Euclidean distances gives the same as which method?"),
        ["PCA", "LLE", "LDA"],
        T(
            "B = XᵀX 与 XXᵀ 的非零特征值相同，坐标至多差一个符号。",
            "B = XᵀX has the same non-zero eigenvalues as XXᵀ, and the coordinates agree up to sign.",
        ),
        Link("reduction", "manifold", {"example": "iris", "method": "mds"}),
    ),
]
