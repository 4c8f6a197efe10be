"""Ways to turn a batch's downhill direction into a step. Each may overwrite the direction."""

import numpy as np

from ..core.base import Array

MOMENTUM, SQUARES_DECAY, EPSILON = 0.9, 0.999, 1e-8
_FADE, _FADE_SQUARES = np.array(MOMENTUM), np.array(SQUARES_DECAY)  # Quicker as operands than Python's floats.


class SGD:
    def __init__(self, size: int, rate: float) -> None:
        self.rate, self.sums, self.squares, self.count = rate, np.zeros(size), np.zeros(size), 0

    def step(self, downhill: Array) -> Array:
        """Δ = −η ∂E/∂w (5.6)."""
        return np.multiply(downhill, self.rate, downhill)


class Momentum(SGD):
    def step(self, downhill: Array) -> Array:
        """Δ = 0.9 Δ − η ∂E/∂w."""
        self.sums *= _FADE
        self.sums += self.rate * downhill
        return self.sums


class Adam(SGD):
    def step(self, downhill: Array) -> Array:
        """Δ = η · mean / √(mean square), over the directions so far, the old ones fading."""
        sums, squares = self.sums, self.squares
        self.count += 1
        sums *= _FADE
        sums += downhill
        squares *= _FADE_SQUARES
        downhill *= downhill
        squares += downhill
        # Dividing each faded sum by its total weight makes it a mean.
        weight = (1 - MOMENTUM**self.count) / (1 - MOMENTUM)
        root_weight = ((1 - SQUARES_DECAY**self.count) / (1 - SQUARES_DECAY)) ** 0.5
        spread = np.sqrt(squares, downhill)
        spread += EPSILON * root_weight
        spread *= weight / (self.rate * root_weight)
        return np.divide(sums, spread, spread)


OPTIMIZERS = {"sgd": SGD, "momentum": Momentum, "adam": Adam}
