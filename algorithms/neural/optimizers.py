"""Ways to turn a batch's downhill direction into a step. Each may overwrite the direction."""

from collections.abc import Callable

import numpy as np

from ..core.base import Array

Optimizer = Callable[[Array], Array]
MOMENTUM, SQUARES_DECAY, EPSILON = 0.9, 0.999, 1e-8


def sgd(size: int, rate: float) -> Optimizer:
    """Δ = −η ∂E/∂w (5.6)."""
    return lambda downhill: np.multiply(downhill, rate, downhill)


def momentum(size: int, rate: float) -> Optimizer:
    """Δ = 0.9 Δ − η ∂E/∂w."""
    velocity = np.zeros(size)

    def step(downhill: Array) -> Array:
        nonlocal velocity
        velocity *= MOMENTUM
        velocity += rate * downhill
        return velocity

    return step


def adam(size: int, rate: float) -> Optimizer:
    """Δ = η · mean / √(mean square), over the directions so far, the old ones fading."""
    sums, squares, count = np.zeros(size), np.zeros(size), 0
    fade, fade_squares = np.array(MOMENTUM), np.array(SQUARES_DECAY)

    def step(downhill: Array) -> Array:
        nonlocal sums, squares, count
        count += 1
        sums *= fade
        sums += downhill
        squares *= fade_squares
        downhill *= downhill
        squares += downhill
        # Dividing each faded sum by its total weight makes it a mean.
        weight = (1 - MOMENTUM**count) / (1 - MOMENTUM)
        root_weight = ((1 - SQUARES_DECAY**count) / (1 - SQUARES_DECAY)) ** 0.5
        spread = np.sqrt(squares, downhill)
        spread += EPSILON * root_weight
        spread *= weight / (rate * root_weight)
        return np.divide(sums, spread, spread)

    return step


OPTIMIZERS = {"sgd": sgd, "momentum": momentum, "adam": adam}
