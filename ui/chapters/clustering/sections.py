"""The sections of chapter 9, and where each is shown."""

from ui.kit.core.chapter import Section

SECTIONS = [
    Section("9.1", "聚类任务", "The clustering problem", "validity"),
    Section("9.2", "性能度量", "Performance measures", "validity", {"view": "indices"}),
    Section("9.3", "距离计算", "Distance calculation", "distances"),
    Section("9.4", "原型聚类", "Prototype clustering", "kmeans"),
    Section("9.4.1", "k 均值算法", "k-means", "kmeans"),
    Section("9.4.2", "学习向量量化", "Learning vector quantisation", "lvq"),
    Section("9.4.3", "高斯混合聚类", "Mixture-of-Gaussians clustering", "mixture"),
    Section("9.5", "密度聚类", "Density clustering", "dbscan"),
    Section("9.6", "层次聚类", "Hierarchical clustering", "agnes"),
]
