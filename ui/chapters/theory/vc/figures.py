"""The points under one labelling, and under all of them."""

import numpy as np

from algorithms.core.base import Array
from algorithms.theory.shattering import labellings
from ui.kit import Figure, T, Text
from ui.kit.draw.grid import cells, kinds, legend, outline
from ui.kit.draw.theme import BLUE, MUTED, ORANGE, PAPER, RED, tint

from .model import Placed

SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]], dtype=float)
TILE = 0.84  # Of a cell.
VERDICTS = {T("能实现", "realised"): tint(MUTED, 0.08), T("不能实现", "impossible"): tint(RED, 0.35)}


def region(points: Placed, k: int) -> Array:
    """The closed outline, within the unit square, of where the hypothesis for labelling k says +."""
    h = points.found[k]
    if not k:
        return np.empty((0, 2))
    if points.family == "lines":
        heights, corners = SQUARE @ h[:2] + h[2], []
        for a, b, here, there in zip(SQUARE, SQUARE[1:], heights, heights[1:]):
            corners += [a] * int(here > 0)
            if (here > 0) != (there > 0):
                corners.append(a + (b - a) * here / (here - there))
        return np.array([*corners, corners[0]])
    distances = np.maximum(h[0] - points.X, points.X - h[1]).max(axis=1)
    room = distances[distances > 0].min(initial=0.14) / 2
    low, high = (h[0] - room, h[1] + room)
    if points.family == "intervals":
        low, high = np.append(low, 0.35), np.append(high, 0.65)
    return (low + SQUARE * (high - low)).clip(0, 1)


def _shade(figure: Figure, outlines: list[Array], name: Text = "") -> None:
    xy = np.vstack([part for each in outlines for part in (each, [[np.nan, np.nan]])])
    figure.line(*xy.T, name=name, color=tint(BLUE, 0.6), width=1, fill="toself", fillcolor=tint(BLUE, 0.15))


def _marks(figure: Figure, at: Array, positive: Array, size: float, names: tuple[str, str] = ("", "")) -> None:
    for rows, name, color, symbol in (
        (positive, names[0], BLUE, "circle"),
        (~positive, names[1], ORANGE, "triangle-up"),
    ):
        look = dict(line=dict(color=PAPER, width=float(size > 10)))
        figure.markers(*at[rows].T, name=name, color=color, size=size, symbol=symbol, hoverinfo="skip", marker=look)


def one_labelling(title: Text, points: Placed, k: int, fitted: int | None) -> Figure:
    """The points labelled as k, over the hypothesis that realises `fitted`. They can be edited here."""
    span = dict(range=[-0.03, 1.03], constrain="domain", fixedrange=True)
    figure = Figure(title, width=0.7).axes(span, span).equal()
    figure.line(*SQUARE.T, color=MUTED, width=1)
    if points.family == "intervals":
        figure.line([0, 1], [0.5, 0.5], color=MUTED, width=1)
    if fitted is not None:
        _shade(figure, [region(points, fitted)], T("h 判为 +", "h says +"))
    _marks(figure, points.at, labellings(points.m)[k], 15, ("+", "−"))
    for i, (x, y) in enumerate(points.at, 1):
        figure.label(x, y, str(i), color=MUTED, yshift=-17)
    figure.gestures["points"] = dict(ids=points.ids.tolist(), at=points.at.tolist())
    return figure


def every_labelling(points: Placed, chosen: int) -> Figure:
    count, columns = 2**points.m, 2 ** ((points.m + 1) // 2)
    numbers = np.arange(count).reshape(-1, columns)
    centres = np.column_stack(np.divmod(np.arange(count), columns)[::-1])

    def shrunk(at: Array, k: int) -> Array:
        return centres[k] + (at - 0.5) * [TILE, -TILE]

    figure = Figure(T(f"全部 {count} 种标记（单击放大）", f"All {count} labellings (click one)"))
    impossible = 1 - np.isin(numbers, list(points.found))
    cells(figure, impossible, kinds(list(VERDICTS.values())), clicks=numbers)
    _shade(figure, [shrunk(region(points, k), k) for k in points.found])
    at = np.vstack([shrunk(points.at, k) for k in range(count)])
    _marks(figure, at, labellings(points.m).ravel(), {2: 14, 4: 9, 8: 6}.get(columns, 4))
    legend(outline(figure, [divmod(chosen, columns)]), VERDICTS, VERDICTS.values())
    figure.axes(
        dict(range=[-0.5, columns - 0.5], fixedrange=True), dict(range=[len(numbers) - 0.5, -0.5], fixedrange=True)
    )
    return figure.equal().click("labelling")
