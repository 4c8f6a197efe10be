"""Keeping a view quick on a table that is wide or has many classes, by fewer rows or fewer reruns.

Work is estimated from the table's shape, never timed, so that a link gives the same figure on every machine.
"""

import math
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from datasets.samples import Samples

from ..core.errors import Notice
from ..core.plane import Points
from ..core.run import current, note, warn
from ..core.text import T, Text
from .validation import Rows

BUDGET = 1600  # In the units of `Cost`.
STRETCH = 1.5  # The budgets that an example or a small table gets, and that work may take before it is refused.
SMALL_CELLS, SMALL_CLASSES = 3000, 5
FEWEST_PER_CLASS = 5
MANY_GAPS, WITH_GAPS = 0.05, 1.7  # With that share of cells missing, filling or sharing them takes so much longer.
# Few and round, so that a small change of a setting keeps the same rows.
SIZES = (100, 150, 200, 300, 400, 500, 700, 1000, 1500, 2000, 3000)
DATA_SLIDERS = ("size", "noise", "draw", "seed")
V = TypeVar("V")


@dataclass(frozen=True)
class Cost:
    """Rough milliseconds on a slow core, for two classes: to `start`, for each `row`, and for a thousand `cells`.

    Each further class adds the share `per_class`. A method that `solves` equations pays more for a cell as they grow.
    Some pay for each `column`, or for a thousand `pairs` of rows.
    """

    start: float = 0
    row: float = 0
    cells: float = 0
    per_class: float = 0
    solves: bool = False
    column: float = 0
    pairs: float = 0

    def __mul__(self, times: float) -> "Cost":
        return self.shared(times, times)

    def shared(self, fits: float, passes: float) -> "Cost":
        """Of so many `fits`, each to some of the rows, which together make so many `passes` over them all."""
        once = replace(self, start=self.start * fits, column=self.column * fits)
        return replace(once, row=self.row * passes, cells=self.cells * passes, pairs=self.pairs * passes**2 / fits)

    def of(self, rows: int, columns: int, classes: int) -> float:
        cells = rows * columns / 1000 * (1 + self.solves * min(rows, columns) / 200)
        two = self.start + self.column * columns + (self.row + self.pairs * rows / 1000) * rows + self.cells * cells
        return two * (1 + self.per_class * max(classes - 2, 0))


def times_affordable(rows: Samples | Points, *costs: Cost) -> float:
    """How often this work fits in the budget."""
    small = len(rows) * _width(rows) <= SMALL_CELLS and len(rows.classes) <= SMALL_CLASSES
    total = _total(rows, len(rows), costs)
    return BUDGET * (STRETCH if small or not current.get().uses_own else 1) / total if total else math.inf


def affordable(rows: Rows, *costs: Cost) -> Rows:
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
    table = rows.as_samples() if isinstance(rows, Points) else rows
    return rows.take(table.choose(size, keep_every_class=True))


def rounds_affordable(name: Text, rounds: int, each: float) -> int:
    """As many of the rounds as there is time for, at so many milliseconds `each`."""
    say_cut(name, rounds, kept := min(rounds, max(int(float(f"{BUDGET / each:.2g}")), 1)))
    return kept


def draft(whole: V, rough: V, *keys: str) -> V:
    """`rough` while a slider that redraws the data, or one of `keys`, is dragged. The whole follows when it rests."""
    run = current.get()
    if not {run.dragged, run.dragged.split(".")[0]} & {*DATA_SLIDERS, *keys}:
        return whole
    if not run.is_draft:
        run.captions.append(T("拖动中，先粗算", "a draft, while you drag"))
    run.is_draft = True
    return rough


def say_cut(what: Text, before: object, after: object) -> None:
    """In the figure's caption too, which otherwise shows the setting as it was asked for."""
    if before != after:
        warn(T(f"计算量大，{what}从 {before} 减为 {after}。", f"{what} cut from {before} to {after}, to save time."))
        current.get().captions.append(T(f"{what}减为 {after}", f"{what} cut to {after}"))


def refuse_if_slow(rows: Samples | Points, cost: Cost, what: Text, way_out: Text) -> None:
    """For work that cannot be cut."""
    if _total(rows, len(rows), (cost,)) > STRETCH * BUDGET:
        raise Notice(T(f"{what}，太慢。{way_out}", f"{what} would be too slow. {way_out}"))


def _total(rows: Samples | Points, size: int, costs: tuple[Cost, ...]) -> float:
    shape = size, _width(rows), len(rows.classes)
    gaps = isinstance(rows, Samples) and np.isnan(rows.cells[:200]).mean() > MANY_GAPS
    return sum(cost.of(*shape) for cost in costs) * (WITH_GAPS if gaps else 1)


def _width(rows: Samples | Points) -> int:
    """The columns after one-hot encoding."""
    return sum(len(a.values) if a.values and len(a.values) > 2 and not a.ordered else 1 for a in rows.attributes)
