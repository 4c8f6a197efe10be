"""A question, its answers, and marking."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from .. import Sheet, T, Text
from ..core.numbers import num
from ..inputs.typed import parse_number

HONEST_ROUNDING = 0.01


@dataclass(frozen=True)
class Link:
    """A lab, and the settings that pose a problem in it."""

    page: str
    lab: str
    settings: Mapping[str, object]


@dataclass(frozen=True)
class Ask:
    """One blank. `slips` are what usual mistakes would give, each with its diagnosis.

    `leeway` is the absolute error that three-decimal working can leave, where subtraction makes it more
    than 1%. With `options`, the answer is an index into them.
    """

    label: Text
    answer: float
    slips: Sequence[tuple[float, T]] = ()
    leeway: float = 0
    exact: bool = False
    options: Sequence[Text] = ()

    @property
    def written(self) -> Text:
        return self.options[int(self.answer)] if self.options else num(self.answer, 4)

    def mark(self, typed: str) -> tuple[bool, Text]:
        value = parse_number(typed)
        if value is None:
            return False, T("这不是一个数。可以写 0.75、3/4 或 75%。", "That is not a number. Write 0.75, 3/4 or 75%.")
        if self._matches(typed, value, self.answer):
            return True, T("正确", "Right")
        diagnosis = next((why for slip, why in self.slips if self._matches(typed, value, slip)), None)
        return False, diagnosis or T(
            "不对，对照解题过程看看是哪一步。", "Not quite. Find the step in the worked solution."
        )

    def _matches(self, typed: str, value: float, target: float) -> bool:
        if self.exact or self.options or "/" in typed:
            return math.isclose(value, target, abs_tol=1e-9) or (not self.exact and self._near(value, target))
        # 0.17 is an honest 0.1667, though it is 2% off; 0.2 is a guess.
        decimals = re.fullmatch(r"[-−+]?\d*\.?(\d*)(%?)", typed.strip())
        places = len(decimals[1]) + 2 * len(decimals[2]) if decimals else 0
        rounded = places >= 2 and abs(value) >= 10.0 ** (1 - places) and abs(value - target) <= 0.5001 * 10.0**-places
        return rounded or self._near(value, target)

    def _near(self, value: float, target: float) -> bool:
        return not self.options and abs(value - target) <= max(HONEST_ROUNDING * abs(target), self.leeway, 1e-9)


@dataclass(frozen=True)
class Problem:
    text: T
    asks: Sequence[Ask]
    link: Link
    table: Sheet | None = None


@dataclass(frozen=True)
class Topic:
    """`make` returns None when the dice give a dull or ambiguous problem, and is then asked again."""

    id: str
    title: T
    make: Callable[[Random], Problem | None]

    def problem(self, seed: int) -> Problem:
        dice = Random(f"{self.id} {seed}")
        while (problem := self.make(dice)) is None:
            pass
        return problem


def topic(id: str, title: T) -> Callable[[Callable[[Random], Problem | None]], Topic]:
    return lambda make: Topic(id, title, make)


def csv(header: Iterable[object], rows: Iterable[Iterable[object]]) -> str:
    """For the `table` setting."""
    return "\n".join(",".join(map(str, line)) for line in (header, *rows))


def commas(values: Iterable[float]) -> str:
    return ", ".join(f"{value:g}" for value in values)
