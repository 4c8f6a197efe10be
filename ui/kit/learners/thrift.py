"""Fitting learners many times over, within the budget of a view."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from datasets.samples import Samples

from ..core.text import T, Text
from ..data.budget import affordable, say_cut, times_affordable
from .base import Learner

FEWEST_ROUNDS, FEWEST_COLUMNS, SHRINK = 3, 10, 0.8
FOLDS = T("折数", "Folds")


class Work(NamedTuple):
    rows: Samples
    field: list[Learner]
    rounds: int


def afford(
    rows: Samples,
    field: Sequence[Learner],
    rounds: int = 1,
    name: Text = FOLDS,
    *,
    fewest: int = FEWEST_ROUNDS,
    fits: Callable[[int], int] = int,
) -> Work:
    """What there is time for, if each learner is fitted `fits(rounds)` times. The page says what was cut.

    Rows go first, then rounds, then a learner's members or epochs, and last the attributes.
    """
    asked = Work(affordable(rows, *(learner.cost * fits(rounds) for learner in field)), list(field), rounds)
    for work in _cheaper(asked, fewest):
        if times_affordable(work.rows, *(learner.cost for learner in work.field)) >= fits(work.rounds):
            break
    say_cut(name, rounds, work.rounds)
    for before, after in zip(field, work.field):
        for each in before.settings:
            label = T(f"{before.title}：{each.label}", f"{before.title}: {each.label}")
            say_cut(label, before.values[each.name], after.values[each.name])
    say_cut(T("属性个数（等间隔选取）", "Attributes (evenly spaced)"), len(rows.names), len(work.rows.names))
    return work


def _cheaper(work: Work, fewest: int) -> Iterator[Work]:
    rows, field, rounds = work
    yield work
    for rounds in range(work.rounds - 1, fewest - 1, -1):
        yield Work(rows, field, rounds)
    while (lighter := list(map(_lighter, field))) != field:
        field = lighter
        yield Work(rows, field, rounds)
    count = len(rows.names)
    while (count := int(count * SHRINK)) >= FEWEST_COLUMNS:
        yield Work(rows.columns(np.linspace(0, len(rows.names) - 1, count).astype(int).tolist()), field, rounds)


def _lighter(learner: Learner) -> Learner:
    """With fewer members or epochs, down to half the usual number."""
    values = learner.values
    spare = (s.name for s in learner.settings if s.dear == 1 and values[s.name] * SHRINK >= float(s.default) / 2)
    return learner.with_values({name: int(values[name] * SHRINK) for name in spare})
