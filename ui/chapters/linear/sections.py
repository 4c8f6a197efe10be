"""The sections of chapter 3, and where each is shown."""

from ui.kit.core.chapter import Section

SECTIONS = [
    Section("3.1", "基本形式", "Basic form", "multivariate"),
    Section("3.2", "线性回归", "Linear regression", "least-squares"),
    Section("3.3", "对数几率回归", "Logistic regression", "logistic"),
    Section("3.4", "线性判别分析", "Linear discriminant analysis", "lda"),
    Section("3.5", "多分类学习", "Multi-class classification", "multiclass"),
    Section("3.6", "类别不平衡问题", "Class imbalance", "imbalance"),
]
