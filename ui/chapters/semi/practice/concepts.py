"""Concept questions of chapter 13."""

from ui.kit import T
from ui.kit.quiz.concept import Concept
from ui.kit.quiz.problem import Link

CONCEPTS = [
    Concept(
        T("加入未标记样本，泛化性能一定提高吗？", "Do unlabelled samples always improve a learner?"),
        [
            T("不一定，假设不符时会更差", "No: under a false assumption it gets worse"),
            T("一定提高", "Yes, always"),
            T("至少不会下降", "At least it cannot get worse"),
        ],
        T(
            "未标记样本多，模型就去迎合它们的簇，哪怕簇与类别无关。",
            "When they are many, the model follows their clusters, even if those have nothing to do with the classes.",
        ),
        Link("semi", "self-training", {"example": "crossed"}),
    ),
    Concept(
        T(
            "生成式方法的 E 步更新哪些样本的类别概率？",
            "Whose class probabilities does the generative method’s E step update?",
        ),
        [
            T("只有未标记样本", "Only the unlabelled samples’"),
            T("只有有标记样本", "Only the labelled samples’"),
            T("全部样本", "Every sample’s"),
        ],
        T(
            "有标记样本的类别已知，始终整个计入自己的类。",
            "A labelled sample’s class is known, and it always counts wholly for that class.",
        ),
        Link("semi", "self-training", {"step": 1}),
    ),
    Concept(
        T("TSVM 希望边界穿过哪里？", "Where does TSVM want its boundary?"),
        [
            T("样本稀疏的区域", "Where samples are few"),
            T("样本最密的区域", "Where samples are densest"),
            T("全部样本的均值", "Through the mean of all samples"),
        ],
        T(
            "落在间隔内的未标记样本无论标成哪类都有损失，这就是低密度分隔。",
            "An unlabelled sample inside the margin costs something whichever label it gets. This is low-density separation.",
        ),
        Link("semi", "self-training", {"method": "tsvm"}),
    ),
    Concept(
        T("协同训练中，一个分类器给出的伪标记交给谁？", "In co-training, who gets one classifier’s pseudo-labels?"),
        [
            T("另一个视图的分类器", "The other view’s classifier"),
            T("它自己", "The same classifier"),
            T("人工审核", "A person, to check"),
        ],
        T(
            "在一个视图里很有把握的样本，在另一个视图里可能很难，所以带来新的信息。",
            "A sample that is easy in one view may be hard in the other, and so tells it something new.",
        ),
        Link("semi", "self-training", {"method": "co", "step": 1}),
    ),
    Concept(
        T(
            "式 13.17 的解中，未标记结点的值等于什么？",
            "In the solution of eq. 13.17, what does an unlabelled node hold?",
        ),
        [
            T("邻居的值按边权的平均", "Its neighbours’ mean, weighted by the edges"),
            T("最近的有标记结点的值", "The nearest labelled node’s value"),
            T("全部标记的平均", "The mean of all the labels"),
        ],
        T("能量对该结点的导数为 0，正是这个条件。", "That is what a zero derivative of the energy at that node says."),
        Link("semi", "propagation", {"view": "typed"}),
    ),
    Concept(
        T(
            "约束种子 k 均值中，种子离另一个簇的均值更近时怎么办？",
            "In seeded k-means, a seed is nearer to another cluster’s mean. What happens?",
        ),
        [
            T("仍留在原来的簇", "It stays in its own cluster"),
            T("改入更近的簇", "It moves to the nearer one"),
            T("算法报错", "The algorithm fails"),
        ],
        T("种子的簇是给定的，迭代中从不改变。", "A seed’s cluster is given, and no round changes it."),
        Link("semi", "constrained", {"view": "seeds", "seeds": "4, 25, 11; 12, 20; 14, 17"}),
    ),
]
