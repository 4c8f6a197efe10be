"""The sections of chapter 11, and where each is shown."""

from ui.kit.core.chapter import Section

SECTIONS = [
    Section("11.1", "子集搜索与评价", "Subset search and evaluation", "subsets"),
    Section("11.2", "过滤式选择", "Filter methods", "subsets", {"view": "relief"}),
    Section("11.3", "包裹式选择", "Wrapper methods", "subsets", {"view": "compare"}),
    Section("11.4", "嵌入式选择与 L1 正则化", "Embedded methods and L1 regularisation", "lasso"),
    Section(
        "11.5",
        "稀疏表示与字典学习",
        "Sparse representation and dictionary learning",
        "sparse-coding",
        {"view": "dictionary"},
    ),
    Section("11.6", "压缩感知", "Compressed sensing", "sparse-coding"),
]
