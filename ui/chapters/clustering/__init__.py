"""Chapter 9: clustering."""

from ui.kit import T
from ui.kit.core.chapter import Chapter

CHAPTER = Chapter(
    __name__,
    T("聚类", "Clustering"),
    ("distances", "kmeans", "lvq", "mixture", "dbscan", "agnes", "validity"),
    number=9,
    short=T("聚类", "Clustering"),
    cover="lab=kmeans&example=blobs",
)
