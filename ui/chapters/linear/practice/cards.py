"""Short-answer questions of chapter 3, each with a model answer and the experiment that shows it."""

from ui.kit import T
from ui.kit.quiz.concept import Card
from ui.kit.quiz.problem import Link

CARDS = [
    Card(
        T("比较 OvO 与 OvR 的开销。", "Compare the costs of OvO and OvR."),
        T(
            "N 个类别时，OvO 训练 N(N − 1)/2 个分类器，OvR 只要 N 个，所以 OvO 的存储和测试开销更大。但 OvO 每个分类器只用两类样本，类别多时训练往往更快。两者性能通常相近。",
            "For N classes OvO trains N(N − 1)/2 learners and OvR only N, so OvO costs more to store and test. But each OvO learner sees two classes only, so with many classes it often trains faster. They usually predict about equally well.",
        ),
        Link("linear", "multiclass", {"view": "learners"}),
    ),
    Card(
        T("LDA 的基本思想是什么？", "What is the idea of LDA?"),
        T(
            "把样本投影到一条直线上，使同类的投影尽量集中、异类的中心尽量远离，即最大化类间散度与类内散度之比。新样本按投影的位置分类。",
            "Project the samples on a line so that each class is tight and the class means are far apart: maximise between-class over within-class scatter. A new sample is classified by where it lands.",
        ),
        Link("linear", "lda", {"view": "best", "example": "slanted"}),
    ),
    Card(
        T("类别不平衡有哪三类处理办法？", "What are the three remedies for class imbalance?"),
        T(
            "欠采样：去掉一些多数类样本，EasyEnsemble 把它们分给多个学习器以免丢失信息。过采样：增加少数类样本，SMOTE 用插值代替简单复制。阈值移动：照常训练，决策时把几率乘以 m⁻/m⁺。",
            "Undersample the majority; EasyEnsemble spreads it over several learners to lose less. Oversample the minority; SMOTE interpolates instead of copying. Or move the threshold: train as usual and multiply the odds by m⁻/m⁺.",
        ),
        Link("linear", "imbalance", {}),
    ),
    Card(
        T("线性回归与对率回归有何异同？", "How are linear and logistic regression alike, and how do they differ?"),
        T(
            "都以 wᵀx + b 为核心，都是广义线性模型。线性回归直接用它预测实数，最小化平方误差，有闭式解。对率回归用它逼近对数几率，经 Sigmoid 函数得到概率，用于分类；它用极大似然估计，目标是凸的，但要迭代求解。",
            "Both are generalised linear models built on wᵀx + b. Linear regression predicts a number with it, minimises squared error and has a closed form. Logistic regression takes it as the log odds, which the sigmoid turns into a class probability. It maximises a likelihood, a convex problem that is solved by iteration.",
        ),
        Link("linear", "logistic", {"view": "function"}),
    ),
    Card(
        T("XᵀX 什么时候不可逆？怎么办？", "When is XᵀX singular, and what can be done?"),
        T(
            "属性数多于样本数，或某些列线性相关时。此时有无穷多个 w 的训练误差同样小，选哪个由归纳偏好决定。常用正则化：岭回归在对角线上加 λ，使矩阵可逆，也使权重变小；也可以去掉多余的列或用伪逆。",
            "When there are more attributes than samples, or some columns depend linearly on others. Endless w then have the same least error, and an inductive bias must choose. Ridge adds λ to the diagonal, which makes the matrix invertible and the weights smaller. Or drop the spare columns, or use the pseudo-inverse.",
        ),
        Link("linear", "multivariate", {"example": "twins"}),
    ),
    Card(
        T("比较梯度下降法与牛顿法。", "Compare gradient descent and Newton’s method."),
        T(
            "梯度下降只用一阶导数，每步便宜，但步数多，学习率太大会发散、太小则慢，对属性的尺度敏感。牛顿法还用二阶导数，通常几步就收敛，不必选学习率，但每步要解一个 d 阶线性方程组，属性多时很贵。",
            "Gradient descent uses first derivatives only: cheap steps, but many, diverging if the rate is too large, slow if it is small, and sensitive to scale. Newton’s method uses second derivatives too and usually needs a few steps and no rate, but each solves a d × d system.",
        ),
        Link("linear", "logistic", {"view": "training", "method": "descent"}),
    ),
    Card(
        T("离散属性怎样进入线性模型？", "How do categorical attributes enter a linear model?"),
        T(
            "取值有序（高、中、低）时，可以按次序变成连续值。取值无序时，k 个取值变成 k 维的 0/1 向量（独热编码）；若直接编号，就硬加了不存在的次序和距离。",
            "Ordered values (high, middle, low) can become numbers in that order. k unordered values become a 0/1 vector of length k (one-hot). Numbering them would invent an order and distances that they do not have.",
        ),
        Link("linear", "multivariate", {"example": "watermelon_3", "features": "3", "encoding": "ordered"}),
    ),
    Card(
        T("ECOC 为什么能纠错？编码越长越好吗？", "Why can ECOC correct errors? Is a longer code always better?"),
        T(
            "各类的编码彼此相距较远，少数分类器出错时，输出仍离正确的编码最近：最小海明距离为 d，就能纠正 ⌊(d − 1)/2⌋ 个错误。码长则纠错力强，但要训练更多分类器，可用的划分也有限；各二分类问题的难度不同，错误还可能相关。",
            "Code words lie far apart, so with a few learners wrong the output is still nearest the right one: a least Hamming distance of d corrects ⌊(d − 1)/2⌋ errors. A longer code corrects more but needs more learners, and the splits run out. They also differ in difficulty, and their errors may be correlated.",
        ),
        Link("linear", "multiclass", {"view": "decode"}),
    ),
]
