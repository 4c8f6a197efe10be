"""AGNES (section 9.6, figure 9.11)."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array, as_count, as_matrix
from ..core.distances import TIE, distance_matrix
from ..core.estimator import Estimator
from .checks import as_points

LINKAGES: dict[str, Callable[[Array], float]] = {"min": np.min, "max": np.max, "avg": np.mean}  # 9.41–9.43


class Merge(NamedTuple):
    """A cluster is known by its first row, so the union goes on as `kept`."""

    kept: int
    joined: int
    height: float


class AGNES(Estimator):
    """Clusters are numbered by their first rows. It holds an m × m matrix."""

    def __init__(self, k: int, linkage: str = "max") -> None:
        self.k, self.linkage = k, linkage

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        points, k = as_points(X), as_count("k", self.k)
        self.merges_ = merge_all(distance_matrix(points), self.linkage)
        self.heights_ = np.array([merge.height for merge in self.merges_])
        self.labels_ = labels_after(self.merges_, max(len(points) - k, 0))
        return self


def agglomerate(distances: ArrayLike, linkage: str = "max") -> list[Merge]:
    """All m − 1 merges of a symmetric matrix. For similarities, negate the matrix and then the heights."""
    matrix = as_matrix(distances)
    if matrix.shape != matrix.T.shape or not np.allclose(matrix, matrix.T, rtol=TIE, atol=0):
        raise ValueError("the matrix must be square and symmetric")
    return merge_all(np.minimum(matrix, matrix.T), linkage)


def merge_all(M: Array, linkage: str) -> list[Merge]:
    """It overwrites M. Of equally close pairs, the first merges."""
    if linkage not in LINKAGES:
        raise ValueError(f"linkage must be one of {', '.join(LINKAGES)}, not {linkage!r}")
    np.fill_diagonal(M, np.inf)
    # A merge brings no cluster nearer, so `least` stays a floor on each row's least, and is raised only when asked.
    sizes, least, gone, merges = [1] * len(M), M.min(axis=1), np.zeros(len(M)), []

    def is_stale(i: int) -> bool:
        row, floor = M[i], least.item(i)
        row += gone
        least[i] = now = row.item(row.argmin())
        return now > floor

    for _ in range(len(M) - 1):
        while is_stale(closest := int(least.argmin())):
            pass
        height = least.item(closest)
        tied = height + TIE * abs(height)
        while (i := int((least <= tied).argmax())) != closest and is_stale(i):  # Line 12
            pass
        j = int((M[i] <= tied).argmax())
        merges.append(Merge(i, j, height))
        row = (np.maximum if linkage == "max" else np.minimum)(M[i], M[j])  # Lines 19–22
        if linkage == "avg":  # Rounding must not take a mean below its least term.
            row = np.maximum((sizes[i] * M[i] + sizes[j] * M[j]) / (sizes[i] + sizes[j]), row)
        row[i] = row[j] = gone[j] = least[j] = np.inf
        M[i] = M[:, i] = row
        sizes[i] += sizes[j]
        least[i] = row.item(row.argmin())
    return merges


def labels_after(merges: Sequence[Merge], count: int) -> Array:
    """The clusters once the first `count` of all the merges are made."""
    first = np.arange(len(merges) + 1)
    for kept, joined, _ in reversed(merges[:count]):
        first[joined] = first[kept]
    return np.unique(first, return_inverse=True)[1]


def between(distances: Array, clusters: Sequence[Array], linkage: str) -> Array:
    """The matrix of these clusters, from the definition. Its diagonal is NaN."""
    link = LINKAGES[linkage]
    return np.array([[np.nan if a is b else link(distances[np.ix_(a, b)]) for b in clusters] for a in clusters])
