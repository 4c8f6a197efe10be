"""A table's rows as arrays, and the ways to take some of them."""

import hashlib
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .roles import Role, Table, is_coded, is_numeric, labels

Array = NDArray[Any]
UNLABELLED = -1


@dataclass(frozen=True)
class Attribute:
    name: str
    values: tuple[str, ...] | None = None  # None for a number
    ordered: bool = False


@dataclass(frozen=True, eq=False)
class Samples:
    """Rows for a learner.

    `cells` (m, d) holds numbers as they are, categories as indices into their attribute's values,
    and NaN where a cell is missing. `y` holds indices into `classes` (of two classes, 1 is the
    positive one), or for regression, where `classes` is empty, the numbers to predict. Only labs that ask for
    unlabelled rows get them, with a `y` of `UNLABELLED`.
    """

    cells: Array
    y: Array
    ids: Array  # Row numbers in the table, from 1.
    attributes: tuple[Attribute, ...]
    target: str
    classes: tuple[str, ...]
    styles: tuple[int, ...]  # Each class's place in the palette.
    key: str
    standardise: bool = False

    def __len__(self) -> int:
        return len(self.y)

    @property
    def names(self) -> list[str]:
        return [attribute.name for attribute in self.attributes]

    @property
    def labels(self) -> Array:
        """Each row's class by name, or None."""
        return np.array([*self.classes, None], dtype=object)[self.y]

    @property
    def X(self) -> Array:
        """The mixed table that trees and naive Bayes take: floats, strings, and None or NaN if missing."""
        if all(attribute.values is None for attribute in self.attributes):
            return self.cells
        X = self.cells.astype(object)
        for j, attribute in enumerate(self.attributes):
            if attribute.values is not None:
                codes = np.nan_to_num(self.cells[:, j], nan=-1).astype(int)
                X[:, j] = np.array([*attribute.values, None], dtype=object)[codes]
        return X

    def take(self, rows: Array) -> Self:
        """The rows at these positions, or under this mask."""
        rows = np.arange(len(self))[rows]
        key = hashlib.sha256(self.key.encode() + rows.tobytes()).hexdigest()
        return replace(self, cells=self.cells[rows], y=self.y[rows], ids=self.ids[rows], key=key)

    def columns(self, positions: list[int]) -> Self:
        attributes = tuple(self.attributes[j] for j in positions)
        return replace(self, cells=self.cells[:, positions], attributes=attributes, key=f"{self.key}{positions}")

    def choose(self, count: int, seed: int = 0, *, keep_every_class: bool = False) -> Array:
        """A mask of `count` random rows, stratified if there are classes."""
        rng = np.random.default_rng(seed)
        priority = rng.random(len(self))
        for k in range(len(self.classes)):
            rows = rng.permutation(np.flatnonzero(self.y == k))
            priority[rows] = (np.arange(len(rows)) + 0.5) / max(len(rows), 1)
            if keep_every_class:
                priority[rows[:1]] = 0
        mask = np.zeros(len(self), dtype=bool)
        mask[np.argsort(priority, kind="stable")[:count]] = True
        return mask


def read_attribute(table: Table, name: str, *, coded_as_categories: bool) -> tuple[Attribute, Array]:
    """A column's description and its cells. Unordered words keep their order of first appearance."""
    column, role = table.frame[name], table.roles[name]
    if role == Role.NUMBER and not (coded_as_categories and is_coded(column)):
        numbers = column.to_numpy(dtype=float, na_value=np.nan)
        return Attribute(name), np.where(np.isfinite(numbers), numbers, np.nan)
    named = labels(column)
    values = table.orders[name] if role == Role.ORDERED else named.dropna().unique().tolist()
    if role != Role.ORDERED and is_numeric(column):
        values = sorted(values, key=float)
    codes = pd.Index(values).get_indexer(pd.Index(named))
    return Attribute(name, tuple(values), role == Role.ORDERED), np.where(codes < 0, np.nan, codes)
