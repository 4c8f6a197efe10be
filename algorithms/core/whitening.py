"""The inverse of XᵀX that the linear models need, found without losing digits, singular or not."""

from dataclasses import dataclass

import numpy as np

from .base import Array, NotFiniteError

EPSILON = np.finfo(float).eps
WELL_CONDITIONED = 1e-6
WIDE = 50  # From this many columns, it pays to work with the rows if they are fewer.


@dataclass(frozen=True)
class Whitening:
    """`centred @ basis` has uncorrelated columns of length 1, so basis·basisᵀ is (XᵀX + l2·I)⁺.

    If XᵀX is singular, `basis` has fewer columns than X, and every w built from them has the least norm.
    """

    mean: Array  # (d,)
    columns: Array  # (d + 1, m): each centred sample as a column (x; 1)
    basis: Array  # (d, rank)

    @property
    def centred(self) -> Array:
        return self.columns[:-1].T


def whiten(X: Array, l2: float = 0, *, rows_only: bool = False) -> Whitening:
    """With `rows_only`, a wide table's basis may span only its rows, whatever l2: the best w lies among them."""
    if not l2 >= 0:
        raise ValueError("l2 must not be negative")
    # Subtracting a sample first is exact for nearby numbers, so columns near 10⁹ keep their digits.
    extended = np.empty((X.shape[1] + 1, len(X)))
    columns, extended[-1] = np.subtract(X.T, X[0][:, None], out=extended[:-1]), 1
    shift = columns.mean(axis=1)
    columns -= shift[:, None]
    mean, centred = X[0] + shift, columns.T
    wide = len(mean) >= max(len(X), WIDE) and (rows_only or not l2)
    if wide and (basis := _basis_of_rows(centred, l2)) is not None:
        return Whitening(mean, extended, basis)
    with np.errstate(over="ignore", invalid="ignore"):
        gram = columns @ centred + l2 * np.eye(len(mean))
    if not np.isfinite(gram).all():
        raise NotFiniteError
    lengths = np.sqrt(gram.diagonal())
    lengths = np.where(lengths > 0, lengths, np.inf)
    values, vectors = np.linalg.eigh(gram / lengths / lengths[:, None])
    if values[0] > WELL_CONDITIONED:
        return Whitening(mean, extended, vectors / np.sqrt(values) / lengths[:, None])
    return Whitening(mean, extended, _basis_by_svd(centred, mean, lengths, l2))


def _basis_of_rows(centred: Array, l2: float) -> Array | None:
    """From XXᵀ, which has the eigenvalues of XᵀX and is smaller. None unless the distinct rows are independent."""
    with np.errstate(over="ignore", invalid="ignore"):
        gram = centred @ centred.T
    rank = len({row.tobytes() for row in centred}) - 1  # Centring takes one.
    if not rank or not 1e-100 < gram.trace() < 1e100:
        return None
    values, vectors = np.linalg.eigh(gram)
    values, vectors = values[-rank:], vectors[:, -rank:]
    if values[0] <= WELL_CONDITIONED * values[-1]:
        return None
    return centred.T @ (vectors / np.sqrt(values * (values + l2)))


def _basis_by_svd(centred: Array, mean: Array, lengths: Array, l2: float) -> Array:
    """Forming XᵀX squares the condition number, so nearly dependent columns are taken from X itself."""
    varies = np.isfinite(lengths)
    basis = np.zeros((len(mean), 0))
    if not varies.any():
        return basis
    m, lengths = len(centred), lengths[varies]
    rows = np.vstack([centred[:, varies], np.sqrt(l2) * np.eye(len(lengths))]) if l2 else centred[:, varies]
    _, singular, vectors = np.linalg.svd(np.linalg.qr(rows / lengths, mode="r"))
    # A direction counts if it varies by more than the rounding of the numbers that make it up.
    rounding = np.abs(vectors[: len(singular)]) @ (np.sqrt(m) * np.abs(mean[varies]) / lengths)
    kept = np.zeros(len(vectors), dtype=bool)
    kept[: len(singular)] = singular > EPSILON * (max(rows.shape) * singular[0] + rounding)
    found = (vectors[kept] / singular[kept[: len(singular)], None] / lengths).T
    if not kept.all():
        null = np.where(np.abs(vectors[~kept]) > 1e-9, vectors[~kept], 0) / lengths
        null = np.linalg.qr(null.T).Q
        found -= null @ (null.T @ found)
    basis = np.zeros((len(mean), found.shape[1]))
    basis[varies] = found
    return basis
