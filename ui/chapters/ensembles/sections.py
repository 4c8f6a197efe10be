"""The sections of chapter 8, and where each is shown."""

from ui.kit.core.chapter import Section

SECTIONS = [
    Section("8.1", "个体与集成", "Individuals and ensembles", "voting"),
    Section("8.2", "Boosting", "Boosting", "adaboost"),
    Section("8.3", "Bagging 与随机森林", "Bagging and random forests", "forest"),
    Section("8.3.1", "Bagging", "Bagging", "forest"),
    Section("8.3.2", "随机森林", "Random forests", "forest"),
    Section("8.4", "结合策略", "Combination strategies", "voting", {"view": "rules"}),
    Section("8.4.1", "平均法", "Averaging", "diversity", {"view": "ambiguity"}),
    Section("8.4.2", "投票法", "Voting", "voting", {"view": "rules"}),
    Section("8.4.3", "学习法", "Combining by learning", "voting", {"view": "stacking"}),
    Section("8.5", "多样性", "Diversity", "diversity"),
    Section("8.5.1", "误差-分歧分解", "Error-ambiguity decomposition", "diversity", {"view": "ambiguity"}),
    Section("8.5.2", "多样性度量", "Diversity measures", "diversity"),
    Section("8.5.3", "多样性增强", "Diversity generation", "diversity", {"view": "kappa"}),
]
