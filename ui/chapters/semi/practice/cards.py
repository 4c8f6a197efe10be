"""Short-answer questions of chapter 13, each with a model answer and the experiment that shows it."""

from ui.kit import T
from ui.kit.quiz.concept import Card
from ui.kit.quiz.problem import Link

CARDS = [
    Card(
        T("未标记样本为什么有用？需要什么假设？", "Why do unlabelled samples help, and on what assumption?"),
        T(
            "它们透露数据的分布。聚类假设认为同一簇的样本同类，流形假设认为邻近的样本输出相近；两者都是说相似的样本有相似的输出。",
            "They reveal how the data is distributed. The cluster assumption gives one cluster one class, and the manifold assumption gives neighbours like outputs. Both say that like samples have like outputs.",
        ),
        Link("semi", "self-training", {}),
    ),
    Card(
        T(
            "区分主动学习、纯半监督学习和直推学习。",
            "Tell active, pure semi-supervised and transductive learning apart.",
        ),
        T(
            "主动学习向专家询问标记。半监督学习不询问：纯半监督学习要预测以后的新样本，直推学习只预测训练时见到的那些未标记样本。",
            "Active learning asks an expert for labels. Semi-supervised learning does not: the pure kind predicts new samples later, and the transductive kind only the unlabelled ones that it trained with.",
        ),
        Link("semi", "propagation", {}),
    ),
    Card(
        T(
            "生成式半监督方法怎样训练？风险是什么？",
            "How is a generative semi-supervised model trained, and what is the risk?",
        ),
        T(
            "把缺失的标记当作隐变量，用 EM：E 步求未标记样本的类别概率，M 步用全部样本更新参数。模型假设不对时，未标记样本会降低性能。",
            "By EM, with the missing labels as latent variables: the E step finds the unlabelled samples’ class probabilities, and the M step refits on all samples. If the model is wrong, they make it worse.",
        ),
        Link("semi", "self-training", {"example": "crossed"}),
    ),
    Card(
        T("写出 TSVM 的步骤。", "List the steps of TSVM."),
        T(
            "用有标记样本训练 SVM，给出伪标记；取很小的 Cᵤ 重新求解；交换松弛之和大于 2 的一对异类伪标记并再求解；没有可换的就把 Cᵤ 加倍，直到等于 Cₗ。",
            "Train an SVM on the labelled samples and pseudo-label the rest. Solve with a small Cᵤ. Swap opposite pseudo-labels whose slacks sum to over 2, and solve again. When none is left, double Cᵤ, up to Cₗ.",
        ),
        Link("semi", "self-training", {"method": "tsvm"}),
    ),
    Card(
        T(
            "协同训练对两个视图有什么要求？与自训练有何不同？",
            "What does co-training ask of its views, and how does it differ from self-training?",
        ),
        T(
            "每个视图都足以分类，且给定类别时两者条件独立。自训练用自己的伪标记，错误会自我强化；协同训练用对方的。",
            "Each must suffice to classify, and they must be independent given the class. Self-training uses its own pseudo-labels, so errors reinforce themselves; co-training uses the other’s.",
        ),
        Link("semi", "self-training", {"method": "co"}),
    ),
    Card(
        T("迭代式标记传播怎样进行？收敛到哪里？", "How does iterative label propagation go, and where does it end?"),
        T(
            "由亲和矩阵得 S = (Wᵢⱼ/√(dᵢdⱼ))，从 F = Y 起反复做 F ← αSF + (1 − α)Y，收敛到 (1 − α)(I − αS)⁻¹Y，每行取最大的一类。",
            "Form S = (Wᵢⱼ/√(dᵢdⱼ)). From F = Y, repeat F ← αSF + (1 − α)Y. It converges to (1 − α)(I − αS)⁻¹Y, and each row takes its largest class.",
        ),
        Link("semi", "propagation", {"step": 5}),
    ),
    Card(
        T("图半监督学习有哪些缺点？", "What are the drawbacks of graph-based methods?"),
        T(
            "矩阵的大小是样本数的平方；新样本不在图里，要重新建图或另训一个预测器；结果对建图的参数（如 σ）很敏感。",
            "The matrix grows with the square of the samples. A new sample is not in the graph, so it needs a new graph or another predictor. The result depends strongly on how the graph is built, as on σ.",
        ),
        Link("semi", "propagation", {"hide": 0.99, "sigma": 0.6}),
    ),
    Card(
        T("半监督聚类用哪两种监督信息？各怎样用？", "Which two kinds of supervision guide clustering, and how?"),
        T(
            "必连与勿连约束：样本放入不违反约束的最近的簇。少量有标记样本：作为种子给出初始均值，并且不改变所属的簇。",
            "Must-link and cannot-link pairs: a sample joins the nearest cluster that breaks none. A few labelled samples: as seeds they give the starting means, and never change cluster.",
        ),
        Link("semi", "constrained", {}),
    ),
]
