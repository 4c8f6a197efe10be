"""What every estimator shares: array types, input checks and the errors they raise."""

from collections.abc import Sized
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]


class AlgorithmError(ValueError):
    """The data has no answer under this method. Subclasses carry the facts as attributes."""


class ClassCountError(AlgorithmError):
    def __init__(self, found: int) -> None:
        super().__init__(f"this method cannot work with {found} class(es)")
        self.found = found


class NotFiniteError(AlgorithmError):
    def __init__(self) -> None:
        super().__init__("the data holds NaN or infinity, or overflows")


def as_matrix(X: ArrayLike, columns: int | None = None) -> Array:
    """Samples as an (m, d) array of finite floats. A flat list is one column."""
    matrix = np.asarray(X, dtype=float)
    if not np.isfinite(matrix).all():
        raise NotFiniteError
    return with_columns(matrix, columns)


def with_columns(table: Array, columns: int | None = None) -> Array:
    """A model that has been fitted passes its `columns`, or broadcasting would answer for the wrong shape."""
    table = table[:, None] if table.ndim == 1 else table
    if table.ndim != 2 or columns not in (None, table.shape[1]):
        raise ValueError(f"X must have a row per sample, in shape (m, {columns or 'd'}), not {table.shape}")
    return table


def as_count(name: str, value: float) -> int:
    if not value >= 1 or value % 1:
        raise ValueError(f"{name} must be a whole number of at least 1, not {value!r}")
    return int(value)


def one_per_row(y: ArrayLike, X: Sized) -> Array:
    """Targets as a flat array. A single column will do."""
    targets = np.asarray(y)
    if not len(X) or targets.shape not in ((len(X),), (len(X), 1)):
        raise ValueError(f"X and y must have the same rows, and at least one: X has {len(X)}, y is {targets.shape}")
    targets = targets.reshape(len(X))
    if any(map(is_missing, set(targets))) if targets.dtype == object else (targets != targets).any():
        raise AlgorithmError("y has missing values: leave those rows out")
    return targets


def is_missing(cell: Any) -> bool:
    same = cell == cell  # Not true of NaN, nor of pandas' NA.
    return cell is None or not (same is True or same is np.True_)


def encode_classes(y: ArrayLike, *, exactly_two: bool = False) -> tuple[Array, Array]:
    """The sorted classes, and each sample's index among them."""
    classes, codes = np.unique(np.asarray(y), return_inverse=True)
    if len(classes) < 2 or (exactly_two and len(classes) > 2):
        raise ClassCountError(len(classes))
    return classes, codes
