"""A grid world as a figure. Squares are named (row, column), from 1 at the top left."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from algorithms.core.base import Array
from algorithms.reinforcement.grids import CLIFF, GOAL, PIT, WALL
from ui.kit import Figure, T, Text
from ui.kit.draw.grid import cells, grid, kinds
from ui.kit.draw.theme import GREEN, MUTED, RED, tint

ARROWS = "↑→↓←"
ROW, COLUMN = T("行", "row"), T("列", "column")
FILLS = {WALL: tint(MUTED, 0.7), GOAL: tint(GREEN, 0.5), PIT: tint(RED, 0.5), CLIFF: tint(RED, 0.5)}


def square_name(x: int, width: int) -> str:
    return f"({x // width + 1}, {x % width + 1})"


def board(
    figure: Figure,
    rows: Sequence[str],
    values: Array,
    shading: dict[str, Any],
    texts: Sequence[Text],
    *,
    size: float = 13,
    clicks: Sequence[object] | None = None,
) -> Figure:
    """The floor is shaded by `values`. They, `texts` and `clicks` have an item for each square, row by row."""
    shape = len(rows), len(rows[0])
    special = np.array([[list(FILLS).index(kind) if kind in FILLS else np.nan for kind in row] for row in rows])
    cells(figure, special, kinds(list(FILLS.values())))
    floor = np.where(np.isnan(special), values.reshape(shape), np.nan)
    names = [[str(i + 1) for i in range(count)] for count in shape]
    grid(figure, floor, names[0], names[1], shading, np.array(texts, dtype=object).reshape(shape), size=size)
    if clicks is not None:
        cells(figure, np.zeros(shape), clicks=np.reshape(np.array(clicks), shape), opacity=0)
    return figure.axes(dict(fixedrange=True), dict(fixedrange=True)).equal()
