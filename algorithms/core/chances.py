"""Tables whose rows are distributions."""

import numpy as np
from numpy.typing import ArrayLike

from .base import AlgorithmError, Array

SLACK = 1e-6


class NotADistributionError(AlgorithmError):
    def __init__(self, name: str, row: tuple[int, ...], total: float) -> None:
        where = f"{name}{list(row)}" if row else name
        super().__init__(f"{where} must hold probabilities that sum to 1; its sum is {total:.9g}")
        self.row, self.total = row, total


def as_distributions(table: ArrayLike, name: str) -> Array:
    """Floats that are at least 0, and sum to 1 along the last axis."""
    chances = np.asarray(table, dtype=float)
    totals = chances.sum(axis=-1)
    wrong = ~((np.abs(totals - 1) <= SLACK) & (chances >= 0).all(axis=-1))
    if wrong.any():
        row = tuple(np.argwhere(wrong)[0].tolist())
        raise NotADistributionError(name, row, float(totals[row]))
    return chances
