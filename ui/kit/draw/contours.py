"""Level curves of a grid, by marching squares. Plotly's own take the browser many times longer to draw."""

import numpy as np

from algorithms.core.base import Array

AROUND = np.array([[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]])  # A cell's corners, anticlockwise, as (x, y).


def zero_segments(z: Array, box: Array) -> Array:
    """(count, 2, 2): the pieces of the curve z = 0, for a square grid over `box`, [[x from, x to], [y from, y to]]."""
    return _crossings(z, box)[0]


def zero_curves(z: Array, box: Array) -> Array:
    """x and y of the same pieces joined up, so that dashes run on, with NaN between one curve and the next."""
    pieces, edges = _crossings(z, box)
    starts, ends = edges.T.tolist()
    starting_at = {edge: i for i, edge in enumerate(starts)}
    points = np.vstack([pieces[:, 0], pieces[:, 1], [[np.nan, np.nan]]])
    order: list[int] = []
    for edge in (*set(starts).difference(ends), *starts):  # Open curves first; what is left is loops.
        if edge in starting_at:
            order.append(starting_at[edge])
            while (piece := starting_at.pop(edge, None)) is not None:
                order.append(len(pieces) + piece)
                edge = ends[piece]
            order.append(-1)
    return points[order or [-1]].T


def _crossings(z: Array, box: Array) -> tuple[Array, Array]:
    """Each piece's two ends, with the positive side on its left, and a number for the grid edge that each lies on."""
    cells, above = len(z) - 1, z > 0
    signs = [above[y : y + cells, x : x + cells] for x, y in AROUND]
    row, column = np.nonzero((signs[0] != signs[1]) | (signs[1] != signs[2]) | (signs[2] != signs[3]))
    corners = z[row[:, None] + AROUND[:, 1], column[:, None] + AROUND[:, 0]]
    cell, side = np.nonzero(np.diff(corners > 0))  # Two or four sides of a cell are crossed.
    start, end = corners[cell, side], corners[cell, side + 1]
    first, second = (np.column_stack([column[cell], row[cell]]) + AROUND[side + k] for k in (0, 1))
    at = first + (start / (start - end))[:, None] * (second - first)
    edges = (first + second) @ [1, 2 * cells + 1]
    ends = np.arange(len(at)).reshape(-1, 2)
    ends = np.where(start[::2, None] > 0, ends, ends[:, ::-1])
    return (box[:, 0] + at / cells * np.ptp(box, axis=1))[ends], edges[ends]
