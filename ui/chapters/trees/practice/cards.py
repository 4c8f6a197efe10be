"""Short-answer questions of chapter 4, each with a model answer."""

from ui.kit import T

CARDS = [
    (
        T("比较预剪枝和后剪枝。", "Compare pre-pruning and post-pruning."),
        T(
            "预剪枝在划分前用验证集判断，不能提升精度就停止：训练快，但贪心，可能错过后续有用的划分而欠拟合。后剪枝先长成整棵树再自底向上考察：保留的分支更多，泛化通常更好，但训练开销大。",
            "Pre-pruning stops when a split does not raise validation accuracy. It is fast but greedy, and may underfit by missing later splits. Post-pruning grows the whole tree and works upwards: it keeps more branches and usually generalises better, at more training cost.",
        ),
    ),
    (
        T(
            "ID3、C4.5 和 CART 各用什么准则？各有什么偏好？",
            "Which criteria do ID3, C4.5 and CART use, and what do they favour?",
        ),
        T(
            "ID3 用信息增益，偏好取值多的属性。C4.5 用增益率，它偏好取值少的属性，所以先筛出增益高于平均的再比较。CART 选基尼指数最小的划分。",
            "ID3 uses information gain, which favours many values. C4.5 uses gain ratio, which favours few, so it first shortlists attributes of above-average gain. CART takes the smallest Gini index.",
        ),
    ),
    (
        T("决策树如何处理连续值和缺失值？", "How does a tree handle continuous and missing values?"),
        T(
            "连续值：排序后以相邻取值的中点为候选，选增益最大的做二分，该属性以后还能再用。缺失值：在无缺失的样本上算增益再乘以其比例 ρ；缺失的样本按各分支的比例带着权重进入所有分支。",
            "Continuous: try the midpoints of the sorted values and cut at the best; the attribute can be used again. Missing: compute the gain on the known rows and multiply by their share ρ; a row that lacks the value enters every branch, weighted by the branch’s share.",
        ),
    ),
]
