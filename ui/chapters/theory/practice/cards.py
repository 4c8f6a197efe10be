"""Short-answer questions of chapter 12, each with a model answer and the experiment that shows it."""

from ui.kit import T
from ui.kit.quiz.concept import Card
from ui.kit.quiz.problem import Link

CARDS = [
    Card(
        T("什么是 PAC 可学习？", "What does PAC learnable mean?"),
        T(
            "存在一个算法，对任意分布、任意目标概念和任意 ε、δ，只用关于 1/ε、1/δ 和问题规模的多项式个样本，就能以至少 1 − δ 的概率输出泛化误差不超过 ε 的假设。运行时间也是多项式的，就叫高效 PAC 可学习。",
            "One algorithm, for any distribution, target, ε and δ, returns with chance at least 1 − δ a hypothesis of error at most ε, from a number of samples polynomial in 1/ε, 1/δ and the problem’s size. If its time is polynomial too, the learning is efficient.",
        ),
        Link("theory", "pac", {}),
    ),
    Card(
        T("可分与不可分有什么区别？", "How do the separable and agnostic cases differ?"),
        T(
            "可分时目标概念在假设空间中，可以要求误差不超过 ε，需要 (ln|H| + ln(1/δ))/ε 个样本。不可分时只能要求接近空间中最好的假设，样本数按 1/ε² 增长。",
            "If the target is among the hypotheses, the error itself can be held to ε, with (ln|H| + ln(1/δ))/ε samples. If not, one can only come near the best of them, and the samples grow as 1/ε².",
        ),
        Link("theory", "pac", {"case": "agnostic"}),
    ),
    Card(
        T(
            "解释对分、打散、增长函数和 VC 维。",
            "Define dichotomy, shattering, the growth function and the VC dimension.",
        ),
        T(
            "假设给一组点的一种标记是一个对分。m 个点的 2ᵐ 种对分都能实现，叫打散。增长函数 Π(m) 是 m 个点上对分数的最大值。VC 维是使 Π(m) = 2ᵐ 的最大的 m。",
            "A dichotomy is one way in which a hypothesis labels some points. They are shattered if all 2ᵐ occur. The growth function Π(m) is the most dichotomies on any m points, and the VC dimension the largest m with Π(m) = 2ᵐ.",
        ),
        Link("theory", "vc", {"m": 3}),
    ),
    Card(
        T("证明平面上线性划分的 VC 维是 3。", "Show that lines in the plane have VC dimension 3."),
        T(
            "不共线的三个点，8 种标记都能实现。任取四个点：若一点落在其余三点的凸包里，让它与那三点异号；否则四点构成凸四边形，让对角同号、邻角异号。两种情形下两类的凸包都相交，直线分不开。",
            "Three points not in a row take all 8 labellings. Of any four, either one lies in the others’ convex hull, and is labelled against them; or they form a convex quadrilateral, and are labelled alternately. Either way the classes’ hulls meet, and no line parts them.",
        ),
        Link("theory", "vc", {"layout": "centre"}),
    ),
    Card(
        T("边平行于坐标轴的矩形，VC 维是多少？", "What is the VC dimension of axis-parallel rectangles?"),
        T(
            "是 4。摆成菱形的四个点能被打散。任取五个点，把最上、最下、最左、最右的（至多四个）标为正，包住它们的矩形必含剩下的点，它不能是反例。",
            "4. Four points in a diamond are shattered. Of any five, make the top, bottom, leftmost and rightmost (at most four) positive: a rectangle round them holds the rest, which cannot then be negative.",
        ),
        Link("theory", "vc", {"family": "rectangles"}),
    ),
    Card(
        T("Sauer 引理说了什么？有什么用？", "What does Sauer’s lemma say, and what is it for?"),
        T(
            "VC 维为 d 时，Π(m) 不超过 C(m, 0) + … + C(m, d)，m ≥ d 时又不超过 (em/d)ᵈ。对分数只按多项式增长，敌不过 Hoeffding 不等式的指数衰减，所以经验误差一致地趋于泛化误差。",
            "At VC dimension d, Π(m) is at most C(m, 0) + … + C(m, d), and for m ≥ d at most (em/d)ᵈ. Polynomial growth loses to the exponential decay in Hoeffding’s inequality, so training errors approach true errors uniformly.",
        ),
        Link("theory", "vc", {"view": "growth"}),
    ),
    Card(
        T("比较 VC 维与 Rademacher 复杂度。", "Compare the VC dimension and Rademacher complexity."),
        T(
            "VC 维看最坏的一组点，与分布无关，界普遍适用但很松。Rademacher 复杂度看假设空间在实际样本上拟合随机符号的能力，与分布有关，界通常更紧。",
            "The VC dimension looks at the worst set of points, whatever the distribution, so its bound is general but loose. Rademacher complexity measures how well random signs are fitted on the actual sample, so it depends on the distribution and is usually tighter.",
        ),
        Link("theory", "vc", {"view": "rademacher"}),
    ),
    Card(
        T("泛化误差界很松，为什么仍有用？", "The bounds are loose. Why are they still of use?"),
        T(
            "它们给出了趋势：经验误差与泛化误差之差随样本数按约 1/√m 缩小，随假设空间的复杂度增大。这说明了为什么要限制模型的复杂度，也说明 VC 维有限的空间是可学习的。",
            "They give the trend: the gap between training and true error shrinks about as 1/√m, and widens with the hypotheses’ complexity. That is why complexity is restrained, and why a space of finite VC dimension can be learnt.",
        ),
        Link("theory", "vc", {"view": "growth", "samples": 10000}),
    ),
]
