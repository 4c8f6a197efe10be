"""The sections of chapter 7, and where each is shown."""

from ui.kit.core.chapter import Section

SECTIONS = [
    Section("7.1", "贝叶斯决策论", "Bayesian decision theory", "risk"),
    Section("7.2", "极大似然估计", "Maximum likelihood estimation", "mle"),
    Section("7.3", "朴素贝叶斯分类器", "Naive Bayes classifier", "naive"),
    Section("7.4", "半朴素贝叶斯分类器", "Semi-naive Bayes classifiers", "semi-naive"),
    Section("7.5", "贝叶斯网", "Bayesian networks", "network"),
    Section("7.5.1", "结构", "Structure", "network"),
    Section("7.5.2", "学习", "Learning", "network", {"view": "learn"}),
    Section("7.5.3", "推断", "Inference", "network", {"view": "query"}),
    Section("7.6", "EM 算法", "EM algorithm", "em"),
]
