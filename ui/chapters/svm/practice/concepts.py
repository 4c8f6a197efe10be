"""Concept questions of chapter 6."""

from ui.kit import T
from ui.kit.quiz.concept import Concept
from ui.kit.quiz.problem import Link

CONCEPTS = [
    Concept(
        T("要使间隔最大，应该怎样对待 ‖w‖²？", "To maximise the margin, what is done to ‖w‖²?"),
        [T("最小化", "Minimise it"), T("最大化", "Maximise it")],
        T("间隔是 2/‖w‖，与 ‖w‖ 成反比。", "The margin is 2/‖w‖."),
        Link("svm", "margin", {"example": "three-points", "hard": True}),
    ),
    Concept(
        T(
            "删去所有不是支持向量的样本再训练，会怎样？",
            "Delete every sample that is not a support vector, and train again. What changes?",
        ),
        [T("超平面不变", "Nothing"), T("间隔变宽", "The margin widens"), T("间隔变窄", "The margin narrows")],
        T("它们的 α 都是 0，本来就不出现在 w 里。", "Their α is 0, so they never appeared in w."),
        Link("svm", "dual", {"view": "kkt", "only": True, "step": "last"}),
    ),
    Concept(
        T("高斯核的带宽 σ 怎样变化容易过拟合？", "Which change to the Gaussian kernel’s σ overfits?"),
        [T("变小", "Smaller"), T("变大", "Larger")],
        T(
            "σ 越小，每个样本的影响范围越小。scikit-learn 的 γ = 1/(2σ²) 方向相反。",
            "A smaller σ makes each sample’s reach shorter. scikit-learn’s γ = 1/(2σ²) runs the other way.",
        ),
        Link("svm", "kernels", {"sigma": 0.05}),
    ),
    Concept(
        T("C → ∞ 时总能得到硬间隔的解吗？", "Does C → ∞ always give the hard-margin solution?"),
        [T("只在数据可分时", "Only on separable data"), T("总能", "Always")],
        T(
            "数据不可分时，硬间隔的约束无法同时满足，根本没有解。",
            "Otherwise its constraints cannot all hold, and there is no such solution.",
        ),
        Link("svm", "margin", {"example": "overlapping", "hard": True}),
    ),
    Concept(
        T("hinge 损失从什么时候起为 0？", "From where is the hinge loss 0?"),
        ["y·f(x) ≥ 1", "y·f(x) ≥ 0", "y·f(x) ≥ 2"],
        T(
            "它是 max(0, 1 − z)，其中 z = y·f(x)，y = ±1：分对但落在间隔内仍有损失。",
            "It is max(0, 1 − z) with z = y·f(x) and y = ±1: a correct sample inside the margin still costs.",
        ),
        Link("svm", "losses", {}),
    ),
]
