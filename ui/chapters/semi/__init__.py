"""Chapter 13: semi-supervised learning."""

from ui.kit import T
from ui.kit.core.chapter import Chapter

CHAPTER = Chapter(
    __name__,
    T("半监督学习", "Semi-supervised learning"),
    ("self_training", "propagation", "constrained"),
    number=13,
    short=T("半监督", "Semi-sup."),
    cover="lab=propagation",
)
