"""Chapter 11: feature selection and sparse learning."""

from ui.kit import T
from ui.kit.core.chapter import Chapter

CHAPTER = Chapter(
    __name__,
    T("特征选择与稀疏学习", "Feature selection and sparse learning"),
    ("subsets", "lasso", "sparse_coding"),
    number=11,
    short=T("特征选择", "Selection"),
    cover="lab=lasso",
)
