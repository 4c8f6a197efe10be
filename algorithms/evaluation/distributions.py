"""Upper tails of the distributions behind tables 2.3, 2.6 and 2.7, so that no table is looked up."""

import math
from collections.abc import Callable

import numpy as np

from ..core.base import Array

_Z = np.linspace(-8, 8, 161)


def f_tail(f: float, top: float, bottom: float) -> float:
    """P(F > f), with `top` and `bottom` degrees of freedom."""
    return _incomplete_beta(bottom / (bottom + top * f), bottom / 2, top / 2)


def t_tail(t: float, freedom: float) -> float:
    """P(|T| > t)."""
    return f_tail(t * t, 1, freedom)


def chi2_tail(chi2: float) -> float:
    """With one degree of freedom."""
    return math.erfc(math.sqrt(chi2 / 2))


def range_tail(q: float, k: int) -> float:
    """The chance that k standard normal values span more than q: Tukey's distribution."""
    within = np.array([math.erf(z / math.sqrt(2)) - math.erf((z - q) / math.sqrt(2)) for z in _Z.tolist()]) / 2
    density = np.exp(-(_Z**2) / 2) / math.sqrt(2 * math.pi)
    return float(1 - k * (density @ within ** (k - 1)) * (_Z[1] - _Z[0]))


def t_density(t: Array, freedom: float) -> Array:
    scale = math.exp(math.lgamma((freedom + 1) / 2) - math.lgamma(freedom / 2)) / math.sqrt(freedom * math.pi)
    return scale * (1 + t**2 / freedom) ** (-(freedom + 1) / 2)


def chi2_density(chi2: Array) -> Array:
    """With one degree of freedom."""
    return np.exp(-chi2 / 2) / np.sqrt(2 * np.pi * chi2)


def critical_value(tail: Callable[[float], float], alpha: float) -> float:
    """Where a tail holds `alpha`, by bisection."""
    low, high = 0.0, 1.0
    while tail(high) > alpha:
        low, high = high, 2 * high
    for _ in range(40):
        middle = (low + high) / 2
        low, high = (middle, high) if tail(middle) > alpha else (low, middle)
    return high


def _incomplete_beta(x: float, a: float, b: float) -> float:
    """The regularised Iₓ(a, b) by its power series, taken from the end at which that converges quickly."""
    if x <= 0:
        return 0.0
    if x > (a + 1) / (a + b + 2):
        return 1 - _incomplete_beta(1 - x, b, a)
    total, term, n = 0.0, 1.0, 0
    while term > 1e-16 * total:
        total += term
        term *= x * (a + b + n) / (a + 1 + n)
        n += 1
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    return total * math.exp(a * math.log(x) + b * math.log1p(-x) - log_beta) / a
