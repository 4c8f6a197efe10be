"""Ensembles for regression. `make` builds a fresh member, as a class such as `Stump` does."""

from collections.abc import Callable, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array, as_matrix
from ..core.estimator import Estimator
from ..evaluation.splits import bootstrap, k_fold
from ..linear.regression import LinearRegression

Maker = Callable[[], Any]


class Bagging(Estimator):
    """The mean of members trained on bootstrap samples, which lowers the variance."""

    def __init__(self, make: Maker, members: int = 20, seed: int = 0) -> None:
        self.make, self.members, self.seed = make, members, seed

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        X, y = as_matrix(X), np.asarray(y, dtype=float)
        self.members_ = [self.make().fit(X[rows], y[rows]) for rows, _ in bootstrap(len(y), self.members, self.seed)]
        return self

    def predict(self, X: ArrayLike) -> Array:
        return np.mean([member.predict(X) for member in self.members_], axis=0)


class Boosting(Estimator):
    """Each member learns what those before it left over, which lowers the bias."""

    def __init__(self, make: Maker, members: int = 20, learning_rate: float = 0.5) -> None:
        self.make, self.members, self.learning_rate = make, members, learning_rate

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        X, y = as_matrix(X), np.asarray(y, dtype=float)
        self.start_, self.members_ = float(y.mean()), []
        residuals = y - self.start_
        for _ in range(self.members):
            self.members_.append(self.make().fit(X, residuals))
            residuals = residuals - self.learning_rate * self.members_[-1].predict(X)
        return self

    def predict(self, X: ArrayLike) -> Array:
        return self.start_ + self.learning_rate * np.sum([member.predict(X) for member in self.members_], axis=0)


class Stacking(Estimator):
    """A ridge regression weighs the members, from their predictions for rows that they did not train on.

    `l2` is in units of the target's variance, so that the weights do not depend on the target's scale.
    """

    def __init__(self, makers: Sequence[Maker], folds: int = 5, l2: float = 0, seed: int = 0) -> None:
        self.makers, self.folds, self.l2, self.seed = makers, folds, l2, seed

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        X, y = as_matrix(X), np.asarray(y, dtype=float)
        held_out = np.empty((len(y), len(self.makers)))
        for train, test in k_fold(len(y), min(self.folds, len(y)), seed=self.seed):
            for j, make in enumerate(self.makers):
                held_out[test, j] = make().fit(X[train], y[train]).predict(X[test])
        self.combiner_ = LinearRegression(self.l2 * y.var()).fit(held_out, y)
        self.members_ = [make().fit(X, y) for make in self.makers]
        return self

    def predict(self, X: ArrayLike) -> Array:
        return self.combiner_.predict(np.column_stack([member.predict(X) for member in self.members_]))
