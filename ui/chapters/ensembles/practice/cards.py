"""Short-answer questions of chapter 8, each with a model answer and the experiment that shows it."""

from ui.kit import T
from ui.kit.quiz.concept import Card
from ui.kit.quiz.problem import Link

CARDS = [
    Card(
        T("集成学习为什么有效？对个体有什么要求？", "Why do ensembles work, and what must the members be like?"),
        T(
            "个体错在不同的样本上，投票就能相互纠正；误差独立且 ε < 0.5 时，集成的错误率随个数指数下降。所以个体要“好而不同”。结合还能减少选错假设、陷入局部极小的风险，并扩大假设空间。",
            "Members that err on different samples correct one another. With independent errors and ε < 0.5, the vote’s error falls exponentially in their number. So they must be accurate and diverse. Combining also lowers the risk of a wrong hypothesis or a poor local minimum, and widens the hypothesis space.",
        ),
        Link("ensembles", "voting", {"case": "a"}),
    ),
    Card(
        T("比较 Boosting 与 Bagging。", "Compare Boosting and Bagging."),
        T(
            "Boosting 串行，按上一轮的错误调整样本权重，加权投票，主要降低偏差，适合弱学习器，对噪声敏感。Bagging 并行，各自自助采样，等权投票，主要降低方差，适合不稳定的学习器。",
            "Boosting is sequential, reweights samples by earlier mistakes and weighs its votes. It mainly lowers bias, suits weak learners, and is sensitive to noise. Bagging is parallel, uses bootstrap samples and equal votes. It mainly lowers variance, and suits unstable learners.",
        ),
        Link("ensembles", "diversity", {"view": "kappa"}),
    ),
    Card(
        T("简述 AdaBoost 的步骤。", "Outline AdaBoost."),
        T(
            "权重初始为 1/m。每轮按当前权重训练 h，算出加权错误率 ε，不比瞎猜强就停止；令 α = ½ln((1 − ε)/ε)；分对的权重乘 exp(−α)，分错的乘 exp(α)，再规范化。输出 sign(Σαh)。这等于用加性模型逐步最小化指数损失。",
            "Start with weights 1/m. Each round trains h on them and finds its weighted error ε, stopping if it is no better than a guess. Set α = ½ln((1 − ε)/ε), multiply hits by exp(−α) and misses by exp(α), and normalise. Output sign(Σαh). This fits an additive model to the exponential loss, a term at a time.",
        ),
        Link("ensembles", "adaboost", {"example": "ten-points", "rounds": 3}),
    ),
    Card(
        T(
            "随机森林“随机”在哪里？为什么常比 Bagging 又快又好？",
            "What is random in a random forest, and why is it often faster and better than Bagging?",
        ),
        T(
            "样本随机（自助采样），属性也随机（每个结点只考察 k 个）。考察的属性少，所以快；树之间的相关性低，平均后方差更小，所以好。单棵树较弱，树很少时反而可能不如 Bagging。",
            "The samples (a bootstrap) and the attributes (k at each node). Fewer attributes to try make it faster, and less correlated trees leave less variance in the average. Each tree is weaker, so with few trees it may trail Bagging.",
        ),
        Link("ensembles", "forest", {"view": "errors", "n": 150}),
    ),
    Card(
        T("什么是包外估计？", "What is the out-of-bag estimate?"),
        T(
            "自助采样让每个个体漏掉约 36.8% 的样本。对每个样本只让没见过它的个体投票，得到的错误率就是泛化误差的估计，不必另留验证集。个体很少时它偏悲观。",
            "Each bootstrap misses about 36.8% of the samples. Let only the members that missed a sample vote on it: the resulting error estimates generalisation, with no validation set. With few members it is pessimistic.",
        ),
        Link("ensembles", "forest", {"view": "errors"}),
    ),
    Card(
        T(
            "有哪些结合策略？Stacking 为什么要用交叉验证？",
            "How can members be combined, and why does Stacking cross-validate?",
        ),
        T(
            "平均法（简单、加权）、投票法（绝对多数、相对多数、加权）和学习法。Stacking 把初级学习器的输出作为次级学习器的属性；若用它们在自己训练样本上的输出，次级学习器会偏信过拟合的个体。",
            "By averaging (simple or weighted), voting (majority, plurality or weighted) or learning. Stacking feeds the members’ outputs to a second learner. Outputs on their own training rows would make it trust whichever overfits most.",
        ),
        Link("ensembles", "voting", {"view": "stacking", "leak": True}),
    ),
    Card(
        T("怎样增强个体的多样性？", "How can members be made more diverse?"),
        T(
            "扰动数据样本（Bagging、AdaBoost）、输入属性（随机子空间、随机森林）、输出表示（翻转标记、ECOC）或算法参数（不同的初始权重）。稳定的学习器对样本扰动不敏感，要靠其余几种。",
            "Perturb the samples (Bagging, AdaBoost), the attributes (random subspaces, forests), the outputs (flipped labels, ECOC) or the parameters (initial weights). Stable learners hardly react to the first, and need the others.",
        ),
        Link("ensembles", "forest", {"view": "attributes"}),
    ),
    Card(
        T(
            "误差-分歧分解说明了什么？有什么局限？",
            "What does the error-ambiguity decomposition say, and what are its limits?",
        ),
        T(
            "E = Ē − Ā：个体越准确、分歧越大，集成越好。但 Ā 在集成建好之后才能算出，难以直接优化；推导只适用于回归的平方误差。",
            "E = Ē − Ā: the more accurate the members and the more they disagree, the better the ensemble. But Ā is known only after it is built, so is hard to optimise, and the derivation holds only for squared error in regression.",
        ),
        Link("ensembles", "diversity", {"view": "ambiguity"}),
    ),
    Card(
        T("梯度提升与 AdaBoost 有何异同？", "How do gradient boosting and AdaBoost compare?"),
        T(
            "两者都逐个添加个体来构造加性模型。AdaBoost 针对指数损失，靠调整样本权重；梯度提升适用于任何可微的损失，让新个体拟合负梯度，平方损失下就是残差。",
            "Both build an additive model a member at a time. AdaBoost is tied to the exponential loss, and reweights samples. Gradient boosting takes any differentiable loss and fits each member to its negative gradient, which for squared loss is the residual.",
        ),
        Link("ensembles", "gradient-boosting", {"step": 1}),
    ),
]
