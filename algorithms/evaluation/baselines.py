"""The plainest learners: yardsticks, and members for ensembles."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array, as_matrix
from ..core.estimator import Estimator


class Majority(Estimator):
    """Always the commonest training class; of equals, the first."""

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        self.classes_, counts = np.unique(np.asarray(y), return_counts=True)
        self.shares_ = counts / counts.sum()
        return self

    def predict(self, X: ArrayLike) -> Array:
        return np.repeat(self.classes_[[self.shares_.argmax()]], len(np.asarray(X)))

    def predict_proba(self, X: ArrayLike) -> Array:
        return np.tile(self.shares_, (len(np.asarray(X)), 1))


class Mean(Estimator):
    """Always the mean of the training targets."""

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        self.mean_ = float(np.mean(np.asarray(y, dtype=float)))
        return self

    def predict(self, X: ArrayLike) -> Array:
        return np.full(len(np.asarray(X)), self.mean_)


class NearestNeighbour(Estimator):
    """The target of the closest training row. On one column this is also a fully grown regression tree."""

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        self.X_, self.y_ = as_matrix(X), np.asarray(y)
        return self

    def predict(self, X: ArrayLike) -> Array:
        centre = self.X_.mean(axis=0)
        known, asked = self.X_ - centre, as_matrix(X) - centre
        return self.y_[((known**2).sum(axis=1) / 2 - asked @ known.T).argmin(axis=1)]


class Stump(Estimator):
    """A regression tree with one cut: the one that removes the most squared error."""

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        X, y = as_matrix(X), np.asarray(y, dtype=float)
        m, mean = len(y), y.mean()
        self.column_, self.cut_, self.low_, self.high_ = 0, np.inf, mean, mean
        order = X.argsort(axis=0)
        values = np.sort(X, axis=0)
        sums, below = (y - mean)[order].cumsum(axis=0)[:-1], np.arange(1, m)[:, None]
        gain = sums**2 / (below * (m - below)) * (values[1:] > values[:-1])
        if gain.any():
            i, j = divmod(int(gain.argmax()), X.shape[1])
            self.column_, self.cut_ = j, (values[i, j] + values[i + 1, j]) / 2
            self.low_, self.high_ = mean + sums[i, j] / (i + 1), mean - sums[i, j] / (m - i - 1)
        return self

    def predict(self, X: ArrayLike) -> Array:
        return np.where(as_matrix(X)[:, self.column_] <= self.cut_, self.low_, self.high_)
