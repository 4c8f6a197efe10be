"""Short-answer questions of chapter 2, each with a model answer."""

from ui.kit import T

CARDS = [
    (
        T("自助法有什么优点和缺点？", "What are the bootstrap’s merits and faults?"),
        T(
            "优点：训练集仍有 m 个样本，约 36.8% 的包外样本可做测试；适合小数据集，还能产生多个训练集供集成学习使用。缺点：改变了数据分布，引入估计偏差，数据充足时不如留出法和交叉验证。",
            "It trains on m samples and still leaves about 36.8% out of the bag for testing, which suits small data and gives ensembles many training sets. But it changes the distribution and biases the estimate, so with enough data prefer hold-out or cross-validation.",
        ),
    ),
    (
        T("ROC 图的四个角和对角线各表示什么？", "What do the corners and the diagonal of the ROC plot mean?"),
        T(
            "(0, 0)：全部判为反例。(1, 1)：全部判为正例。(0, 1)：全部判对的理想模型。(1, 0)：全部判错。对角线是随机猜测，AUC = 0.5。",
            "(0, 0) calls everything negative and (1, 1) everything positive. (0, 1) gets all right, and (1, 0) all wrong. The diagonal is random guessing, with AUC = 0.5.",
        ),
    ),
    (
        T("怎样判断并缓解欠拟合和过拟合？", "How do you recognise and treat underfitting and overfitting?"),
        T(
            "欠拟合：训练误差就很高，偏差主导；可换更复杂的模型、增加特征或用 Boosting。过拟合：训练误差低而测试误差高，方差主导；可增加数据、正则化、减少特征、剪枝、早停或用 Bagging。",
            "Underfitting has a high training error, from bias: use a richer model, more features or Boosting. Overfitting has a low training error and a high test error, from variance: use more data, regularisation, fewer features, pruning, early stopping or Bagging.",
        ),
    ),
]
