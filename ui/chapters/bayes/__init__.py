"""Chapter 7: Bayes classifiers."""

from ui.kit import T
from ui.kit.core.chapter import Chapter

CHAPTER = Chapter(
    __name__,
    T("贝叶斯分类器", "Bayes classifiers"),
    ("risk", "mle", "naive", "generative", "semi_naive", "network", "em"),
    number=7,
    short=T("贝叶斯", "Bayes"),
    cover="lab=generative",
)
