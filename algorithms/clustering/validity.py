"""Validity indices (section 9.2). One that has no value, being 0/0, is NaN."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array, one_per_row
from ..core.distances import blocks, distance_matrix
from .checks import as_points


class PairCounts(NamedTuple):
    """Pairs together in both groupings, in the clustering only, in the reference only, and in neither (9.1–9.4)."""

    a: int
    b: int
    c: int
    d: int

    @property
    def jaccard(self) -> float:
        return _share(self.a, self.a + self.b + self.c)  # 9.5

    @property
    def fowlkes_mallows(self) -> float:
        return math.sqrt(_share(self.a, self.a + self.b) * _share(self.a, self.a + self.c))  # 9.6

    @property
    def rand(self) -> float:
        return _share(self.a + self.d, sum(self))  # 9.7


def pair_counts(labels: ArrayLike, reference: ArrayLike) -> PairCounts:
    ours = np.unique(np.asarray(labels), return_inverse=True)[1]
    theirs = np.unique(one_per_row(reference, ours), return_inverse=True)[1]
    a = _together(ours * len(ours) + theirs)
    b, c = _together(ours) - a, _together(theirs) - a
    return PairCounts(a, b, c, math.comb(len(ours), 2) - a - b - c)


def _together(codes: Array) -> int:
    sizes = np.unique(codes, return_counts=True)[1]
    return int((sizes * (sizes - 1) // 2).sum())


def _share(part: float, whole: float) -> float:
    return part / whole if whole else math.nan


class Internal(NamedTuple):
    """By cluster, in the order of the sorted labels."""

    averages: Array  # avg(C), over pairs of samples (9.8)
    diameters: Array  # 9.9
    closest: Array  # (k, k): d_min (9.10)
    centre_gaps: Array  # (k, k): d_cen (9.11)
    silhouettes: Array  # By sample. It is 0 in a cluster of one.

    @property
    def ratios(self) -> Array:
        """(avg(Cᵢ) + avg(Cⱼ)) / d_cen, with 0 on the diagonal."""
        with np.errstate(divide="ignore", invalid="ignore"):
            ratios = np.add.outer(self.averages, self.averages) / self.centre_gaps
        np.fill_diagonal(ratios, 0)
        return ratios

    @property
    def davies_bouldin(self) -> float:
        return float(self.ratios.max(axis=1).mean()) if len(self.averages) > 1 else math.nan  # 9.12

    @property
    def separation(self) -> float:
        others = self.closest[~np.eye(len(self.closest), dtype=bool)]
        return float(others.min()) if len(others) else math.nan

    @property
    def dunn(self) -> float:
        with np.errstate(divide="ignore", invalid="ignore"):
            return float(self.separation / self.diameters.max())  # 9.13

    @property
    def silhouette(self) -> float:
        return float(self.silhouettes.mean())


def internal_indices(X: ArrayLike, labels: ArrayLike) -> Internal:
    points = as_points(X)
    _, codes, sizes = np.unique(one_per_row(labels, points), return_inverse=True, return_counts=True)
    grouped, starts, k = points[np.argsort(codes, kind="stable")], np.cumsum(sizes) - sizes, len(sizes)
    inner, outer, farthest = np.empty((3, len(points)))
    closest = np.full((k, k), np.inf)
    for rows, squares in blocks(points, grouped):
        distances, own = np.sqrt(squares), (np.arange(len(squares)), codes[rows])
        sums = np.add.reduceat(distances, starts, axis=1)
        inner[rows] = sums[own] / np.maximum(sizes[codes[rows]] - 1, 1)
        sums[own] = np.inf
        outer[rows] = (sums / sizes).min(axis=1)
        farthest[rows] = np.maximum.reduceat(distances, starts, axis=1)[own]
        np.minimum.at(closest, codes[rows], np.minimum.reduceat(distances, starts, axis=1))
    diameters, larger = np.zeros(k), np.maximum(inner, outer)
    np.maximum.at(diameters, codes, farthest)
    silhouettes = np.full(len(points), 0.0 if k > 1 else np.nan)
    np.divide(outer - inner, larger, out=silhouettes, where=(sizes[codes] > 1) & (larger > 0) & (k > 1))
    centres = np.add.reduceat(grouped, starts) / sizes[:, None]
    return Internal(np.bincount(codes, inner) / sizes, diameters, closest, distance_matrix(centres), silhouettes)
