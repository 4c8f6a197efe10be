"""What the methods that select attributes share."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import AlgorithmError, Array
from ..core.distances import squared_distances
from ..core.estimator import Estimator
from ..core.tables import as_table, categorical_columns, encode, find_values


class Selector(Estimator):
    """After `fit`, `selected_` holds the columns kept, in rising order."""

    selected_: Array

    def transform(self, X: ArrayLike) -> Array:
        return as_table(X)[:, self.selected_]


@dataclass(frozen=True)
class Cells:
    """A mixed table (m, d): numbers as they are, and categories by index."""

    values: Array
    discrete: Array  # A mask of the columns.

    @classmethod
    def of(cls, X: ArrayLike) -> Self:
        found = find_values(table := as_table(X), categorical=categorical_columns(X))
        if not np.isfinite(values := encode(table, found).T).all():
            raise AlgorithmError("X has missing or infinite cells: fill them in first")
        return cls(values, np.array([each is not None for each in found]))

    def scaled(self, rows: Array | slice = slice(None)) -> Self:
        """With each column of numbers spanning 1 over these rows."""
        span = np.where(self.discrete, 0, np.ptp(self.values[rows], axis=0))
        return type(self)((self.values - self.values.min(axis=0)) / np.where(span > 0, span, 1), self.discrete)

    def columns(self, kept: Array) -> Self:
        return type(self)(self.values[:, kept], self.discrete[kept])

    def diff(self, a: ArrayLike, b: ArrayLike) -> Array:
        """The diff of eq. 11.3 between rows, for each attribute: 0 or 1 for a category, and the gap for a number."""
        gaps = np.abs(self.values[np.asarray(a)] - self.values[np.asarray(b)])
        return np.where(self.discrete, gaps > 0, gaps)

    def squares(self, rows: Array) -> Array:
        """Σ diff² from each of these rows to every row. A row is infinitely far from itself."""
        numbers = self.values[:, ~self.discrete] if self.discrete.any() else self.values
        found = squared_distances(numbers[rows], numbers)
        for column in self.values.T[self.discrete]:
            found += column[rows, None] != column
        found[np.arange(len(rows)), rows] = np.inf
        return found
