"""The checks of input that the clustering methods share."""

from numpy.typing import ArrayLike

from ..core.base import Array, NotFiniteError, as_matrix


def as_points(X: ArrayLike) -> Array:
    points = as_matrix(X)
    if not points.size:
        raise ValueError(f"X must have at least one row and one column, not shape {points.shape}")
    if max(points.max(), -points.min()) > 1e150:  # Its square would overflow.
        raise NotFiniteError
    return points


def as_start(start: ArrayLike, k: int, columns: int) -> Array:
    centres = as_points(start)
    if centres.shape != (k, columns):
        raise ValueError(f"start must have a row per cluster, in shape ({k}, {columns}), not {centres.shape}")
    return centres
