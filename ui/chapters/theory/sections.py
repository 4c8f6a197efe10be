"""The sections of chapter 12, and where each is shown."""

from ui.kit.core.chapter import Section

SECTIONS = [
    Section("12.1", "基础知识", "Basics", "pac", {"panel": "derivation"}),
    Section("12.2", "PAC 学习", "PAC learning", "pac"),
    Section("12.3", "有限假设空间", "Finite hypothesis spaces", "pac"),
    Section("12.3.1", "可分情形", "The separable case", "pac"),
    Section("12.3.2", "不可分情形", "The non-separable case", "pac", {"case": "agnostic"}),
    Section("12.4", "VC 维", "VC dimension", "vc"),
    Section("12.5", "Rademacher 复杂度", "Rademacher complexity", "vc", {"view": "rademacher"}),
    Section("12.6", "稳定性", "Stability"),
]
