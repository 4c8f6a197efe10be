"""A world of squares as a Markov decision process."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..core.base import Array

MOVES = ((-1, 0), (0, 1), (1, 0), (0, -1))  # Up, right, down, left, as (row, column).
FLOOR, WALL, START, GOAL, PIT, CLIFF = ".#SGXC"


class World(NamedTuple):
    """States are the squares, row by row. P and R are indexed [action, from, to]."""

    P: Array
    R: Array
    start: int
    ends: list[int]


def grid_world(rows: Sequence[str], slip: float = 0, step: float = -1, goal: float = 1, pit: float = -1) -> World:
    """`rows` hold "." floor, "#" wall, "S" start, "G" goal, "X" pit and "C" cliff.

    A move goes to either side instead with chance slip/2, and a wall or the edge stops it. Reaching a goal or a pit
    pays `goal` or `pit` and ends the walk. A cliff pays `pit` and leads back to the start. Other moves pay `step`.
    """
    squares, width = "".join(rows), len(rows[0])
    if set(map(len, rows)) != {width} or not set(squares) <= set(".#SGXC") or squares.count(START) != 1:
        raise ValueError("rows must be equally long, and made of . # G X C and one S")
    if not 0 <= slip <= 1:
        raise ValueError("slip must be from 0 to 1")
    start, pay = squares.index(START), {GOAL: goal, PIT: pit, CLIFF: pit}
    P, paid = np.zeros((2, len(MOVES), len(squares), len(squares)))
    for x, kind in enumerate(squares):
        if kind not in (FLOOR, START):
            P[:, x, x] = 1
            continue
        for way, (down, right) in enumerate(MOVES):
            row, column = x // width + down, x % width + right
            free = 0 <= row < len(rows) and 0 <= column < width and rows[row][column] != WALL
            reached = row * width + column if free else x
            to = start if squares[reached] == CLIFF else reached
            for a, chance in ((way, 1 - slip), (way - 1, slip / 2), (way - 3, slip / 2)):
                P[a, x, to] += chance
                paid[a, x, to] += chance * pay.get(squares[reached], step)
    R = np.divide(paid, P, out=paid, where=P > 0)
    return World(P, R, start, [x for x, kind in enumerate(squares) if kind in (GOAL, PIT)])
