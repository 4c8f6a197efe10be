"""One model trained on many training sets, and the remedies for its bias or its variance."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from algorithms.core.base import Array
from algorithms.ensembles import Bagging, GradientBoosting, Stacking
from algorithms.evaluation.baselines import NearestNeighbour, Stump
from algorithms.evaluation.bias_variance import Decomposition, decompose, polynomial_predictions
from algorithms.linear.polynomial import Polynomial
from algorithms.linear.regression import LinearRegression
from ui.kit import T, cached, progress

from ..common.world import GRID, World

SETS = 30
DEGREES = range(1, 10)


@dataclass(frozen=True)
class Setup:
    """`key` names the model for the cache. `junk` columns of pure noise are added to its inputs."""

    key: str
    title: T
    make: Callable[[], Any]
    junk: int = 0
    data: float = 1  # A multiple of the training size.

    def size(self, m: int) -> int:
        return max(round(m * self.data), 4)


@dataclass(frozen=True)
class Refits:
    on_grid: Array  # A row for each training set.
    on_test: Array
    parts: Decomposition


@cached
def training_sets(world: World, m: int, seed: int) -> list[tuple[Array, Array]]:
    return [world.training(m, seed, number, resample=True) for number in range(SETS)]


@cached
def refit(world: World, setup: Setup, m: int, seed: int) -> Refits:
    rng = np.random.default_rng(seed)
    places, where = np.unique(np.r_[GRID, world.test_t], return_inverse=True)

    def inputs(t: Array) -> Array:
        return np.column_stack([t, rng.uniform(-1, 1, (len(t), setup.junk))]) if setup.junk else t[:, None]

    asked, predictions = inputs(places), []
    for number, (t, y) in enumerate(training_sets(world, setup.size(m), seed)):
        progress(number / SETS)
        predictions.append(setup.make().fit(inputs(t), y).predict(asked))
    on_grid, on_test = np.split(np.array(predictions)[:, where], [len(GRID)], axis=1)
    return Refits(on_grid, on_test, decompose(on_test, world.test_y, world.truth(world.test_t)))


@cached
def parts_by_degree(world: World, m: int, seed: int) -> list[Decomposition]:
    """The same as refitting each of `DEGREES`, but quick enough to follow a slider."""
    t, y = np.transpose(training_sets(world, m, seed), (1, 0, 2))
    truth = world.truth(world.test_t)
    return [decompose(f, world.test_y, truth) for f in polynomial_predictions(t, y, world.test_t, DEGREES[-1])]


def polynomial(degree: int, l2: float = 0, *, junk: int = 0, data: float = 1, title: T | None = None) -> Setup:
    title = title or T(f"{degree} 次多项式", f"degree {degree}")
    return Setup(f"polynomial {degree} {l2} {junk} {data}", title, partial(Polynomial, degree, l2), junk, data)


LINE = Setup("line", T("直线", "a line"), LinearRegression)
STUMP = Setup("stump", T("一个树桩", "one stump"), Stump)
GROWN_TREE = Setup("grown tree", T("一棵完全生长的树", "one full tree"), NearestNeighbour)


@dataclass(frozen=True)
class Remedy:
    title: T
    before: tuple[Setup, ...]  # The best of these is the one to beat.
    after: Setup


REMEDIES = {
    "richer": Remedy(T("更强的模型", "A richer model"), (polynomial(1),), polynomial(3)),
    "regularisation": Remedy(
        T("正则化", "Regularisation"),
        (polynomial(9),),
        polynomial(9, 0.01, title=T("9 次，λ = 0.01", "degree 9, λ = 0.01")),
    ),
    "data": Remedy(
        T("更多数据", "More data"),
        (polynomial(7, title=T("7 次，m 个样本", "degree 7, m rows")),),
        polynomial(7, data=4, title=T("7 次，4m 个样本", "degree 7, 4m rows")),
    ),
    "features": Remedy(
        T("更少的特征", "Fewer features"),
        (polynomial(3, junk=8, title=T("3 次，另加 8 个无关特征", "degree 3 + 8 junk features")),),
        polynomial(3, title=T("去掉无关特征", "without the junk")),
    ),
    "bagging": Remedy(
        T("Bagging", "Bagging"),
        (GROWN_TREE,),
        Setup("bagging", T("15 棵树的平均", "15 trees averaged"), partial(Bagging, NearestNeighbour, 15)),
    ),
    "boosting": Remedy(
        T("Boosting", "Boosting"),
        (STUMP,),
        Setup(
            "boosting", T("15 个树桩逐个修正", "15 stumps boosted"), partial(GradientBoosting, 15, 0.5, learner=Stump)
        ),
    ),
    "stacking": Remedy(
        T("Stacking", "Stacking"),
        (LINE, STUMP, GROWN_TREE),
        Setup(
            "stacking",
            T("直线、树桩、树的组合", "line, stump and tree stacked"),
            partial(Stacking, [LinearRegression, Stump, NearestNeighbour], l2=0.5),
        ),
    ),
}
