"""The learners that labs offer for comparison. Each chapter lists its own in a file here."""

from ui.chapters.bayes import learners as bayes
from ui.chapters.linear import learners as linear
from ui.chapters.neural import learners as neural
from ui.chapters.svm import learners as svm
from ui.chapters.trees import learners as trees

from ..core.text import T, Text
from ..inputs.controls import choice
from .base import Fitted, Learner, fit

__all__ = ["Fitted", "Learner", "choose", "fit", "offered"]

ALL = (*linear.LEARNERS, *trees.LEARNERS, *neural.LEARNERS, *svm.LEARNERS, *bayes.LEARNERS)


def offered(*, regression: bool = False) -> dict[str, Learner]:
    return {learner.id: learner for learner in ALL if learner.regression == regression}


def choose(
    key: str = "learner", label: Text = T("学习器", "Learner"), default: str | None = None, *, regression: bool = False
) -> Learner:
    learners = offered(regression=regression)
    return learners[choice(key, label, {id: learner.title for id, learner in learners.items()}, default)]
