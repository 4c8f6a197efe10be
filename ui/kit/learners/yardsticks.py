"""Learners that ignore the attributes, for others to beat."""

from algorithms.evaluation.baselines import Majority, Mean

from ..core.text import T
from .base import Learner

MAJORITY = Learner(
    "majority", T("总猜多数类", "Always the majority"), Majority, mixed=True, twin=lambda: "dummy.DummyClassifier()"
)


MEAN = Learner(
    "mean", T("总猜均值", "Always the mean"), Mean, regression=True, mixed=True, twin=lambda: "dummy.DummyRegressor()"
)
