"""Chapter 6: support vector machines."""

from ui.kit import T
from ui.kit.core.chapter import Chapter

CHAPTER = Chapter(
    __name__,
    T("支持向量机", "Support vector machines"),
    ("margin", "dual", "kernels", "losses", "svr"),
    number=6,
    short=T("支持向量机", "SVM"),
    cover="lab=kernels",
)
