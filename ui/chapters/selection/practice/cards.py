"""Short-answer questions of chapter 11, each with a model answer and the experiment that shows it."""

from ui.kit import T
from ui.kit.quiz.concept import Card
from ui.kit.quiz.problem import Link

CARDS = [
    Card(
        T("为什么要做特征选择？它与降维有何不同？", "Why select features, and how does that differ from reduction?"),
        T(
            "缓解维数灾难，去掉无关特征使学习更容易。特征选择留下原有属性的子集，含义不变；PCA 等降维得到的是原属性的组合。",
            "It eases the curse of dimensionality, and learning is easier without irrelevant features. Selection keeps some of the original attributes; a reduction such as PCA makes combinations of them.",
        ),
        Link("selection", "subsets", {"view": "compare"}),
    ),
    Card(
        T(
            "前向搜索、后向搜索怎样进行？有什么缺点？",
            "How do forward and backward search work, and what is their weakness?",
        ),
        T(
            "前向从空集起每轮加入最好的一个，后向从全集起每轮去掉一个，不再改进就停。都是贪心的，会错过只有合在一起才有用的属性组合。",
            "Forward search starts empty and adds the best each round; backward search starts full and drops one. Each stops when nothing improves. Being greedy, they can miss the best combination.",
        ),
        Link("selection", "subsets", {}),
    ),
    Card(
        T("比较过滤式、包裹式和嵌入式选择。", "Compare filter, wrapper and embedded selection."),
        T(
            "过滤式先选特征再训练，与学习器无关，最快（Relief）。包裹式用学习器的性能评价子集，通常更好，但要反复训练（LVW）。嵌入式在训练中同时完成选择（LASSO）。",
            "A filter selects before training, whatever the learner, and is quickest (Relief). A wrapper scores subsets by the learner’s performance: usually better, but it retrains often (LVW). An embedded method selects while it trains (LASSO).",
        ),
        Link("selection", "subsets", {"view": "compare"}),
    ),
    Card(
        T(
            "Relief 怎样给属性打分？Relief-F 改了什么？",
            "How does Relief score an attribute, and what does Relief-F change?",
        ),
        T(
            "对每个样本，加上与猜错近邻的 diff²，减去与猜中近邻的 diff²。Relief-F 用于多分类：在其余每一类中各找一个猜错近邻，按该类的比例加权。",
            "For each sample, add diff² from its near-miss and subtract diff² from its near-hit. Relief-F is for many classes: it takes a near-miss from each other class, weighted by that class’s share.",
        ),
        Link("selection", "subsets", {"view": "relief"}),
    ),
    Card(
        T("为什么 L1 比 L2 更容易得到稀疏解？", "Why does L1 give sparser answers than L2?"),
        T(
            "解在误差等值线与范数等值线的切点上。L1 的等值线在坐标轴上有顶点，常在那里相切；L2 的是圆，切点一般不在轴上。",
            "The answer lies where contours of the error and of the norm touch. L1’s have corners on the axes, where they often do. L2’s are round, and seldom touch on an axis.",
        ),
        Link("selection", "lasso", {}),
    ),
    Card(
        T("写出近端梯度下降解 LASSO 的一步。", "Give one step of proximal descent for LASSO."),
        T(
            "先算 z = w − ∇f(w)/L；再对每个分量做软阈值：|z| ≤ λ/L 时取 0，否则向 0 移动 λ/L。",
            "Find z = w − ∇f(w)/L. Then soft-threshold each entry: 0 if |z| ≤ λ/L, and otherwise λ/L nearer to 0.",
        ),
        Link("selection", "lasso", {"view": "descent"}),
    ),
    Card(
        T("字典学习的目标是什么？怎样求解？", "What does dictionary learning minimise, and how?"),
        T(
            "重构误差加编码的 L1 范数。交替优化：固定字典，用 LASSO 求每个样本的编码；再用 KSVD 逐列更新字典。",
            "The error of rebuilding the samples, plus the codes’ L1 norm. It alternates: LASSO finds each code for a fixed dictionary, and KSVD renews the dictionary column by column.",
        ),
        Link("selection", "sparse-coding", {"view": "dictionary"}),
    ),
    Card(
        T("压缩感知为什么用 L1 范数代替 L0 范数？", "Why does compressed sensing replace the L0 norm with L1?"),
        T(
            "最小化 L0 范数是 NP 难的。L1 是凸的，容易求解；测量矩阵满足限定等距性且信号足够稀疏时，两者的解相同。",
            "Minimising L0 is NP-hard. L1 is convex and easy to minimise, and has the same answer if the measurements satisfy restricted isometry and the signal is sparse enough.",
        ),
        Link("selection", "sparse-coding", {}),
    ),
]
