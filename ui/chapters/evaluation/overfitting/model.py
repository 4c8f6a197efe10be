"""Polynomials fitted at every degree, and at every training size."""

from dataclasses import dataclass

import numpy as np

from algorithms.core.base import Array
from algorithms.evaluation.metrics import mean_squared_error
from ui.kit import (
    cached,
)
from ui.kit.core.numbers import tidy

from ..common.world import FEWEST_ROWS, Polynomial, World

DEGREES = np.arange(1, 13)


REPEATS = 9


@dataclass(frozen=True)
class Fit:
    model: Polynomial
    t: Array
    y: Array
    training_error: float
    test_error: float


def _fit(world: World, t: Array, y: Array, degree: int, l2: float) -> Fit:
    model = Polynomial(degree, l2).fit(t, y)
    errors = [mean_squared_error(y, model.predict(t)), mean_squared_error(world.test_y, model.predict(world.test_t))]
    return Fit(model, t, y, *tidy(errors, 1e-6 * y.var()).tolist())


@cached
def fits_by_degree(world: World, m: int, l2: float, seed: int) -> list[Fit]:
    t, y = world.training(m, seed)
    return [_fit(world, t, y, int(degree), l2) for degree in DEGREES]


@cached
def learning_curves(world: World, degree: int, l2: float, seed: int) -> tuple[Array, Array]:
    """The sizes, and the median (training, test) error at each: one wild fit would swamp a mean."""
    sizes = np.unique(np.geomspace(FEWEST_ROWS, world.most_rows, 9).round().astype(int))
    fits = [[_fit(world, *world.training(m, seed, n), degree, l2) for n in range(REPEATS)] for m in sizes]
    return sizes, np.median([[(fit.training_error, fit.test_error) for fit in row] for row in fits], axis=1)
