"""Propositional rules for two classes (sections 15.2 and 15.3)."""

import math
from collections.abc import Iterable
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array, encode_classes, one_per_row
from ..core.bins import quantile_cuts
from ..core.estimator import Estimator
from ..core.tables import as_table, categorical_columns, encode, find_values
from .search import Body, after, cover, covers, prune

BINS = 8


class Literal(NamedTuple):
    column: int
    sign: str  # "=", "≤" or ">"
    value: Any


class SequentialCovering(Estimator):
    """Rules for the second class; a row that none covers gets the first. A missing cell satisfies no literal."""

    def __init__(self, beam: int = 1) -> None:
        self.beam = beam

    def fit(self, X: ArrayLike, y: ArrayLike, validation: tuple[ArrayLike, ArrayLike] | None = None) -> Self:
        """With `validation`, the rules are pruned on it."""
        if self.beam < 1:
            raise ValueError("beam must be at least 1")
        table = as_table(X)
        self.classes_, codes = encode_classes(y, exactly_two=True)
        self.values_ = find_values(table, categorical=categorical_columns(X))
        self.literals_ = [
            literal for j, column in enumerate(encode(table, self.values_)) for literal in self._literals(j, column)
        ]
        self.searches_ = cover(self.holds(table), codes == 1, self.beam)
        self.grown_ = [search.best.body for search in self.searches_ if search.kept]
        self.cuts_ = []
        if validation is not None:
            positive = one_per_row(validation[1], rows := self.holds(validation[0])) == self.classes_[1]
            self.cuts_ = prune(self.grown_, rows, positive)
        self.rules_ = [[self.literals_[i] for i in body] for body in after(self.grown_, self.cuts_).values()]
        return self

    def _literals(self, j: int, column: Array) -> list[Literal]:
        """A number is cut at values that occur, into up to `BINS` parts of about equal size."""
        if (values := self.values_[j]) is not None:
            return [Literal(j, "=", value) for value in values]
        known = np.sort(column[np.isfinite(column)])
        cuts = np.unique(known[known.searchsorted(quantile_cuts(known, BINS), "right") - 1])
        return [Literal(j, sign, cut) for cut in cuts.tolist() for sign in "≤>"]

    def holds(self, X: ArrayLike) -> Array:
        """(rows, literals): where each of `literals_` is true."""
        cells = encode(as_table(X), self.values_)
        true = np.empty((len(self.literals_), cells.shape[1]), dtype=bool)
        for i, (j, sign, value) in enumerate(self.literals_):
            if (values := self.values_[j]) is not None:
                true[i] = cells[j] == values.index(value)
            else:
                true[i] = cells[j] <= value if sign == "≤" else cells[j] > value
        return true.T

    def predict(self, X: ArrayLike) -> Array:
        return self.classes_[fires(self.holds(X), after(self.grown_, self.cuts_).values()).astype(int)]


def fires(holds: Array, rules: Iterable[Body]) -> Array:
    """The rows that some rule covers."""
    return np.any([np.zeros(len(holds), dtype=bool), *(covers(holds, body) for body in rules)], axis=0)


def likelihood_ratio(covered: tuple[int, int], total: tuple[int, int]) -> float:
    """CN2's statistic (15.2), from the (positive, negative) counts under a rule and in the whole set."""
    return 2 * sum(n * math.log2(n * sum(total) / (sum(covered) * m)) for n, m in zip(covered, total) if n)
