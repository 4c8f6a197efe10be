"""Short-answer questions of chapter 6, each with a model answer and the experiment that shows it."""

from ui.kit import T
from ui.kit.quiz.concept import Card
from ui.kit.quiz.problem import Link

CARDS = [
    Card(
        T("为什么要转化为对偶问题？", "Why go to the dual problem?"),
        T(
            "对偶问题的约束简单，可用 SMO 高效求解；样本只以内积的形式出现，便于换成核函数；由 KKT 条件还能看出解只与支持向量有关。",
            "Its constraints are simple enough for SMO. Samples appear only in inner products, which a kernel can replace. And the KKT conditions show that only the support vectors matter.",
        ),
        Link("svm", "dual", {}),
    ),
    Card(
        T("核函数有什么用？什么函数能当核函数？", "What does a kernel do, and which functions qualify?"),
        T(
            "它在原空间直接算出高维特征空间中的内积，不必写出映射，就能得到非线性的边界。一个对称函数，只要对任意数据的核矩阵都半正定，就是核函数。",
            "It gives the inner product of a feature space without computing the map, and so a nonlinear boundary. A symmetric function qualifies if its kernel matrix is positive semi-definite for any data.",
        ),
        Link("svm", "kernels", {"view": "lift", "example": "xor", "noise": 0.2, "lift": "saddle"}),
    ),
    Card(
        T(
            "软间隔中，α 的取值与样本的位置有什么关系？",
            "With a soft margin, what does α say about where a sample lies?",
        ),
        T(
            "α = 0：在间隔之外或边界上，不影响模型。0 < α < C：恰在间隔边界上。α = C：ξ ≤ 1 时在间隔内，ξ > 1 时被分错。",
            "α = 0: on or outside its margin, with no effect on the model. 0 < α < C: exactly on its margin. α = C: inside the margin if ξ ≤ 1, and misclassified if ξ > 1.",
        ),
        Link("svm", "dual", {"view": "kkt", "step": "last"}),
    ),
    Card(
        T("什么是支持向量？为什么要最大化间隔？", "What is a support vector, and why maximise the margin?"),
        T(
            "支持向量是 α > 0 的样本，硬间隔时恰在间隔边界上；删去其他样本，解不变。间隔 2/‖w‖ 最大的超平面位于两类的“正中间”，最能容忍样本的局部扰动，泛化能力最强，而且是唯一的。",
            "It is a sample with α > 0, which under a hard margin lies on the margin’s edge. Removing the others changes nothing. The hyperplane of the widest margin, 2/‖w‖, is unique, lies midway between the classes, and best tolerates small shifts of the samples.",
        ),
        Link("svm", "margin", {"hard": True, "rivals": True}),
    ),
    Card(
        T("为什么需要软间隔？C 起什么作用？", "Why a soft margin, and what does C do?"),
        T(
            "数据常常不可分，即使可分也可能是过拟合了噪声。软间隔用松弛变量 ξ 允许样本违反约束，并以 CΣξ 作为代价。C 大则少犯错、间隔窄、易过拟合，C → ∞ 就是硬间隔；C 小则间隔宽，支持向量多。",
            "Data are often inseparable, and separating them may only fit noise. Slack ξ lets a sample break its constraint, at a cost of CΣξ. A large C means few violations, a narrow margin and a risk of overfitting, and C → ∞ is the hard margin. A small C gives a wide margin with many support vectors.",
        ),
        Link("svm", "margin", {"C": 0.05}),
    ),
    Card(
        T("高斯核的带宽 σ 怎样影响模型？", "How does the Gaussian kernel’s width σ affect the model?"),
        T(
            "σ 小，每个支持向量只影响身边一小片，边界曲折，训练误差低而容易过拟合；σ 大，边界平滑，接近线性，可能欠拟合。σ 要和 C 一起用验证集选择，属性应先缩放到相近的范围。",
            "With a small σ each support vector sways only its own neighbourhood: the boundary winds, training error is low, and it overfits. With a large one it is smooth, nearly linear, and may underfit. Choose σ and C together by validation, after scaling the attributes alike.",
        ),
        Link("svm", "kernels", {"sigma": 0.05}),
    ),
    Card(
        T("比较支持向量机与对率回归。", "Compare the SVM with logistic regression."),
        T(
            "两者都可写成“损失 + 正则项”，效果通常相近。SVM 的 hinge 损失有一段恒为 0，解只依赖支持向量，是稀疏的，但不直接给出概率。对率损失处处为正，每个样本都起作用，输出有概率意义，也容易推广到多类。",
            "Both are a loss plus a penalty, and they often do about as well. The hinge loss is zero over a whole range, so an SVM depends only on its support vectors, but gives no probabilities. The logistic loss is always positive, so every sample counts. Its outputs are probabilities, and it extends easily to many classes.",
        ),
        Link("svm", "losses", {"loss": "logistic"}),
    ),
    Card(
        T("支持向量回归与最小二乘回归有何不同？", "How does support vector regression differ from least squares?"),
        T(
            "最小二乘对任何偏差都计平方损失。SVR 容忍不超过 ε 的偏差，超出的部分按线性计损失，所以对离群点较不敏感；只有在间隔带边界上或带外的样本才是支持向量，ε 越大，支持向量越少。",
            "Least squares charges the square of every error. SVR tolerates errors up to ε and charges the excess linearly, so outliers sway it less. Only samples on or outside the tube are support vectors, and a larger ε leaves fewer.",
        ),
        Link("svm", "svr", {"epsilon": 0.5}),
    ),
]
