"""Keeping a view quick on a table that is wide or has many classes, by fewer rows or fewer reruns.

Work is estimated from the table's shape, never timed, so that a link gives the same figure on every machine.
"""

import math
from dataclasses import dataclass, replace

from datasets.samples import Samples

from ..core.run import current, note
from ..core.text import T

BUDGET = 1600  # In the units of `Cost`.
SMALL_CELLS, SMALL_CLASSES = 3000, 5
FEWEST_PER_CLASS = 5
# Few and round, so that a small change of a setting keeps the same rows.
SIZES = (100, 150, 200, 300, 400, 500, 700, 1000, 1500, 2000, 3000)


@dataclass(frozen=True)
class Cost:
    """Rough milliseconds on a slow core, for two classes: to `start`, for each `row`, and for a thousand `cells`.

    Each further class adds the share `per_class`. A method that `solves` equations pays more for a cell as they grow.
    """

    start: float = 0
    row: float = 0
    cells: float = 0
    per_class: float = 0
    solves: bool = False

    def __mul__(self, times: float) -> "Cost":
        return replace(self, start=self.start * times, row=self.row * times, cells=self.cells * times)

    def of(self, rows: int, columns: int, classes: int) -> float:
        cells = rows * columns / 1000 * (1 + self.solves * min(rows, columns) / 200)
        return (self.start + self.row * rows + self.cells * cells) * (1 + self.per_class * max(classes - 2, 0))


def times_affordable(rows: Samples, *costs: Cost) -> float:
    """How often this work fits in the budget. Examples and small tables have no limit."""
    small = len(rows) * _width(rows) <= SMALL_CELLS and len(rows.classes) <= SMALL_CLASSES
    total = _total(rows, len(rows), costs)
    return math.inf if small or not total or not current.get().uses_own else BUDGET / total


def affordable(rows: Samples, *costs: Cost) -> Samples:
    """As many of the rows as this work has time for, with a note if that is not all."""
    if times_affordable(rows, *costs) >= 1:
        return rows
    sizes = [size for size in (*SIZES, len(rows)) if FEWEST_PER_CLASS * len(rows.classes) <= size <= len(rows)]
    allowed = max(BUDGET, 1.5 * _total(rows, 0, costs))  # Fewer rows cannot save what it costs to start.
    size = max((size for size in sizes if _total(rows, size, costs) <= allowed), default=min(sizes, default=len(rows)))
    if size == len(rows):
        return rows
    how = T("分层", "stratified") if rows.classes else T("随机", "at random")
    note(
        T(
            f"计算量大，只用 {len(rows):,} 行中{how.zh}抽取的 {size:,} 行",
            f"to save time, {len(rows):,} rows cut to {size:,}, {how.en}",
        )
    )
    return rows.take(rows.choose(size, keep_every_class=True))


def _total(rows: Samples, size: int, costs: tuple[Cost, ...]) -> float:
    shape = size, _width(rows), len(rows.classes)
    return sum(cost.of(*shape) for cost in costs)


def _width(rows: Samples) -> int:
    """The columns after one-hot encoding."""
    return sum(len(a.values) if a.values and len(a.values) > 2 and not a.ordered else 1 for a in rows.attributes)
