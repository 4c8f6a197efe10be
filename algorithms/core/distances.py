"""Distances and similarities (section 9.3)."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from .base import Array, as_matrix
from .kernels import squared_norms

BLOCK = 2**20  # How many distances are held at once.
TIE = 1e-9  # Distances this close, as a share of their size, are equal: 0.4 − 0.3 is not 0.1 in floats.


def minkowski(u: ArrayLike, v: ArrayLike, p: float = 2) -> Array:
    """Along the last axis (9.18). p may be infinite."""
    gaps = np.abs(np.subtract(u, v, dtype=float))
    largest = gaps.max(axis=-1)
    if p == np.inf:
        return largest
    unit = np.where(largest > 0, largest, 1)  # So that a high power cannot overflow.
    return unit * ((gaps / unit[..., None]) ** p).sum(axis=-1) ** (1 / p)


def cosine(u: ArrayLike, v: ArrayLike) -> float:
    """NaN if either vector is zero."""
    a, b = np.asarray(u, dtype=float), np.asarray(v, dtype=float)
    lengths = np.linalg.norm(a) * np.linalg.norm(b)
    return float(np.clip(a @ b / lengths, -1, 1)) if lengths else np.nan


def pearson(u: ArrayLike, v: ArrayLike) -> float:
    """The cosine of the centred vectors. NaN if either is constant."""
    a, b = np.asarray(u, dtype=float), np.asarray(v, dtype=float)
    return cosine(a - a.mean(), b - b.mean()) if np.ptp(a) and np.ptp(b) else np.nan


def jaccard(u: ArrayLike, v: ArrayLike) -> float:
    """Intersection over union for 0s and 1s, and Tanimoto's extension of it for other numbers."""
    a, b = np.asarray(u, dtype=float), np.asarray(v, dtype=float)
    union = a @ a + b @ b - a @ b
    return float(a @ b / union) if union else np.nan


def vdm(counts: ArrayLike, p: float = 2) -> Array:
    """Between each two values of an attribute (9.21). `counts[a, i]` samples of cluster i have the value a."""
    table = np.asarray(counts, dtype=float)
    shares = table / table.sum(axis=1, keepdims=True)
    return (np.abs(shares[:, None] - shares) ** p).sum(axis=2)


def squared_distances(A: Array, B: Array) -> Array:
    """Between each row of A and each row of B, to about eleven digits wherever the data lies."""
    if A.shape[1] <= 2:
        squares = np.zeros((len(A), len(B)))
        for a, b in zip(A.T, B.T):
            gaps = a[:, None] - np.ascontiguousarray(b)
            squares += np.square(gaps, out=gaps)
        return squares
    middle = B.mean(axis=0)
    left, right = A - middle, B - middle
    norms = squared_norms(left)[:, None]
    squares = left @ (-2 * right.T)
    squares += norms
    squares += squared_norms(right)
    # ‖a‖² − 2a·b + ‖b‖² loses its digits where a is close to b.
    i, j = np.divmod(np.flatnonzero(squares <= 1e-4 * norms), len(B))
    if len(i):
        squares[i, j] = sum((a[i] - b[j]) ** 2 for a, b in zip(A.T, B.T))
    return squares


def blocks(A: Array, B: Array) -> Iterator[tuple[slice, Array]]:
    """`squared_distances` for a few rows of A at a time, so that memory does not grow with m²."""
    size = max(BLOCK // max(len(B), 1), 1)
    for first in range(0, len(A), size):
        rows = slice(first, first + size)
        yield rows, squared_distances(A[rows], B)


def distance_matrix(X: ArrayLike) -> Array:
    """Euclidean (9.19), and exactly symmetric."""
    points = as_matrix(X)
    matrix = np.empty((len(points), len(points)))
    for rows, squares in blocks(points, points):
        matrix[rows] = np.sqrt(squares)
    for i in range(len(points)):
        matrix[i, :i] = matrix[:i, i]
    return matrix


def first_least(distances: Array) -> Array:
    """Along the last axis. A tie goes to the first."""
    return (distances <= distances.min(axis=-1, keepdims=True) * (1 + TIE)).argmax(axis=-1)


def nearest(X: Array, prototypes: Array) -> Array:
    """The Voronoi cell of each row (9.27)."""
    found = np.empty(len(X), dtype=int)
    for rows, squares in blocks(X, prototypes):
        found[rows] = first_least(squares)
    return found


def nearest_other(X: Array) -> Array:
    """Each row's nearest neighbour among the rest."""
    found = np.arange(len(X))
    for rows, squares in blocks(X, X):
        squares[np.arange(len(squares)), found[rows]] = np.inf
        found[rows] = first_least(squares)
    return found
