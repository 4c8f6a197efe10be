"""Short-answer questions of chapter 2, each with a model answer and the experiment that shows it."""

from ui.kit import T
from ui.kit.quiz.concept import Card
from ui.kit.quiz.problem import Link

CARDS = [
    Card(
        T("自助法有什么优点和缺点？", "What are the bootstrap’s merits and faults?"),
        T(
            "优点：训练集仍有 m 个样本，约 36.8% 的包外样本可做测试；适合小数据集，还能产生多个训练集供集成学习使用。缺点：改变了数据分布，引入估计偏差，数据充足时不如留出法和交叉验证。",
            "It trains on m samples and still leaves about 36.8% out of the bag for testing, which suits small data and gives ensembles many training sets. But it changes the distribution and biases the estimate, so with enough data prefer hold-out or cross-validation.",
        ),
        Link("evaluation", "splits", {"view": "out-of-bag"}),
    ),
    Card(
        T("ROC 图的四个角和对角线各表示什么？", "What do the corners and the diagonal of the ROC plot mean?"),
        T(
            "(0, 0)：全部判为反例。(1, 1)：全部判为正例。(0, 1)：全部判对的理想模型。(1, 0)：全部判错。对角线是随机猜测，AUC = 0.5。",
            "(0, 0) calls everything negative and (1, 1) everything positive. (0, 1) gets all right, and (1, 0) all wrong. The diagonal is random guessing, with AUC = 0.5.",
        ),
        Link("evaluation", "roc", {"view": "auc", "from": "typed"}),
    ),
    Card(
        T("怎样判断并缓解欠拟合和过拟合？", "How do you recognise and treat underfitting and overfitting?"),
        T(
            "欠拟合：训练误差就很高，偏差主导；可换更复杂的模型、增加特征或用 Boosting。过拟合：训练误差低而测试误差高，方差主导；可增加数据、正则化、减少特征、剪枝、早停或用 Bagging。",
            "Underfitting has a high training error, from bias: use a richer model, more features or Boosting. Overfitting has a low training error and a high test error, from variance: use more data, regularisation, fewer features, pruning, early stopping or Bagging.",
        ),
        Link("evaluation", "overfitting", {"degree": 12}),
    ),
    Card(
        T("比较留出法、交叉验证和留一法。", "Compare hold-out, cross-validation and leave-one-out."),
        T(
            "留出法只训练一次，快，但结果随划分波动大。k 折交叉验证让每个样本恰好测试一次，取 k 次的平均，更稳，开销是 k 倍。留一法是 k = m 的特例，不受随机划分影响，训练集最接近全集，但要训练 m 次，也未必更准。划分时应分层采样。",
            "Hold-out trains once: quick, but it varies much with the split. k-fold cross-validation tests each sample once and averages: steadier, at k times the cost. Leave-one-out is k = m: no randomness and nearly the whole set to train on, but m fits, and not always more accurate. Stratify the splits.",
        ),
        Link("evaluation", "splits", {"view": "spread", "example": "overlapping"}),
    ),
    Card(
        T(
            "查准率和查全率为什么互相矛盾？各在什么场合更重要？",
            "Why do precision and recall conflict, and when does each matter more?",
        ),
        T(
            "降低阈值会选出更多样本：漏掉的正例少了，查全率升高，混进的反例多了，查准率通常降低。推荐系统怕打扰用户，看重查准率；疾病筛查怕漏诊，看重查全率。F1 是两者的调和平均，Fβ 在 β > 1 时偏向查全率。",
            "A lower threshold selects more: fewer positives are missed, so recall rises, and more negatives get in, so precision tends to fall. A recommender values precision, and screening for disease recall. F1 is their harmonic mean; Fβ leans to recall when β > 1.",
        ),
        Link("evaluation", "roc", {"from": "typed", "threshold": 0.2}),
    ),
    Card(
        T("类别不平衡时，为什么不能只看精度？", "Why is accuracy not enough when classes are imbalanced?"),
        T(
            "正例只占 5% 时，全判为反例也有 95% 的精度，却一个正例都找不到。应看混淆矩阵、查准率、查全率、F1 或 AUC；多类时，宏平均让小类和大类同样重要，微平均则由大类主导。",
            "With 5% positives, calling everything negative is 95% accurate and finds none. Look at the confusion matrix, precision, recall, F1 or AUC. With many classes the macro average weighs each alike, while the large ones dominate the micro average.",
        ),
        Link("evaluation", "confusion", {"from": "typed", "counts": "0,5;0,95"}),
    ),
    Card(
        T("偏差、方差和噪声各表示什么？", "What do bias, variance and noise stand for?"),
        T(
            "期望平方误差 = 偏差² + 方差 + 噪声。偏差是期望预测与真实结果的差距，刻画拟合能力；方差是换一个同样大的训练集带来的变动；噪声是任何算法都达不到更低的下界。模型越复杂，偏差越小而方差越大。",
            "Expected squared error = bias² + variance + noise. Bias is how far the mean prediction is from the truth. Variance is how much the prediction moves with another training set of the same size. Noise is the floor for any algorithm. A richer model has less bias and more variance.",
        ),
        Link("evaluation", "bias-variance", {"degree": 9}),
    ),
    Card(
        T("A 的测试误差比 B 低，能说 A 更好吗？", "A’s test error is lower than B’s. Is A better?"),
        T(
            "还不能：差别可能来自测试集和算法的随机性，要做假设检验。一个数据集上比较两个学习器，用交叉验证 t 检验或 McNemar 检验；多个数据集上比较多个算法，用 Friedman 检验，拒绝后再做 Nemenyi 后续检验。",
            "Not yet: the gap may come from the test set or from chance in training, so test it. For two learners on one data set use the cross-validated t-test or McNemar’s test. For several on several use Friedman’s test, then Nemenyi’s if it rejects.",
        ),
        Link("evaluation", "compare", {"from": "typed"}),
    ),
]
