"""The K-armed bandit (section 16.2). Arms lie along the first axis."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array
from ..core.log_space import normalise


def epsilon_greedy(Q: ArrayLike, epsilon: float) -> Array:
    """Each arm's chance (figure 16.4). Exploring draws from all the arms, and arms that tie share the rest."""
    if not 0 <= epsilon <= 1:
        raise ValueError("epsilon must be from 0 to 1")
    Q = np.asarray(Q, dtype=float)
    best = Q.max(axis=0) - 1e-12 <= Q
    return epsilon / len(Q) + best * ((1 - epsilon) / best.sum(axis=0))


def softmax(Q: ArrayLike, tau: float) -> Array:
    """Each arm's chance (16.4)."""
    if not tau > 0:
        raise ValueError("tau must be above 0")
    return normalise(np.asarray(Q, dtype=float) / tau)


class Pulls(NamedTuple):
    average: Array  # (T,): the reward per pull so far, averaged over the runs.
    shares: Array  # (K,): of all pulls.
    arms: Array  # (T,): the first run's, as are
    rewards: Array  # its rewards,
    estimates: Array  # and Q of the arm after each pull.


def play_bandit(
    means: ArrayLike, rule: Callable[[Array, float], Array], setting: float, T: int = 1000, runs: int = 1, seed: int = 0
) -> Pulls:
    """Figures 16.4 and 16.5, with `rule(Q, setting)` for the chances. Arm k pays 1 with chance means[k], else 0."""
    means, rng = np.asarray(means, dtype=float), np.random.default_rng(seed)
    if means.ndim != 1 or not ((means >= 0) & (means <= 1)).all():
        raise ValueError("means must be a list of probabilities")
    K, run = len(means), np.arange(runs)
    Q, count = np.zeros((2, K * runs))  # Flat, which is quicker to index.
    running_sum = np.tri(K - 1, K)
    paid, first = np.empty(T), np.empty((3, T))
    for t in range(T):
        choice, luck = rng.random((2, runs))
        k = (running_sum @ rule(Q.reshape(K, runs), setting) <= choice).sum(axis=0)
        v, at = luck < means[k], k * runs + run
        count[at] = n = count[at] + 1
        Q[at] += (v - Q[at]) / n  # (16.3)
        paid[t], first[:, t] = np.count_nonzero(v), (k[0], v[0], Q[at[0]])
    average = paid.cumsum() / np.arange(1, T + 1) / runs
    return Pulls(average, count.reshape(K, runs).mean(axis=1) / T, first[0].astype(int), first[1], first[2])
