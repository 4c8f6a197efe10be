"""A bar for each attribute."""

from collections.abc import Sequence

import numpy as np

from algorithms.core.base import Array
from ui.kit import Figure, T, Text, note
from ui.kit.core.numbers import num
from ui.kit.core.text import shortened

MOST_BARS = 24


def attribute_bars(title: Text, axis: Text, names: Sequence[str], values: Array, colors: Sequence[str]) -> Figure:
    """In the table's order. Of many, only the largest are drawn."""
    shown = np.sort(np.argsort(-values, kind="stable")[:MOST_BARS])
    if len(shown) < len(values):
        note(T(f"只画出最大的 {MOST_BARS} 个", f"only the largest {MOST_BARS} are drawn"))
    labels, hues, values = [shortened(names[j], 9) for j in shown], [colors[j] for j in shown], values[shown]
    figure = Figure(title, axis, "").bars(labels, values, color=hues, horizontal=True, text=[*map(num, values)])
    low, high = min(values.min(), 0), max(values.max(), 0)
    room = 0.25 * (high - low or 1)
    return figure.axes(dict(range=[low - room * (low < 0), high + room]), dict(dtick=1))
