"""Chapter 3: linear models."""

from ui.kit import T
from ui.kit.core.chapter import Chapter

CHAPTER = Chapter(
    __name__,
    T("线性模型", "Linear models"),
    ("least_squares", "multivariate", "log_linear", "logistic", "lda", "multiclass", "imbalance", "scaling"),
    number=3,
    short=T("线性模型", "Linear"),
    cover="lab=lda",
)
