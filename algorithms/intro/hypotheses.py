"""Conjunctive hypotheses and the version space (section 1.3), found without listing the whole space."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import AlgorithmError

Hypothesis = tuple[Any, ...]
ANY = "*"
NOTHING = "∅"  # The hypothesis that no sample is positive has it for every attribute.
MOST_STEPS = 200_000  # In one count.


class TooManyHypothesesError(AlgorithmError):
    def __init__(self) -> None:
        super().__init__("the consistent hypotheses are too many and too varied to count")


def hypothesis_count(value_counts: Sequence[int]) -> int:
    """Each attribute takes one of its values or *, and there is also ∅."""
    return math.prod(int(count) + 1 for count in value_counts) + 1


def counts_by_level(value_counts: Sequence[int]) -> list[int]:
    """How many hypotheses fix 0, 1, 2… attributes: the coefficients of ∏(1 + nⱼt)."""
    levels = [1]
    for count in value_counts:
        levels = [free + int(count) * fixed for free, fixed in zip([*levels, 0], [0, *levels])]
    return levels


def hypothesis_space(values: Sequence[Sequence[Any]]) -> list[Hypothesis]:
    return [*product(*([ANY, *options] for options in values)), (NOTHING,) * len(values)]


def covers(hypothesis: Hypothesis, sample: Sequence[Any]) -> bool:
    return all(wanted in (ANY, value) for wanted, value in zip(hypothesis, sample))


class VersionSpace:
    """The hypotheses that cover every positive row of `X` and no negative one.

    The positives leave each attribute few options: * and the value that they share, if any. Options are
    then chosen attribute by attribute, tracking as a bit mask the negatives that are still covered.
    `values` lists each attribute's values, if `X` does not show them all.
    """

    def __init__(self, X: ArrayLike, is_positive: ArrayLike, values: Sequence[Sequence[Any]] | None = None) -> None:
        rows, chosen = np.asarray(X, dtype=object), np.asarray(is_positive, dtype=bool)
        positives, negatives = rows[chosen], rows[~chosen]
        self.specific: Hypothesis | None = None  # The tightest cover of the positives.
        if len(positives):
            self.specific = tuple(column[0] if (column == column[0]).all() else ANY for column in positives.T)
            values = [[] if value == ANY else [value] for value in self.specific]
        elif values is None:
            values = [list(dict.fromkeys(column)) for column in rows.T]
        self._negatives = (1 << len(negatives)) - 1
        self._options = [
            {ANY: self._negatives} | {value: _bits(column == value) for value in options}
            for column, options in zip(negatives.T, values)
        ]
        # The negatives that no choice from attribute j onwards can shut out.
        self._unavoidable = [self._negatives]
        for options in reversed(self._options):
            kept = self._unavoidable[0]
            for matching in options.values():
                kept &= matching
            self._unavoidable.insert(0, kept)

    @property
    def is_empty(self) -> bool:
        """Whether even the tightest cover of the positives takes in a negative."""
        return self.specific is not None and self._unavoidable[0] != 0

    def count(self) -> int:
        ways, steps = Counter({self._negatives: 1}), 0
        for options, unavoidable in zip(self._options, self._unavoidable[1:]):
            before, ways = ways, Counter()
            if (steps := steps + len(before) * len(options)) > MOST_STEPS:
                raise TooManyHypothesesError
            for covered, number in before.items():
                for matching in options.values():
                    if not covered & matching & unavoidable:
                        ways[covered & matching] += number
        return ways[0] + (self.specific is None)

    def __iter__(self) -> Iterator[Hypothesis]:
        stack: list[tuple[Hypothesis, int]] = [((), self._negatives)]
        while stack:
            start, covered = stack.pop()
            if covered & self._unavoidable[len(start)]:
                continue
            if len(start) == len(self._options):
                yield start
            else:
                options = reversed(self._options[len(start)].items())
                stack += [((*start, value), covered & matching) for value, matching in options]
        if self.specific is None:
            yield (NOTHING,) * len(self._options)


def version_space(X: ArrayLike, y: ArrayLike, positive: object) -> list[Hypothesis]:
    """Every hypothesis consistent with the samples, with "*" for any value."""
    return list(VersionSpace(X, np.asarray(y, dtype=object) == positive))


def _bits(flags: np.ndarray) -> int:
    return int.from_bytes(np.packbits(flags.astype(bool), bitorder="little").tobytes(), "little")
