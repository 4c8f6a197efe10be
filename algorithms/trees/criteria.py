"""Purity and the merit of a split (section 4.2), and how they allow for missing values (section 4.4.2)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array

CRITERIA = ("gain", "gain_ratio", "gini", "error")
TIE = 1e-9


def _shares(counts: ArrayLike) -> Array:
    counts = np.asarray(counts, dtype=float)
    total = counts.sum(axis=-1, keepdims=True)
    return counts / np.where(total > 0, total, 1)


def entropy(counts: ArrayLike) -> Array:
    """Ent(D) = −Σ pₖ log₂ pₖ, eq. 4.1, from class counts on the last axis."""
    return 0.0 - _x_log_x(_shares(counts)).sum(axis=-1)


def gini(counts: ArrayLike) -> Array:
    """Gini(D) = Σ pₖ(1 − pₖ) = 1 − Σ pₖ², eq. 4.5."""
    p = _shares(counts)
    return (p * (1 - p)).sum(axis=-1)


def error(counts: ArrayLike) -> Array:
    """1 − max pₖ: the error rate of answering with the majority class."""
    p = _shares(counts)
    return p.sum(axis=-1) - p.max(axis=-1)


@dataclass(frozen=True, eq=False)
class Split:
    """One way to split a node. `counts` (branches, classes) weighs the samples that have the attribute, D̃."""

    counts: Array
    missing: float = 0.0  # The weight of the others.
    attribute: int = 0
    cut: float = np.nan  # A threshold, or the index of the value set against the rest. NaN: a branch per value.

    @cached_property
    def sizes(self) -> Array:
        return self.counts.sum(axis=1)

    @property
    def separates(self) -> bool:
        return bool(np.count_nonzero(self.sizes) > 1)

    @cached_property
    def rho(self) -> float:
        """ρ, eq. 4.9."""
        return float(self.sizes.sum() / (self.sizes.sum() + self.missing))

    @cached_property
    def class_shares(self) -> Array:
        """p̃ₖ, eq. 4.10."""
        return _shares(self.counts.sum(axis=0))

    @cached_property
    def branch_shares(self) -> Array:
        """r̃ᵥ, eq. 4.11. With nothing missing it is |Dᵛ|/|D|."""
        return _shares(self.sizes)

    @cached_property
    def gain(self) -> float:
        """Eq. 4.12, which is eq. 4.2 when ρ = 1."""
        return self.rho * _above_noise(entropy(self.class_shares) - self.branch_shares @ entropy(self.counts))

    @cached_property
    def iv(self) -> float:
        """Eq. 4.4."""
        return float(entropy(self.sizes))

    @property
    def gain_ratio(self) -> float:
        """Eq. 4.3."""
        return self.gain / self.iv if self.iv else 0.0

    @cached_property
    def gini_index(self) -> float:
        """Eq. 4.6."""
        return float(self.branch_shares @ gini(self.counts))

    @property
    def gini_fall(self) -> float:
        """Eq. 4.12 with Gini for entropy. With nothing missing, the largest fall is the smallest index."""
        return self.rho * _above_noise(gini(self.class_shares) - self.gini_index)

    @property
    def error_rate(self) -> float:
        """When each branch answers with its majority class."""
        return float(self.branch_shares @ error(self.counts))

    @property
    def error_fall(self) -> float:
        return self.rho * _above_noise(error(self.class_shares) - self.error_rate)


def _above_noise(difference: Array) -> float:
    return float(difference) if difference > 1e-13 else 0.0


def shortlist(gains: Array, offered: Array) -> Array:
    """C4.5 compares gain ratios only among attributes of at least average gain. Attributes are on axis 0."""
    average = np.where(offered, np.maximum(gains, 0), 0).sum(axis=0) / np.maximum(offered.sum(axis=0), 1)
    return gains >= average - TIE


def best_of(splits: Sequence[Split], criterion: str) -> list[Split]:
    """The best splits: several if they tie, and none if no split separates the samples."""
    merit = {"gini": "gini_fall", "error": "error_fall"}.get(criterion, "gain")
    merits = np.array([getattr(split, merit) for split in splits])
    usable = np.array([split.separates for split in splits], dtype=bool)
    if criterion == "gain_ratio":
        usable &= shortlist(merits, np.ones_like(usable))
        merits = np.array([split.gain_ratio for split in splits])
    best = merits[usable].max(initial=-np.inf)
    return [split for split, merit, fit in zip(splits, merits, usable) if fit and merit >= best - TIE]


def impurity_mass(counts: Array, criterion: str) -> Array:
    """|D|·Ent(D), |D|·Gini(D) or the errors of many sets at once, with the classes on the first axis.

    Summed over branches, it is |D| times the weighted mean in eq. 4.2 or 4.6.
    """
    size = counts.sum(axis=0)
    if criterion == "error":
        return size - counts.max(axis=0)
    if criterion == "gini":
        return size - np.square(np.maximum(counts, 0)).sum(axis=0) / np.maximum(size, TIE)
    return _x_log_x(size) - _x_log_x(counts).sum(axis=0)


def _x_log_x(x: Array) -> Array:
    return x * np.log2(np.maximum(x, 1e-300))


@lru_cache(maxsize=4)
def x_log_x_table(bits: int) -> Array:
    """x·log₂x for the whole numbers of this many bits, since looking up is quicker than a logarithm."""
    return _x_log_x(np.arange(2.0**bits))
