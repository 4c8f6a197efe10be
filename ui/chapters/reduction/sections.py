"""The sections of chapter 10, and where each is shown."""

from ui.kit.core.chapter import Section

SECTIONS = [
    Section("10.1", "k 近邻学习", "k-nearest neighbour learning", "knn"),
    Section("10.2", "低维嵌入", "Low-dimensional embedding", "manifold", {"view": "distances"}),
    Section("10.3", "主成分分析", "Principal component analysis", "pca"),
    Section("10.4", "核化线性降维", "Kernelised linear reduction", "manifold", {"method": "kpca"}),
    Section("10.5", "流形学习", "Manifold learning", "manifold"),
    Section("10.5.1", "等度量映射", "Isometric mapping", "manifold"),
    Section("10.5.2", "局部线性嵌入", "Locally linear embedding", "manifold", {"method": "lle"}),
    Section("10.6", "度量学习", "Metric learning", "knn", {"view": "metric", "metric": "learned"}),
]
