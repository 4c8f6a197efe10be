"""The sections of chapter 6, and where each is shown."""

from ui.kit.core.chapter import Section

SECTIONS = [
    Section("6.1", "间隔与支持向量", "Margin and support vectors", "margin", {"hard": True}),
    Section("6.2", "对偶问题", "Dual problem", "dual"),
    Section("6.3", "核函数", "Kernel functions", "kernels"),
    Section("6.4", "软间隔与正则化", "Soft margin and regularisation", "margin"),
    Section("6.5", "支持向量回归", "Support vector regression", "svr"),
    Section("6.6", "核方法", "Kernel methods"),
]
