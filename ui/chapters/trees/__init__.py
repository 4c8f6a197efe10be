"""Chapter 4: decision trees."""

from ui.kit import T
from ui.kit.core.chapter import Chapter

CHAPTER = Chapter(
    __name__,
    T("决策树", "Decision trees"),
    ("split", "grow", "prune", "continuous", "missing", "oblique", "regression"),
    number=4,
    short=T("决策树", "Trees"),
    cover="lab=grow&step=last",
)
