"""Chapter 2: model evaluation and selection."""

from ui.kit import T
from ui.kit.core.chapter import Chapter

CHAPTER = Chapter(
    __name__,
    T("模型评估与选择", "Model evaluation"),
    ("overfitting", "splits", "confusion", "roc", "compare", "bias_variance", "arena"),
    number=2,
    short=T("模型评估", "Evaluation"),
    cover="lab=overfitting",
)
