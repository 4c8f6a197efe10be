"""Estimates with a prior: the posterior's peak (MAP) and its mean (the Bayesian estimate)."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array
from .likelihood import NormalFit


class Beta(NamedTuple):
    """A belief about a coin's θ, with density ∝ θᵃ⁻¹(1 − θ)ᵇ⁻¹."""

    a: float
    b: float

    def after(self, heads: float, tails: float) -> "Beta":
        return Beta(self.a + heads, self.b + tails)

    @property
    def mean(self) -> float:
        return self.a / (self.a + self.b)

    @property
    def deviation(self) -> float:
        return math.sqrt(self.mean * (1 - self.mean) / (self.a + self.b + 1))

    @property
    def mode(self) -> float:
        """NaN if the density is flat, or highest at both ends."""
        if min(self) > 1:
            return (self.a - 1) / (self.a + self.b - 2)
        return math.nan if max(self) < 1 or self == (1, 1) else float(self.a > self.b)

    def density(self, theta: ArrayLike) -> Array:
        """For θ strictly between 0 and 1."""
        constant = math.lgamma(self.a + self.b) - math.lgamma(self.a) - math.lgamma(self.b)
        return np.exp(constant + (self.a - 1) * np.log(theta) + (self.b - 1) * np.log1p(np.negative(theta)))


def mean_posterior(fit: NormalFit, sigma: float, prior_mean: float, prior_deviation: float) -> tuple[float, float]:
    """The posterior mean and deviation of a normal μ, for a known σ and a normal prior. Precisions add up."""
    of_sample, of_prior = fit.n / sigma**2, 1 / prior_deviation**2
    return (of_sample * fit.mean + of_prior * prior_mean) / (of_sample + of_prior), (of_sample + of_prior) ** -0.5
