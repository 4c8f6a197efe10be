"""The bias-variance decomposition of the squared error (section 2.5)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array

ROUNDING = 1e-13  # Of powers of an x between −1 and 1.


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

    One QR factorisation serves every degree from 1 to `degree`, as each only adds a column. A set with too few
    distinct x for a degree gets the least weights that fit it, as from `LinearRegression`.
    """
    powers, asked = (places[..., None] ** np.arange(1, degree + 1) for places in (x, at))
    centre, level = powers.mean(axis=1, keepdims=True), y.mean(axis=1, keepdims=True)
    Q, R = np.linalg.qr(powers - centre)
    projections = Q.transpose(0, 2, 1) @ (y - level)[..., None]
    predictions = []
    for n in range(1, degree + 1):
        U, singular, V = np.linalg.svd(R[:, :n, :n], full_matrices=False)
        singular[singular < ROUNDING] = np.inf
        w = V.transpose(0, 2, 1) @ (U.transpose(0, 2, 1) @ projections[:, :n] / singular[..., None])
        predictions.append(w[..., 0] @ asked[:, :n].T + level - (centre[..., :n] @ w)[..., 0])
    return predictions
