"""The error-ambiguity decomposition (section 8.5.1) and measures of diversity (section 8.5.2)."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array


class Contingency(NamedTuple):
    """How often hᵢ and hⱼ predict (+, +), (+, −), (−, +) and (−, −). A measure that would be 0/0 is NaN."""

    a: float
    b: float
    c: float
    d: float

    @property
    def m(self) -> float:
        return self.a + self.b + self.c + self.d

    @property
    def disagreement(self) -> float:
        return _ratio(self.b + self.c, self.m)  # 8.37

    @property
    def correlation(self) -> float:
        a, b, c, d = self
        return _ratio(a * d - b * c, math.sqrt((a + b) * (a + c) * (c + d) * (b + d)))  # 8.38

    @property
    def q(self) -> float:
        a, b, c, d = self
        return _ratio(a * d - b * c, a * d + b * c)  # 8.39

    @property
    def p1(self) -> float:
        return _ratio(self.a + self.d, self.m)  # 8.41

    @property
    def p2(self) -> float:
        a, b, c, d = self
        return _ratio((a + b) * (a + c) + (c + d) * (b + d), self.m**2)  # 8.42

    @property
    def kappa(self) -> float:
        return _ratio(self.p1 - self.p2, 1 - self.p2)  # 8.40


def _ratio(top: float, bottom: float) -> float:
    return top / bottom if bottom else math.nan


class Pairs(NamedTuple):
    """Every pair of members, i < j."""

    i: Array
    j: Array
    p1: Array
    p2: Array
    kappa: Array
    error: Array  # The mean of the two.


def kappa_error(labels: Array, truth: Array) -> Pairs:
    """Figure 8.10's points, from class indices (members, m). Two that always give one same class have κ = 1."""
    T, m = labels.shape
    agreeing, by_chance = np.zeros((2, T, T))
    for k in np.unique(labels):
        says = 1.0 * (labels == k)
        agreeing += says @ says.T
        by_chance += np.outer(says.sum(axis=1), says.sum(axis=1))
    i, j = np.triu_indices(T, 1)
    p1, p2, errors = agreeing[i, j] / m, by_chance[i, j] / m**2, (labels != truth).mean(axis=1)
    kappa = np.divide(p1 - p2, 1 - p2, out=np.ones_like(p1), where=p2 < 1)  # 8.40
    return Pairs(i, j, p1, p2, kappa, (errors[i] + errors[j]) / 2)


class Ambiguity(NamedTuple):
    ensemble: Array  # H(x), eq. 8.23
    errors: Array  # Eᵢ, eq. 8.33
    ambiguities: Array  # Aᵢ, eq. 8.34
    mean_error: float  # Ē
    mean_ambiguity: float  # Ā
    error: float  # E, eq. 8.35, which equals Ē − Ā


def error_ambiguity(outputs: ArrayLike, truth: ArrayLike, weights: ArrayLike | None = None) -> Ambiguity:
    """For regressors' outputs (members, m). The weights are scaled to a sum of 1."""
    h, f = np.asarray(outputs, dtype=float), np.asarray(truth, dtype=float)
    w = np.ones(len(h)) if weights is None else np.asarray(weights, dtype=float)
    w = w / w.sum()
    H = w @ h
    errors, ambiguities = ((h - f) ** 2).mean(axis=1), ((h - H) ** 2).mean(axis=1)
    return Ambiguity(H, errors, ambiguities, float(w @ errors), float(w @ ambiguities), float(((H - f) ** 2).mean()))
