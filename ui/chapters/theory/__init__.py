"""Chapter 12: computational learning theory."""

from ui.kit import T
from ui.kit.core.chapter import Chapter

CHAPTER = Chapter(
    __name__,
    T("计算学习理论", "Computational learning theory"),
    ("pac", "vc"),
    number=12,
    short=T("学习理论", "Theory"),
    cover="lab=pac",
)
