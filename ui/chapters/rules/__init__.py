"""Chapter 15: rule learning."""

from ui.kit import T
from ui.kit.core.chapter import Chapter

CHAPTER = Chapter(
    __name__,
    T("规则学习", "Rule learning"),
    ("covering",),
    number=15,
    short=T("规则学习", "Rules"),
    cover="lab=covering&beam=2",
)
