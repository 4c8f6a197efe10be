"""Short-answer questions of chapter 3, each with a model answer."""

from ui.kit import T

CARDS = [
    (
        T("比较 OvO 与 OvR 的开销。", "Compare the costs of OvO and OvR."),
        T(
            "N 个类别时，OvO 训练 N(N − 1)/2 个分类器，OvR 只要 N 个，所以 OvO 的存储和测试开销更大。但 OvO 每个分类器只用两类样本，类别多时训练往往更快。两者性能通常相近。",
            "For N classes OvO trains N(N − 1)/2 learners and OvR only N, so OvO costs more to store and test. But each OvO learner sees two classes only, so with many classes it often trains faster. They usually predict about equally well.",
        ),
    ),
    (
        T("LDA 的基本思想是什么？", "What is the idea of LDA?"),
        T(
            "把样本投影到一条直线上，使同类的投影尽量集中、异类的中心尽量远离，即最大化类间散度与类内散度之比。新样本按投影的位置分类。",
            "Project the samples on a line so that each class is tight and the class means are far apart: maximise between-class over within-class scatter. A new sample is classified by where it lands.",
        ),
    ),
    (
        T("类别不平衡有哪三类处理办法？", "What are the three remedies for class imbalance?"),
        T(
            "欠采样：去掉一些多数类样本，EasyEnsemble 把它们分给多个学习器以免丢失信息。过采样：增加少数类样本，SMOTE 用插值代替简单复制。阈值移动：照常训练，决策时把几率乘以 m⁻/m⁺。",
            "Undersample the majority; EasyEnsemble spreads it over several learners to lose less. Oversample the minority; SMOTE interpolates instead of copying. Or move the threshold: train as usual and multiply the odds by m⁻/m⁺.",
        ),
    ),
]
