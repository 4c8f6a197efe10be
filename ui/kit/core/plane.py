"""Samples in the plane, as labs fit and draw them."""

import math
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from algorithms.core.base import Array
from datasets.samples import Attribute, Samples

from .cache import digest


@dataclass(frozen=True, eq=False)
class Points:
    """`raw` (m, 2) is in the user's units, for drawing; `X` is what the model sees.

    `y` indexes `classes`. For regression there are no classes, and the second column is the target.
    Nor are there any in a table without a class.
    """

    raw: Array
    y: Array
    ids: Array
    attributes: tuple[Attribute, ...]
    target: str
    classes: tuple[str, ...]
    styles: tuple[int, ...]
    center: Array
    scale: Array
    bounds: Array  # [[x from, x to], [y from, y to]], in the user's units.
    equal: bool
    scope: str  # Changes with the table and its columns, but not with edits: for `per=`.
    key: str
    last_row: float = math.inf  # Points with higher ids were added by the user.

    def __len__(self) -> int:
        return len(self.y)

    @property
    def X(self) -> Array:
        return self.to_model(self.raw)

    @property
    def names(self) -> list[str]:
        return [attribute.name for attribute in self.attributes]

    @property
    def standardised(self) -> bool:
        return bool(self.center.any() or (self.scale != 1).any())

    def to_model(self, raw: Array) -> Array:
        return (raw - self.center) / self.scale

    def to_raw(self, X: Array) -> Array:
        return X * self.scale + self.center

    def mesh(self, n: int = 80) -> Array:
        """An n × n grid over the plot as (n², 2) model inputs. `regions`, `shade` and `contour` draw values on it."""
        xs, ys = np.meshgrid(*(np.linspace(low, high, n) for low, high in self.bounds))
        return self.to_model(np.column_stack([xs.ravel(), ys.ravel()]))

    def take(self, rows: Array) -> Self:
        return replace(self, raw=self.raw[rows], y=self.y[rows], ids=self.ids[rows], key=digest(self.key, rows))

    def as_samples(self) -> Samples:
        """`X` and `y` for a learner, or to `choose` rows from."""
        attributes = tuple(Attribute(name) for name in self.names)
        return Samples(self.X, self.y, self.ids, attributes, self.target, self.classes, self.styles, self.key)
