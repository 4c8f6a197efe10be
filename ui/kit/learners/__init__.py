"""The learners that labs offer for comparison. Each chapter lists its own in its `learners.py`."""

from ..core.chapter import chapters
from ..core.text import T, Text
from ..inputs.controls import choice
from .base import Fitted, Learner, fit

__all__ = ["Fitted", "Learner", "choose", "fit", "offered"]


def offered(*, regression: bool = False) -> dict[str, Learner]:
    every = (learner for chapter in chapters().values() for learner in chapter.learners)
    return {learner.id: learner for learner in every if learner.regression == regression}


def choose(
    key: str = "learner", label: Text = T("学习器", "Learner"), default: str | None = None, *, regression: bool = False
) -> Learner:
    learners = offered(regression=regression)
    return learners[choice(key, label, {id: learner.title for id, learner in learners.items()}, default)]
