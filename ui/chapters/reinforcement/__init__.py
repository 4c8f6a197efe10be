"""Chapter 16: reinforcement learning."""

from ui.kit import T
from ui.kit.core.chapter import Chapter

CHAPTER = Chapter(
    __name__,
    T("强化学习", "Reinforcement learning"),
    ("bandit", "planning", "q_learning"),
    number=16,
    short=T("强化学习", "RL"),
    cover="lab=q-learning",
)
