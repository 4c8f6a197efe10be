"""Chapter 1: introduction."""

from ui.kit import T
from ui.kit.core.chapter import Chapter

CHAPTER = Chapter(
    __name__,
    T("绪论", "Introduction"),
    ("version_space", "inductive_bias"),
    number=1,
    short=T("绪论", "Intro"),
    cover="lab=inductive-bias",
)
