"""A run of gradient boosting, which may stop early."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from algorithms.core.base import Array
from algorithms.ensembles.gradient_boosting import GradientBoosting, early_stop
from datasets.samples import Samples

from ..common.growing import BLOCK, Growing


@dataclass(frozen=True)
class Descent:
    growing: Growing
    held: Samples
    rate: float
    depth: int
    last: int  # The rounds trained,
    kept: int  # and those in the model.
    stopped: bool = False

    @property
    def rows(self) -> Samples:
        return self.growing.train

    def stages(self, asked: Samples) -> Array:
        """The predictions after 0, 1, 2… rounds."""
        steps = np.pad(self.growing.outputs(self.last, asked), ((1, 0), (0, 0)))
        return self.rows.y.mean() + self.rate * steps.cumsum(axis=0)

    @cached_property
    def training(self) -> Array:
        return ((self.stages(self.rows) - self.rows.y) ** 2).mean(axis=1)

    @cached_property
    def validation(self) -> Array:
        return ((self.stages(self.held) - self.held.y) ** 2).mean(axis=1) if len(self.held) else np.empty(0)


def descend(train: Samples, held: Samples, rate: float, depth: int, rounds: int, patience: int | None) -> Descent:
    growing = Growing(f"gradient {rate!r} {depth}", lambda size: GradientBoosting(size, rate, depth), train)
    whole = Descent(growing, held, rate, depth, rounds, rounds)
    if patience is None or not len(held):
        return whole
    for size in (*range(BLOCK, rounds, BLOCK), rounds):
        best, last = early_stop(replace(whole, last=size).validation, patience)
        if last - best >= patience:
            return replace(whole, last=last, kept=best, stopped=True)
    return whole
