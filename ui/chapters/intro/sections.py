"""The sections of chapter 1, and where each is shown."""

from ui.kit.core.chapter import Section

SECTIONS = [
    Section("1.1", "引言", "Introduction"),
    Section("1.2", "基本术语", "Terminology"),
    Section("1.3", "假设空间", "Hypothesis space", "version-space"),
    Section("1.4", "归纳偏好", "Inductive bias", "inductive-bias"),
    Section("1.5", "发展历程", "A brief history"),
    Section("1.6", "应用现状", "Applications"),
]
