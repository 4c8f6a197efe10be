"""Ensembles grow in cached blocks, so that a slider adds members and never refits the earlier ones."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from algorithms.core.base import Array
from algorithms.ensembles import AdaBoost, Bagging, RandomForest
from algorithms.ensembles.voting import running_vote
from datasets.samples import Samples
from ui.kit import Points, T, cached, progress

BLOCK = 25
HELD_OUT = T("测试（验证集）", "test (held out)")


@dataclass(frozen=True)
class Growing:
    """An ensemble on its training rows. `make` takes the number of members, and `name` tells its settings apart."""

    name: str
    make: Callable[[int], Any]
    train: Samples

    @property
    def key(self) -> str:
        return f"{self.name} {self.train.key}"

    def model(self, size: int) -> Any:
        """It may have more members than `size`: use the first."""
        return [_grown(self, end) for end in _ends(size)][-1]

    def outputs(self, size: int, asked: Samples) -> Array:
        """(members, rows): numbers, or indices into the table's classes."""
        return np.concatenate([_block_outputs(self, end, asked) for end in _ends(size)])[:size]


def _ends(size: int) -> Iterator[int]:
    for start in range(0, max(size, 1), BLOCK):
        progress(start / max(size, 1))
        yield start + BLOCK


@cached
def _grown(growing: Growing, size: int) -> Any:
    if size == BLOCK:
        return growing.make(size).fit(growing.train.X, growing.train.y)
    return _grown(growing, size - BLOCK).extended(size)


@cached
def _block_outputs(growing: Growing, end: int, asked: Samples) -> Array:
    model = _grown(growing, end)
    outputs = model.member_outputs(asked.X, slice(end - BLOCK, end))
    return model.classes_[outputs].astype(np.int16) if asked.classes else outputs


def boosted(train: Samples, depth: int | None) -> Growing:
    return Growing(f"adaboost {depth}", lambda size: AdaBoost(size, depth), train)


def bagged(train: Samples, name: str, learner: Callable[[], Any], seed: int) -> Growing:
    return Growing(f"bagging {name} {seed}", lambda size: Bagging(learner, size, seed), train)


def forested(train: Samples, k: int, seed: int) -> Growing:
    return Growing(f"forest {k} {seed}", lambda size: RandomForest(size, k, seed), train)


def vote_errors(labels: Array, rows: Samples, weights: Array | None = None) -> Array:
    """The vote's error as members are added, over the rows on which one has voted."""
    winners = running_vote(labels, len(rows.classes), weights)
    judged = (winners >= 0).sum(axis=1)
    return ((winners != rows.y) & (winners >= 0)).sum(axis=1) / np.where(judged, judged, np.nan)


def as_rows(data: Points, cells: Array, name: str) -> Samples:
    """Places in the plane, to ask an ensemble about."""
    return replace(data.as_samples(), cells=cells, y=np.zeros(len(cells), dtype=int), key=f"{data.key} {name}")
