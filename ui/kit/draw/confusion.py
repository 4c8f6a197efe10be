"""The figure of a confusion matrix."""

from collections.abc import Sequence

import numpy as np

from algorithms.core.base import Array

from ..core.numbers import num
from ..core.text import T, Text, bold, shortened
from .figure import Figure
from .theme import GREEN, RED, tint

CORNERS = (("TP", "FN"), ("FP", "TN"))


def count(value: float) -> str:
    return f"{value:.0f}" if value % 1 == 0 else num(value)


def matrix_figure(title: Text, matrix: Array, names: Sequence[Text], *, size: float = 17) -> Figure:
    """A confusion matrix: right answers in green and mistakes in red. Of two classes, the first is positive."""
    k = len(matrix)
    figure = Figure(title, T("预测结果", "Predicted"), T("真实情况", "Actual"))
    depth = np.sqrt(matrix / (matrix.max() or 1)) * (2 * np.eye(k) - 1)
    scale = [[0, tint(RED, 0.55)], [0.5, tint(RED, 0.02)], [0.5, tint(GREEN, 0.02)], [1, tint(GREEN, 0.55)]]
    figure.add("heatmap", z=depth, zmin=-1, zmax=1, colorscale=scale, showscale=False, xgap=2, ygap=2, hoverinfo="skip")
    rows, columns = np.nonzero(matrix) if k > 8 else np.indices((k, k)).reshape(2, -1)
    cells = [(f"{CORNERS[i][j]}\n" if k == 2 else "") + bold(count(matrix[i, j])) for i, j in zip(rows, columns)]
    figure.add(
        x=columns, y=rows, text=cells, mode="text", textfont=dict(size=min(size, max(110 / k, 7))), hoverinfo="skip"
    )
    ticks = dict(tickvals=range(k), ticktext=[shortened(name, 6) for name in names], showline=False, ticks="")
    return figure.axes(x=ticks | dict(range=[-0.5, k - 0.5]), y=ticks | dict(range=[k - 0.5, -0.5]))
