"""Short-answer questions of chapter 6, each with a model answer."""

from ui.kit import T

CARDS = [
    (
        T("为什么要转化为对偶问题？", "Why go to the dual problem?"),
        T(
            "对偶问题的约束简单，可用 SMO 高效求解；样本只以内积的形式出现，便于换成核函数；由 KKT 条件还能看出解只与支持向量有关。",
            "Its constraints are simple enough for SMO. Samples appear only in inner products, which a kernel can replace. And the KKT conditions show that only the support vectors matter.",
        ),
    ),
    (
        T("核函数有什么用？什么函数能当核函数？", "What does a kernel do, and which functions qualify?"),
        T(
            "它在原空间直接算出高维特征空间中的内积，不必写出映射，就能得到非线性的边界。一个对称函数，只要对任意数据的核矩阵都半正定，就是核函数。",
            "It gives the inner product of a feature space without computing the map, and so a nonlinear boundary. A symmetric function qualifies if its kernel matrix is positive semi-definite for any data.",
        ),
    ),
    (
        T(
            "软间隔中，α 的取值与样本的位置有什么关系？",
            "With a soft margin, what does α say about where a sample lies?",
        ),
        T(
            "α = 0：在间隔之外或边界上，不影响模型。0 < α < C：恰在间隔边界上。α = C：ξ ≤ 1 时在间隔内，ξ > 1 时被分错。",
            "α = 0: on or outside its margin, with no effect on the model. 0 < α < C: exactly on its margin. α = C: inside the margin if ξ ≤ 1, and misclassified if ξ > 1.",
        ),
    ),
]
