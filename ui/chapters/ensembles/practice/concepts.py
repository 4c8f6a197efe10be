"""Concept questions of chapter 8."""

from ui.kit import T
from ui.kit.quiz.concept import Concept
from ui.kit.quiz.problem import Link

CONCEPTS = [
    Concept(
        T(
            "三个完全相同、精度为 2/3 的分类器投票，精度是多少？",
            "Three identical classifiers of accuracy 2/3 vote. What is the accuracy?",
        ),
        ["2/3", "20/27", "1"],
        T(
            "它们错在同样的样本上，投票纠正不了。20/27 是相互独立时的答案。",
            "They err on the same samples, so the vote mends nothing. 20/27 is for independent ones.",
        ),
        Link("ensembles", "voting", {"case": "b"}),
    ),
    Concept(
        T("哪种投票法可能拒绝预测？", "Which vote may refuse to predict?"),
        [T("绝对多数投票", "Majority"), T("相对多数投票", "Plurality"), T("加权投票", "Weighted")],
        T("没有一类得票过半时，它不给答案。", "It gives no answer when no class has over half the votes."),
        Link("ensembles", "voting", {"view": "rules", "outputs": "1,1,0,0;1,1,0,0;1,0,1,0;1,0,0,1"}),
    ),
    Concept(
        T(
            "二分类的 AdaBoost 更新权重后，刚被分错的样本合计占多少权重？",
            "After a two-class AdaBoost update, how much weight do that round’s misses hold?",
        ),
        [T("恰好一半", "Exactly half"), "ε", "1 − ε"],
        T(
            "它们的权重都除以 2ε，所以刚才的学习器在新分布下等于瞎猜。",
            "Each is divided by 2ε, so under the new weights that learner is only a guess.",
        ),
        Link("ensembles", "adaboost", {"example": "ten-points", "rounds": 1}),
    ),
    Concept(
        T(
            "训练集里有一个标错的样本，AdaBoost 会怎样对待它？",
            "One training label is wrong. What does AdaBoost do with that sample?",
        ),
        [
            T("给它很大的权重", "Gives it a large weight"),
            T("逐渐忽略它", "Comes to ignore it"),
            T("与别的样本一样", "Treats it like any other"),
        ],
        T(
            "它一再被分错，权重一再放大，所以 AdaBoost 对噪声敏感。",
            "It is missed again and again, and gains weight each time. AdaBoost is sensitive to noise.",
        ),
        Link("ensembles", "adaboost", {"example": "separable", "flip": 34, "rounds": 12}),
    ),
    Concept(
        T("哪种基学习器从 Bagging 中获益最多？", "Which learner gains most from Bagging?"),
        [T("不剪枝的决策树", "An unpruned tree"), T("朴素贝叶斯", "Naive Bayes"), T("线性判别分析", "LDA")],
        T(
            "Bagging 降低方差。稳定的学习器换一批样本几乎不变。",
            "Bagging lowers variance, and a stable learner hardly changes with its sample.",
        ),
        Link("ensembles", "forest", {"view": "errors", "base": "naive-bayes"}),
    ),
    Concept(
        T("随机森林在什么时候抽取候选属性？", "When does a random forest draw its attributes?"),
        [
            T("每个结点抽一次", "At every node"),
            T("每棵树抽一次", "Once for each tree"),
            T("整个森林抽一次", "Once for the forest"),
        ],
        T("每棵树抽一次的是随机子空间法。", "Drawing once for each tree is the random subspace method."),
        Link("ensembles", "forest", {"view": "attributes"}),
    ),
    Concept(
        T("哪种方法继续增加个体最容易过拟合？", "Which is likeliest to overfit as members are added?"),
        [T("梯度提升", "Gradient boosting"), T("随机森林", "A random forest"), "Bagging"],
        T(
            "它不断拟合剩下的残差，最后只剩噪声；另两种只是在平均更多的个体。",
            "It goes on fitting residuals when only noise is left. The others just average more members.",
        ),
        Link("ensembles", "gradient-boosting", {"view": "errors", "rounds": 200}),
    ),
    Concept(
        T(
            "加权平均的回归集成，均方误差会大于个体误差的加权平均吗？",
            "Can a weighted mean of regressors have a larger squared error than its members’ weighted mean error?",
        ),
        [T("不会", "Never"), T("个体很差时会", "If the members are poor"), T("分歧很大时会", "If they disagree a lot")],
        T(
            "E = Ē − Ā，而分歧 Ā 非负。不过它可能不如最好的个体。",
            "E = Ē − Ā, and Ā is never negative. It can still lose to the best member.",
        ),
        Link("ensembles", "diversity", {"view": "ambiguity"}),
    ),
]
