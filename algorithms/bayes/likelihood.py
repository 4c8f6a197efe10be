"""Maximum likelihood for a normal distribution and for a coin (section 7.2)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array, as_matrix
from ..core.log_space import log


class NormalFit(NamedTuple):
    """The count, mean and variance, which are all that the likelihood needs of a sample."""

    n: int
    mean: float
    variance: float

    def log_likelihood(self, mu: ArrayLike, sigma: ArrayLike) -> Array:
        """Σ ln p(x | μ, σ) (7.10), using Σ(x − μ)² = n(σ̂² + (μ̂ − μ)²)."""
        spread = self.variance + np.subtract(self.mean, mu) ** 2
        return -self.n / 2 * (np.log(2 * np.pi * np.square(sigma)) + spread / np.square(sigma))


def fit_normal(sample: ArrayLike) -> NormalFit:
    x = as_matrix(sample).ravel()
    mean = x.mean()  # 7.12
    return NormalFit(len(x), float(mean), float(np.mean((x - mean) ** 2)))  # 7.13


def coin_log_likelihood(heads: ArrayLike, tails: ArrayLike, theta: ArrayLike) -> Array:
    """ln θʰ(1 − θ)ᵗ, with 0⁰ = 1. It is largest at θ = h/(h + t)."""
    sides = ((np.asarray(heads), np.asarray(theta)), (np.asarray(tails), np.subtract(1, theta)))
    for_heads, for_tails = (count * log(np.where(count > 0, p, 1)) for count, p in sides)
    return for_heads + for_tails
