"""A reduction and a learner as one, so that cross-validation fits both on the training rows alone."""

from collections.abc import Callable
from inspect import signature
from typing import Any, Self

from numpy.typing import ArrayLike

from ..core.base import Array
from ..core.estimator import Estimator


class Chained(Estimator):
    """`reducer()` makes something with `transform`, such as PCA or Relief, and `make()` the classifier behind it."""

    def __init__(self, reducer: Callable[[], Any], make: Callable[[], Any]) -> None:
        self.reducer, self.make = reducer, make

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        first = self.reducer()
        self.reducer_ = first.fit(X, y) if "y" in signature(first.fit).parameters else first.fit(X)
        self.model_ = self.make().fit(self.reducer_.transform(X), y)
        self.classes_ = self.model_.classes_
        return self

    def predict(self, X: ArrayLike) -> Array:
        return self.model_.predict(self.reducer_.transform(X))

    def predict_proba(self, X: ArrayLike) -> Array:
        return self.model_.predict_proba(self.reducer_.transform(X))
