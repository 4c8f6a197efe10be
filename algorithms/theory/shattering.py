"""The labellings of some points that a family of hypotheses can realise (sections 12.4 and 12.5)."""

from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array, as_matrix

VC_DIMENSIONS = {"intervals": 2, "lines": 3, "rectangles": 4}
MOST_POINTS = 12
TOUCHING = 1e-9  # Of the points' spread.


def labellings(m: int) -> Array:
    """(2ᵐ, m): in row k, point i is positive if bit i of k is set."""
    return (np.arange(2**m)[:, None] >> np.arange(m) & 1).astype(bool)


def witnesses(X: ArrayLike, family: str) -> dict[int, Array]:
    """A hypothesis for each row of `labellings` that has one.

    A line is (w₁, w₂, b), positive where wᵀx + b > 0. An interval or a rectangle is the least that holds its
    positives, as [lows, highs]; an empty one has lows of ∞.
    """
    if family not in VC_DIMENSIONS:
        raise ValueError(f"family must be one of {', '.join(VC_DIMENSIONS)}")
    X = as_matrix(X, 1 if family == "intervals" else 2)
    if not 0 < len(X) <= MOST_POINTS:
        raise ValueError(f"X must have from 1 to {MOST_POINTS} points")
    return _lines(X) if family == "lines" else _boxes(X)


def _boxes(X: Array) -> dict[int, Array]:
    """If any box will do, the least one round the positives does."""
    wanted = labellings(len(X))
    lows = np.where(wanted[..., None], X, np.inf).min(axis=1, keepdims=True)
    highs = np.where(wanted[..., None], X, -np.inf).max(axis=1, keepdims=True)
    inside = ((lows <= X) & (highs >= X)).all(axis=2)
    return {k: np.vstack([lows[k], highs[k]]) for k in np.flatnonzero((inside == wanted).all(axis=1)).tolist()}


def _lines(X: Array) -> dict[int, Array]:
    """The points' order along w changes only where w is square to a pair, so one w between such turns is enough."""
    spread = np.ptp(X) or 1
    turns = np.unique([0, *(np.arctan2(*(a - b)[::-1]) % np.pi for a, b in combinations(X, 2)), np.pi])
    found, margins, everyone = {}, dict[int, float](), 2 ** len(X) - 1
    for angle in (turns[:-1] + turns[1:]) / 2:
        w = np.array([-np.sin(angle), np.cos(angle)])
        heights = X @ w
        order = np.argsort(-heights)
        falling = [*heights[order].tolist(), heights.min() - spread]
        for k, above, below in zip(np.cumsum(1 << order).tolist(), falling, falling[1:]):
            if above - below > margins.get(k, TOUCHING * spread):
                margins[k] = margins[everyone - k] = above - below
                found[k] = np.append(w, -(above + below) / 2)
                found[everyone - k] = -found[k]
    return dict(sorted(found.items()))


def dichotomies(X: ArrayLike, family: str) -> Array:
    """Each labelling that "intervals" (of one column), "lines" or "rectangles" (of two) realise, as a row of ±1."""
    return 2 * labellings(len(as_matrix(X)))[list(witnesses(X, family))] - 1


def best_fits(H: Array) -> tuple[Array, Array]:
    """For each σ in `labellings`: the row of H that agrees with it most, and their Σσᵢh(xᵢ)/m (12.38)."""
    m = H.shape[1]
    agreement = (2.0 * labellings(m) - 1) @ H.T
    return agreement.argmax(axis=1), agreement.max(axis=1) / m


def rademacher_complexity(X: ArrayLike, family: str) -> float:
    """The empirical complexity (12.40), exactly: the mean over all 2ᵐ signs."""
    return float(best_fits(dichotomies(X, family))[1].mean())
