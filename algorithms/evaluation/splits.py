"""Ways to get test rows out of one data set (section 2.2). Passing the classes as `strata` stratifies."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import AlgorithmError, Array


class Split(NamedTuple):
    """Row positions. In the bootstrap `train` repeats some, and `test` may be empty."""

    train: Array
    test: Array


class SplitError(AlgorithmError):
    def __init__(self, rows: int, parts: int) -> None:
        super().__init__(f"{rows} row(s) cannot be split into {parts} parts")
        self.rows, self.parts = rows, parts


def hold_out(
    m: int, share: float = 0.3, repeats: int = 1, strata: ArrayLike | None = None, seed: int = 0
) -> list[Split]:
    """`share` of the rows are for testing, but at least one row is on each side."""
    if m < 2:
        raise SplitError(m, 2)
    rng, count = np.random.default_rng(seed), min(max(round(share * m), 1), m - 1)
    # Evenly spaced picks from rows grouped by class take from each class in proportion.
    picks = ((np.arange(count) + 0.5) * m / count).astype(int)
    return [_testing(_shuffled(m, strata, rng)[picks], m) for _ in range(repeats)]


def k_fold(m: int, k: int = 10, strata: ArrayLike | None = None, seed: int = 0) -> list[Split]:
    """The rows are dealt to the folds like cards, class after class."""
    if not 2 <= k <= m:
        raise SplitError(m, k)
    order = _shuffled(m, strata, np.random.default_rng(seed))
    return [_testing(order[fold::k], m) for fold in range(k)]


def leave_one_out(m: int) -> list[Split]:
    if m < 2:
        raise SplitError(m, 2)
    return [_testing(np.array([row]), m) for row in range(m)]


def bootstrap(m: int, repeats: int = 1, seed: int = 0) -> list[Split]:
    """m draws with replacement train, and the rows never drawn test."""
    draws = np.random.default_rng(seed).integers(m, size=(repeats, m))
    return [Split(drawn, np.flatnonzero(np.bincount(drawn, minlength=m) == 0)) for drawn in draws]


def out_of_bag_chance(m: ArrayLike) -> Array:
    size = np.asarray(m, dtype=float)
    return (1 - 1 / size) ** size  # 2.1


def _shuffled(m: int, strata: ArrayLike | None, rng: np.random.Generator) -> Array:
    order = rng.permutation(m)
    return order if strata is None else order[np.argsort(np.asarray(strata)[order], kind="stable")]


def _testing(rows: Array, m: int) -> Split:
    tested = np.bincount(rows, minlength=m) > 0
    return Split(np.flatnonzero(~tested), np.flatnonzero(tested))
