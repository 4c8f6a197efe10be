"""Polynomials fitted at every degree, and at every training size."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from algorithms.core.base import Array
from algorithms.evaluation.learning_curves import Rows, growing_sizes, learning_errors
from algorithms.evaluation.metrics import mean_squared_error
from algorithms.linear.polynomial import Polynomial
from ui.kit import cached
from ui.kit.core.numbers import tidy

from ..common.world import FEWEST_ROWS, World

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

    def draw(m: int, repeat: int) -> tuple[Rows, Rows]:
        return world.training(m, seed, repeat), (world.test_t, world.test_y)

    sizes = growing_sizes(FEWEST_ROWS, world.most_rows, 9)
    errors = learning_errors([partial(Polynomial, degree, l2)], draw, sizes, REPEATS, mean_squared_error)
    return sizes, tidy(np.median(errors[:, 0], axis=0), 1e-6 * world.test_y.var())
