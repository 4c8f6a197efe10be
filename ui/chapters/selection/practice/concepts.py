"""Concept questions of chapter 11."""

from ui.kit import T
from ui.kit.quiz.concept import Concept
from ui.kit.quiz.problem import Link

CONCEPTS = [
    Concept(
        T(
            "往子集里再加一个属性，训练集上的 Gain(A) 会怎样？",
            "Add one more attribute to a subset. What happens to Gain(A) on the training set?",
        ),
        [
            T("不会下降，哪怕它是噪声", "It cannot fall, even if that is noise"),
            T("是噪声就下降", "It falls if that is noise"),
            T("恰好增加该属性自己的增益", "It rises by exactly that attribute’s own gain"),
        ],
        T(
            "块只会越分越细，熵不会上升。样本少时，噪声也能碰巧把块分纯。",
            "The blocks only get finer, so the entropy cannot rise. On few samples, noise can make them pure by luck.",
        ),
        Link("selection", "subsets", {"added": 10, "step": "last"}),
    ),
    Concept(
        T("Relief 认为什么样的属性好？", "Which attribute does Relief favour?"),
        [
            T("与猜中近邻接近、与猜错近邻远离的", "One that is close to the near-hit and far from the near-miss"),
            T("方差大的", "One of large variance"),
            T("使学习器误差最小的", "The one that gives a learner its least error"),
        ],
        T(
            "式 11.3 减去与同类近邻的差，加上与异类近邻的差，不用任何学习器。",
            "Eq. 11.3 subtracts the gap to the same class’s neighbour and adds that to the other’s. No learner takes part.",
        ),
        Link("selection", "subsets", {"view": "relief"}),
    ),
    Concept(
        T(
            "LVW 抽到的子集与目前最好的误差相同，怎么办？",
            "LVW draws a subset with the same error as the best so far. What then?",
        ),
        [
            T("属性更少就换成它", "It is taken if it has fewer attributes"),
            T("总是换成它", "It is always taken"),
            T("算法停止", "The search stops"),
        ],
        T(
            "误差相同时偏好更小的子集；连续 T 次没有改进才停止。",
            "Of equal errors it prefers the smaller subset, and stops only after T draws in a row with no improvement.",
        ),
        Link("selection", "subsets", {"view": "compare"}),
    ),
    Concept(
        T("λ 不断增大，哪种回归的权重会恰好变成 0？", "As λ grows, whose weights become exactly 0?"),
        [T("LASSO", "LASSO’s"), T("岭回归", "Ridge’s"), T("两者都会", "Both")],
        T(
            "L1 惩罚在 0 附近的斜率始终是 λ；L2 的斜率随权重一起趋于 0。",
            "Near 0, the L1 penalty’s slope is still λ. The L2 penalty’s fades with the weight.",
        ),
        Link("selection", "lasso", {"view": "paths"}),
    ),
    Concept(
        T("L1 正则化相当于给权重加什么先验？", "Which prior on the weights amounts to L1 regularisation?"),
        [T("拉普拉斯分布", "Laplace"), T("高斯分布", "Gaussian"), T("均匀分布", "Uniform")],
        T(
            "exp(−λ|w|) 取负对数就是 λ|w|。高斯先验对应 L2。",
            "The negative log of exp(−λ|w|) is λ|w|. A Gaussian prior gives L2.",
        ),
        Link("selection", "lasso", {}),
    ),
    Concept(
        T(
            "压缩感知靠什么从欠定的方程恢复信号？",
            "What lets compressed sensing recover a signal from too few equations?",
        ),
        [
            T("信号在某组基上稀疏", "The signal is sparse in some basis"),
            T("信号的 L2 范数很小", "The signal has a small L2 norm"),
            T("测量是等间隔的", "The measurements are evenly spaced"),
        ],
        T(
            "解有无穷多个，但足够稀疏的只有一个。非零系数多了，同样的测量就不够用。",
            "There are endless solutions, but only one that is sparse enough. With more non-zeros, the same measurements fail.",
        ),
        Link("selection", "sparse-coding", {"sparsity": 16}),
    ),
]
