"""The sections of chapter 15, and where each is shown."""

from ui.kit.core.chapter import Section

SECTIONS = [
    Section("15.1", "基本概念", "Basic concepts", "covering", {"panel": "idea"}),
    Section("15.2", "序贯覆盖", "Sequential covering", "covering"),
    Section("15.3", "剪枝优化", "Pruning optimisation", "covering", {"view": "prune"}),
    Section("15.4", "一阶规则学习", "First-order rule learning", "covering", {"view": "foil"}),
    Section("15.5", "归纳逻辑程序设计", "Inductive logic programming"),
    Section("15.5.1", "最小一般泛化", "Least general generalisation"),
    Section("15.5.2", "逆归结", "Inverse resolution"),
]
