"""The sections of chapter 13, and where each is shown."""

from ui.kit.core.chapter import Section

SECTIONS = [
    Section("13.1", "未标记样本", "Unlabelled samples", "self-training", {"panel": "idea"}),
    Section("13.2", "生成式方法", "Generative methods", "self-training"),
    Section("13.3", "半监督 SVM", "Semi-supervised SVM", "self-training", {"method": "tsvm"}),
    Section("13.4", "图半监督学习", "Graph-based semi-supervised learning", "propagation"),
    Section("13.5", "基于分歧的方法", "Disagreement-based methods", "self-training", {"method": "co"}),
    Section("13.6", "半监督聚类", "Semi-supervised clustering", "constrained"),
]
