"""Chapter 10: dimensionality reduction and metric learning."""

from ui.kit import T
from ui.kit.core.chapter import Chapter

CHAPTER = Chapter(
    __name__,
    T("降维与度量学习", "Dimensionality reduction and metric learning"),
    ("knn", "pca", "manifold"),
    number=10,
    short=T("降维与度量", "Reduction"),
    cover="lab=pca&angle=10",
)
