"""Polynomial regression, whose degree sets how closely it follows its training set."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array, as_matrix
from ..core.estimator import Estimator
from .features import polynomial_features
from .regression import LinearRegression


class Polynomial(Estimator):
    """`LinearRegression`, kept as `line_`, on the powers of the first column. Other columns enter as they are."""

    def __init__(self, degree: int = 2, l2: float = 0) -> None:
        self.degree, self.l2 = degree, l2

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        X = as_matrix(X)
        self.columns_, self.line_ = X.shape[1], LinearRegression(self.l2).fit(self._features(X), y)
        return self

    def predict(self, X: ArrayLike) -> Array:
        return self.line_.predict(self._features(as_matrix(X, self.columns_)))

    def _features(self, X: Array) -> Array:
        return np.hstack([polynomial_features(X[:, 0], self.degree), X[:, 1:]])
