"""Short-answer questions of chapter 4, each with a model answer and the experiment that shows it."""

from ui.kit import T
from ui.kit.quiz.concept import Card
from ui.kit.quiz.problem import Link

CARDS = [
    Card(
        T("比较预剪枝和后剪枝。", "Compare pre-pruning and post-pruning."),
        T(
            "预剪枝在划分前用验证集判断，不能提升精度就停止：训练快，但贪心，可能错过后续有用的划分而欠拟合。后剪枝先长成整棵树再自底向上考察：保留的分支更多，泛化通常更好，但训练开销大。",
            "Pre-pruning stops when a split does not raise validation accuracy. It is fast but greedy, and may underfit by missing later splits. Post-pruning grows the whole tree and works upwards: it keeps more branches and usually generalises better, at more training cost.",
        ),
        Link("trees", "prune", {"view": "compare"}),
    ),
    Card(
        T(
            "ID3、C4.5 和 CART 各用什么准则？各有什么偏好？",
            "Which criteria do ID3, C4.5 and CART use, and what do they favour?",
        ),
        T(
            "ID3 用信息增益，偏好取值多的属性。C4.5 用增益率，它偏好取值少的属性，所以先筛出增益高于平均的再比较。CART 选基尼指数最小的划分。",
            "ID3 uses information gain, which favours many values. C4.5 uses gain ratio, which favours few, so it first shortlists attributes of above-average gain. CART takes the smallest Gini index.",
        ),
        Link("trees", "split", {"criterion": "gain_ratio"}),
    ),
    Card(
        T("决策树如何处理连续值和缺失值？", "How does a tree handle continuous and missing values?"),
        T(
            "连续值：排序后以相邻取值的中点为候选，选增益最大的做二分，该属性以后还能再用。缺失值：在无缺失的样本上算增益再乘以其比例 ρ；缺失的样本按各分支的比例带着权重进入所有分支。",
            "Continuous: try the midpoints of the sorted values and cut at the best; the attribute can be used again. Missing: compute the gain on the known rows and multiply by their share ρ; a row that lacks the value enters every branch, weighted by the branch’s share.",
        ),
        Link("trees", "missing", {"view": "weights"}),
    ),
    Card(
        T("决策树的生成在哪三种情形下停止？", "In which three cases does a tree stop growing?"),
        T(
            "一、结点的样本全属同一类，标为该类。二、属性用完，或样本在剩余属性上取值都相同，标为该结点的多数类（用后验分布）。三、结点没有样本，标为父结点的多数类（把父结点的分布当作先验）。",
            "One: the node’s samples share a class, which it takes. Two: no attribute is left, or the samples agree on all that are; it takes its own majority (a posterior). Three: it has no samples, and takes its parent’s majority (as a prior).",
        ),
        Link("trees", "grow", {"step": 8}),
    ),
    Card(
        T(
            "信息熵和信息增益各是什么意思？取值范围呢？",
            "What do entropy and information gain mean, and what values can they take?",
        ),
        T(
            "信息熵度量样本集的不纯程度：全属一类时为 0，各类一样多时最大，为 log₂|Y|。信息增益是划分前的熵减去划分后各分支熵的加权平均，即纯度的提升；它不小于 0，也不超过划分前的熵。",
            "Entropy measures impurity: 0 for one class, and at most log₂|Y|, for equal shares. Gain is the entropy before a split less the weighted mean after it: the purity won. It is never negative, and never more than the entropy before.",
        ),
        Link("trees", "split", {"view": "branches"}),
    ),
    Card(
        T("为什么不能用“编号”来划分？", "Why not split on the row number?"),
        T(
            "每个分支只有一个样本，纯度最高，信息增益最大，但新样本的编号从未见过，毫无泛化能力。这说明信息增益偏好取值多的属性。增益率除以固有值来抵消这种偏好；它又偏好取值少的，所以 C4.5 先筛出增益高于平均的属性。",
            "Each branch holds one sample, so the gain is the largest possible, yet a new sample’s number was never seen: nothing generalises. Gain favours attributes of many values. Gain ratio divides by the intrinsic value to offset that, and then favours few, so C4.5 first keeps those of above-average gain.",
        ),
        Link("trees", "split", {"id": True}),
    ),
    Card(
        T(
            "决策树的分类边界有什么特点？多变量决策树改进了什么？",
            "What does a tree’s boundary look like, and what do multivariate trees change?",
        ),
        T(
            "每个结点只测试一个属性，所以边界由与坐标轴平行的线段组成，易于解释；但斜的边界要用许多台阶来逼近，树会很大。多变量决策树在结点上测试属性的线性组合，可以斜着切，树更小，代价是训练更慢、更难解释。",
            "Each node tests one attribute, so the boundary is made of axis-parallel pieces: easy to read, but a slanted one takes many stairs and a large tree. A multivariate tree tests a linear combination and can cut at a slant. It is smaller, but slower to train and harder to explain.",
        ),
        Link("trees", "continuous", {"example": "separable", "size": 400, "noise": 1}),
    ),
    Card(
        T("决策树为什么容易过拟合？", "Why do trees overfit easily?"),
        T(
            "只要没有属性相同而标记不同的样本，树总能长到训练误差为 0，深处的结点只凭几个样本作判断，学到的是噪声。对策是剪枝、限制深度或叶结点的样本数，或者用 Bagging、随机森林降低方差。",
            "Unless equal samples have different labels, a tree can always reach zero training error. Its deep nodes rest on a few samples and learn noise. Prune it, limit its depth or its leaves’ size, or lower the variance with Bagging or a random forest.",
        ),
        Link("trees", "continuous", {"view": "depth", "example": "moons", "size": 300, "noise": 0.7}),
    ),
]
