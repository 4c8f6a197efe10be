"""The figure of a confusion matrix."""

from collections.abc import Sequence

import numpy as np

from algorithms.core.base import Array

from ..core.numbers import num
from ..core.text import T, Text, bold, shortened
from .figure import Figure
from .grid import grid, two_sided
from .theme import GREEN, RED

CORNERS = (("TP", "FN"), ("FP", "TN"))


def count(value: float) -> str:
    return f"{value:.0f}" if value % 1 == 0 else num(value)


def matrix_figure(title: Text, matrix: Array, names: Sequence[Text], *, size: float = 17) -> Figure:
    """A confusion matrix: right answers in green and mistakes in red. Of two classes, the first is positive."""
    k = len(matrix)
    figure = Figure(title, T("预测结果", "Predicted"), T("真实情况", "Actual"))
    depth = np.sqrt(matrix / (matrix.max() or 1)) * (2 * np.eye(k) - 1)
    texts = [
        [(f"{CORNERS[i][j]}\n" if k == 2 else "") + bold(count(n)) if n or k <= 8 else "" for j, n in enumerate(row)]
        for i, row in enumerate(matrix)
    ]
    ticks = [shortened(name, 6) for name in names]
    return grid(figure, depth, ticks, ticks, two_sided(RED, GREEN), texts, size=min(size, max(110 / k, 7)))
