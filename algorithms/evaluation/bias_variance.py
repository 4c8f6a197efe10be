"""The bias-variance decomposition of the squared error (section 2.5)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array


@dataclass(frozen=True)
class Decomposition:
    bias2: float
    variance: float
    noise: float
    error: float  # Measured on the labels, and not summed from the other three.


def decompose(predictions: ArrayLike, labels: ArrayLike, truth: ArrayLike | None = None) -> Decomposition:
    """`predictions` has a row for each training set and a column for each test sample.

    Without the `truth`, the noise cannot be told from the bias and is counted in it.
    """
    f, y_D = np.asarray(predictions, dtype=float), np.asarray(labels, dtype=float)
    y = y_D if truth is None else np.asarray(truth, dtype=float)
    expected = f.mean(axis=0)  # 2.37
    return Decomposition(
        variance=float(np.mean((f - expected) ** 2)),  # 2.38
        noise=float(np.mean((y_D - y) ** 2)),  # 2.39
        bias2=float(np.mean((expected - y) ** 2)),  # 2.40
        error=float(np.mean((f - y_D) ** 2)),
    )


def polynomial_predictions(x: Array, y: Array, at: Array, degree: int) -> list[Array]:
    """What least squares predicts `at` some places, for many training sets (the rows of `x` and `y`) at once.

    One QR factorisation serves every degree from 1 to `degree`, as each only adds a column. The list stops
    before the first degree that some set has too few distinct x to determine.
    """
    Q, R = np.linalg.qr(x[..., None] ** np.arange(degree + 1))
    pivots = np.abs(np.diagonal(R, axis1=1, axis2=2)).min(axis=0)
    determined = int(np.cumprod(pivots > 1e-4).sum())
    projections = Q.transpose(0, 2, 1) @ y[..., None]
    powers = np.vander(at, determined, increasing=True).T
    return [np.linalg.solve(R[:, :n, :n], projections[:, :n])[..., 0] @ powers[:n] for n in range(2, determined + 1)]
