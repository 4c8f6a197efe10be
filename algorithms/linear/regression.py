"""Least squares (section 3.2)."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array, as_matrix, one_per_row
from ..core.estimator import Estimator
from ..core.whitening import whiten


class LinearRegression(Estimator):
    """Minimises Σ(y − wᵀx − b)² + l2·‖w‖². Of many equally good w, it takes the shortest.

    After `fit`: `coef_`, `intercept_`, and `rank_`, which is below the number of columns if XᵀX is singular.
    """

    def __init__(self, l2: float = 0) -> None:
        self.l2 = l2

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        X = as_matrix(X)
        y = as_matrix(one_per_row(y, X))[:, 0]
        white = whiten(X, self.l2)
        self._x_mean, self._y_mean = white.mean, y.mean()
        X, y, basis = white.centred, y - self._y_mean, white.basis
        # Centring takes b out of the problem, and basis·basisᵀ stands for (XᵀX)⁻¹.
        w = basis @ (basis.T @ (X.T @ y))  # 3.11
        w += basis @ (basis.T @ (X.T @ (y - X @ w) - self.l2 * w))  # Once more, on what rounding left over.
        self.coef_, self.rank_ = w, basis.shape[1]
        self.intercept_ = float(self._y_mean - w @ self._x_mean)  # 3.8
        return self

    def predict(self, X: ArrayLike) -> Array:
        columns = np.subtract(as_matrix(X, len(self.coef_)).T, self._x_mean[:, None], order="C")
        return self.coef_ @ columns + self._y_mean


def ridge_path(X: Array, y: Array, penalties: Array) -> Array:
    """w for each positive l2, as rows, from one decomposition of X."""
    U, singular, V = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    return singular / (singular**2 + penalties[:, None]) * (U.T @ (y - y.mean())) @ V


def largest_rate(x: Array) -> float:
    """Gradient descent on a line diverges above this learning rate: 2 over the greatest curvature of E."""
    return float(1 / np.linalg.eigvalsh(np.array([[x @ x, x.sum()], [x.sum(), len(x)]]))[-1])


def descend_line(x: Array, y: Array, start: tuple[float, float], rate: float, steps: int) -> Array:
    """Gradient descent on E(w, b) = Σ(y − wx − b)², as rows of (w, b, ∂E/∂w, ∂E/∂b). It stops if it blows up."""
    m, sum_x, sum_xx, sum_y, sum_xy = map(float, (len(x), x.sum(), x @ x, y.sum(), x @ y))
    w, b = start
    path: list[tuple[float, ...]] = []
    while len(path) <= steps:
        dw = 2 * (w * sum_xx - sum_xy + b * sum_x)  # 3.5
        db = 2 * (m * b - sum_y + w * sum_x)  # 3.6
        path.append((w, b, dw, db))
        if abs(dw) + abs(db) > 100 * (abs(path[0][2]) + abs(path[0][3])):
            break
        w, b = w - rate * dw, b - rate * db
    return np.array(path)
