"""The sections of chapter 4, and where each is shown."""

from ui.kit.core.chapter import Section

SECTIONS = [
    Section("4.1", "基本流程", "Basic process", "grow"),
    Section("4.2", "划分选择", "Split selection", "split"),
    Section("4.2.1", "信息增益", "Information gain", "split"),
    Section("4.2.2", "增益率", "Gain ratio", "split", {"criterion": "gain_ratio"}),
    Section("4.2.3", "基尼指数", "Gini index", "split", {"criterion": "gini"}),
    Section("4.3", "剪枝处理", "Pruning", "prune"),
    Section("4.3.1", "预剪枝", "Pre-pruning", "prune", {"view": "pre"}),
    Section("4.3.2", "后剪枝", "Post-pruning", "prune", {"view": "post"}),
    Section("4.4", "连续与缺失值", "Continuous and missing values", "continuous"),
    Section("4.4.1", "连续值处理", "Handling continuous values", "continuous"),
    Section("4.4.2", "缺失值处理", "Handling missing values", "missing"),
    Section("4.5", "多变量决策树", "Multivariate decision trees", "oblique"),
]
