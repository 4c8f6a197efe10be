"""Chapter 8: ensembles."""

from ui.kit import T
from ui.kit.core.chapter import Chapter

CHAPTER = Chapter(
    __name__,
    T("集成学习", "Ensemble learning"),
    ("voting", "adaboost", "forest", "gradient_boosting", "diversity"),
    number=8,
    short=T("集成学习", "Ensembles"),
    cover="lab=adaboost&example=moons&rounds=30",
)
