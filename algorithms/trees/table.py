"""A mixed table as a tree reads it, and its samples spread over the nodes of one level."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array, NotFiniteError, is_missing, with_columns

Values = tuple[Any, ...] | None  # A discrete attribute's values; None for a continuous one.


def as_table(X: ArrayLike) -> Array:
    """Samples as (m, d). Numbers in a list stay numbers beside strings."""
    table = np.asarray(X.astype(object) if categorical_columns(X) else X)  # type: ignore[union-attr]
    if table.dtype.kind not in "fiuO":
        table = np.asarray(X, dtype=object)
    return with_columns(table)


def categorical_columns(X: Any) -> list[int]:
    """Those that pandas declares to be categories, even if their values are numbers."""
    kinds = X.dtypes if hasattr(X, "columns") else [getattr(X, "dtype", None)]
    return [j for j, kind in enumerate(kinds) if getattr(kind, "name", "") == "category"]


def find_values(*tables: Array, categorical: Sequence[int] = ()) -> list[Values]:
    """Each column's values in order of first appearance, unless they are all numbers."""
    if all(table.dtype != object for table in tables):
        return [None] * tables[0].shape[1]
    found: list[Values] = []
    for j, column in enumerate(np.concatenate(tables).T.tolist()):
        known = tuple(cell for cell in dict.fromkeys(column) if not is_missing(cell))
        numeric = all(issubclass(kind, Real) and kind is not bool for kind in set(map(type, known)))
        found.append(None if numeric and j not in categorical else known)
    return found


def cut_text(cut: float, ascending: Array) -> str:
    """A cut in six digits, or as many more as keep each of these sorted values on its side."""
    place = ascending.searchsorted(cut)
    nearest = np.nanmin(np.abs(ascending[max(place - 1, 0) : place + 1] - cut), initial=np.inf)
    slack = max(nearest / 2, 2 * np.spacing(abs(cut)))
    fewest = max(6, len(f"{abs(cut):.0f}")) if abs(cut) < 1e15 else 6
    return next(text for digits in range(fewest, 18) if abs(float(text := f"{cut:.{digits}g}") - cut) < slack)


def encode(table: Array, values: Sequence[Values]) -> Array:
    """(d, m) floats: numbers as they are, values by index (−1 if never seen), NaN if missing."""
    table = with_columns(table, len(values))
    if table.dtype != object and all(known is None for known in values):
        return np.ascontiguousarray(table.T, dtype=float)
    cells = np.empty(table.shape[::-1])
    for j, (column, known) in enumerate(zip(table.T.tolist(), values)):
        index = {value: v for v, value in enumerate(known or ())}
        code = {
            cell: np.nan if is_missing(cell) else cell if known is None else index.get(cell, -1) for cell in set(column)
        }
        cells[j] = [code[cell] for cell in column]
    return cells


class Ranking(NamedTuple):
    """The continuous columns in order."""

    ascending: Array  # (columns, m + 1), ending in NaN.
    offsets: Array  # Where each column starts in it.
    ranks: Array  # Each sample's place. Equal numbers share one, and a missing number's is m.
    repeats: bool


@dataclass(frozen=True, eq=False)
class Table:
    cells: Array  # (d, m), from `encode`.
    values: Sequence[Values]
    y: Array  # Indices of classes.
    class_count: int

    def __post_init__(self) -> None:
        if np.isinf(self.cells).any():
            raise NotFiniteError

    @cached_property
    def continuous(self) -> Array:
        return np.array([values is None for values in self.values])

    @cached_property
    def only_numbers(self) -> bool:
        return bool(self.continuous.all())

    @cached_property
    def complete(self) -> bool:
        return not np.isnan(self.cells).any()

    @cached_property
    def ranked(self) -> Ranking:
        numbers = self.cells[self.continuous]
        count, m = numbers.shape
        column = np.arange(count)[:, None]
        order = numbers.argsort(axis=1) + column * m
        ascending = np.full((count, m + 1), np.nan)
        ascending[:, :m] = numbers.take(order)
        same = ascending[:, 1:] == ascending[:, :-1]
        places = np.arange(m, dtype=np.int32)
        if repeats := bool(same.any()):
            places = np.maximum.accumulate(np.where(np.roll(same, 1, axis=1), 0, places), axis=1)
        ranks = np.empty((count, m), dtype=np.int32)
        ranks.ravel()[order] = places
        if not self.complete:
            ranks[np.isnan(numbers)] = m
        return Ranking(ascending, column * (m + 1), ranks, repeats)

    def cut_text(self, attribute: int, cut: float) -> str:
        return cut_text(cut, self.ranked.ascending[self.continuous[:attribute].sum()])

    @cached_property
    def class_bits(self) -> int:
        return (self.class_count - 1).bit_length()

    @cached_property
    def ranks_and_classes(self) -> Array:
        """Each rank with its sample's class in the low bits."""
        kind: Any = np.int32 if len(self.y).bit_length() + self.class_bits < 32 else np.int64
        return (self.ranked.ranks.astype(kind) << self.class_bits) + self.y.astype(kind)


class Level(NamedTuple):
    """Sample `rows[i]` is in node `nodes[i]` with weight `weights[i]`, or whole if there are no weights.

    A sample that lacked an attribute higher up is in several nodes.
    """

    rows: Array
    nodes: Array
    weights: Array | None

    @classmethod
    def at_root(cls, m: int, *, weighted: bool) -> "Level":
        return cls(np.arange(m), np.zeros(m, dtype=np.intp), np.ones(m) if weighted else None)

    def where(self, keep: Array) -> "Level":
        return Level(self.rows[keep], self.nodes[keep], None if self.weights is None else self.weights[keep])

    def class_counts(self, table: Table, node_count: int) -> Array:
        """(classes, nodes)."""
        slots = table.y[self.rows] * node_count + self.nodes
        return np.bincount(slots, self.weights, table.class_count * node_count).reshape(-1, node_count)

    def descend(self, branches: Array, first: Array, widths: Array, shares: Array) -> "Level":
        """The next level. With a branch of NaN, a sample enters all its node's children, weighted by r̃ᵥ."""
        assert self.weights is not None
        missing = np.isnan(branches)
        copies = np.where(missing, widths[self.nodes], 1)
        source = np.repeat(np.arange(len(copies)), copies)
        missing, nth = missing[source], np.arange(len(source)) - (copies.cumsum() - copies)[source]
        children = first[self.nodes[source]] + np.where(missing, nth, branches[source]).astype(np.intp)
        weights = self.weights[source] * np.where(missing, shares[children], 1)
        return Level(self.rows[source], children, weights).where(weights > 0)
