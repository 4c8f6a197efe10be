"""A mixed table as a matrix of numbers, by rules learned from the training rows alone."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array
from ..core.estimator import Estimator
from ..core.tables import as_table, categorical_columns, encode, find_values

FILLS, ENCODINGS, SCALINGS = ("mean", "median"), ("one-hot", "ordinal"), ("z-score", "min-max", "none")


class Preparation(Estimator):
    """Numbers are filled and scaled. Categories are filled with the commonest value, and encoded in sorted order.

    A value that training never saw is 0 in every one-hot column, and −1 as an ordinal.
    """

    def __init__(self, fill: str = "mean", encoding: str = "one-hot", scaling: str = "z-score") -> None:
        if fill not in FILLS or encoding not in ENCODINGS or scaling not in SCALINGS:
            raise ValueError(f"fill is one of {FILLS}, encoding one of {ENCODINGS}, and scaling one of {SCALINGS}")
        self.fill, self.encoding, self.scaling = fill, encoding, scaling

    def fit(self, X: ArrayLike) -> Self:
        self.fit_transform(X)
        return self

    def fit_transform(self, X: ArrayLike) -> Array:
        if not len(table := as_table(X)):
            raise ValueError("X must have a row")
        found = find_values(table, categorical=categorical_columns(X))
        self.values_ = [values and tuple(sorted(values, key=str)) for values in found]
        cells = encode(table, self.values_)
        self.fill_ = np.array([self._typical(column, values is None) for column, values in zip(cells, self.values_)])
        filled, numeric = self._filled(cells), np.array([values is None for values in self.values_])
        self.shift_, self.scale_ = np.zeros(len(cells)), np.ones(len(cells))
        if self.scaling != "none":
            shift, scale = (
                (filled.mean(1), filled.std(1)) if self.scaling == "z-score" else (filled.min(1), np.ptp(filled, 1))
            )
            self.shift_, self.scale_ = shift * numeric, np.where(numeric & (np.ptp(filled, 1) > 0), scale, 1)
        return self._matrix(cells)

    def transform(self, X: ArrayLike) -> Array:
        return self._matrix(encode(as_table(X), self.values_))

    def names(self, columns: Sequence[str]) -> list[str]:
        """The matrix's columns, from the table's."""
        spread = self.encoding == "one-hot"
        each = (
            [f"{name}={v}" for v in values] if values and spread else [name]
            for name, values in zip(columns, self.values_)
        )
        return [name for names in each for name in names]

    def _typical(self, column: Array, numeric: bool) -> float:
        if not len(known := column[~np.isnan(column)]):
            return 0.0
        if numeric:
            return float(known.mean() if self.fill == "mean" else np.median(known))
        return float(np.bincount(known.astype(int)).argmax())

    def _filled(self, cells: Array) -> Array:
        return np.where(np.isnan(cells), self.fill_[:, None], cells)

    def _matrix(self, cells: Array) -> Array:
        scaled = (self._filled(cells) - self.shift_[:, None]) / self.scale_[:, None]
        spread = self.encoding == "one-hot"
        blocks = [
            column == np.arange(len(values))[:, None] if values and spread else column[None]
            for column, values in zip(scaled, self.values_)
        ]
        return np.vstack(blocks, dtype=float).T
