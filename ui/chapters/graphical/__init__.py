"""Chapter 14: probabilistic graphical models."""

from ui.kit import T
from ui.kit.core.chapter import Chapter

CHAPTER = Chapter(
    __name__,
    T("概率图模型", "Probabilistic graphical models"),
    ("hmm", "inference", "mcmc"),
    number=14,
    short=T("概率图模型", "Graphical"),
    cover="lab=hmm&method=viterbi",
)
