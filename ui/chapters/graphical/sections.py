"""The sections of chapter 14, and where each is shown."""

from ui.kit.core.chapter import Section

SECTIONS = [
    Section("14.1", "隐马尔可夫模型", "Hidden Markov models", "hmm"),
    Section("14.2", "马尔可夫随机场", "Markov random fields", "inference"),
    Section("14.3", "条件随机场", "Conditional random fields"),
    Section("14.4", "学习与推断", "Learning and inference", "inference", {"view": "elimination"}),
    Section("14.4.1", "变量消去", "Variable elimination", "inference", {"view": "elimination"}),
    Section("14.4.2", "信念传播", "Belief propagation", "inference", {"view": "messages"}),
    Section("14.5", "近似推断", "Approximate inference", "mcmc"),
    Section("14.5.1", "MCMC 采样", "MCMC sampling", "mcmc"),
    Section("14.5.2", "变分推断", "Variational inference"),
    Section("14.6", "话题模型", "Topic models"),
]
