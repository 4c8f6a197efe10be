"""The EM algorithm (section 7.6), for a mixture of coins and a mixture of normal distributions."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array, as_matrix
from ..core.gaussians import Gaussians, fit_gaussians
from ..core.log_space import log, normalise
from .likelihood import coin_log_likelihood

Theta = TypeVar("Theta")
TOLERANCE = 1e-6  # Of the log likelihood's rise, per sample.
THINNEST_COMPONENT = 1e-3


class Round(NamedTuple, Generic[Theta]):
    theta: Theta
    posterior: Array  # (k, m): P(Z | X, Θ)
    log_likelihood: float


def em(
    theta: Theta, log_joint: Callable[[Theta], Array], maximise: Callable[[Array, Theta], Theta], rounds: int
) -> list[Round[Theta]]:
    """Θ⁰, Θ¹, … until the likelihood stops rising, or for at most `rounds` updates."""
    history: list[Round[Theta]] = []
    while True:
        scores = log_joint(theta)
        posterior = normalise(scores)  # The E step, 7.36
        history.append(Round(theta, posterior, float(np.logaddexp.reduce(scores, axis=0).sum())))  # 7.35
        if len(history) > rounds or has_settled(history):
            return history
        theta = maximise(posterior, theta)  # The M step, 7.37


def has_settled(history: list[Round[Theta]]) -> bool:
    last = history[-1]
    return len(history) > 1 and last.log_likelihood - history[-2].log_likelihood < TOLERANCE * last.posterior.shape[1]


class Coins(NamedTuple):
    weights: Array  # How likely each coin is to be picked.
    biases: Array  # Each coin's chance of heads.


def coin_mixture(
    heads: ArrayLike, tosses: int, biases: ArrayLike, weights: ArrayLike | None = None, rounds: int = 100
) -> list[Round[Coins]]:
    """Each trial picks a coin unseen and tosses it. Given `weights` are learned too; otherwise they stay equal."""
    h, start = np.asarray(heads, dtype=float), np.asarray(biases, dtype=float)

    def log_joint(coins: Coins) -> Array:
        return log(coins.weights)[:, None] + coin_log_likelihood(h, tosses - h, coins.biases[:, None])

    def maximise(posterior: Array, coins: Coins) -> Coins:
        trials = posterior.sum(axis=1)
        found = np.divide(posterior @ h, tosses * trials, out=coins.biases.copy(), where=trials > 0)
        return Coins(coins.weights if weights is None else trials / len(h), np.minimum(found, 1))

    shares = np.full(len(start), 1 / len(start)) if weights is None else np.asarray(weights, dtype=float)
    return em(Coins(shares, start), log_joint, maximise, rounds)


def gaussian_mixture(X: ArrayLike, k: int, seed: int = 0, rounds: int = 100) -> list[Round[Gaussians]]:
    """It starts from k random samples as the means, each with a quarter of the data's covariance."""
    points = as_matrix(X)
    distinct = np.unique(points, axis=0)
    means = distinct[np.random.default_rng(seed).choice(len(distinct), k, replace=k > len(distinct))]
    whole = fit_gaussians(points, np.ones((k, len(points))), 4 * THINNEST_COMPONENT)
    return em(
        Gaussians(whole.weights, means, whole.covariances / 4),
        lambda gaussians: gaussians.log_joint(points),
        lambda posterior, _: fit_gaussians(points, posterior, THINNEST_COMPONENT),
        rounds,
    )
