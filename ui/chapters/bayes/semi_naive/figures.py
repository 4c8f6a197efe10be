"""Dependency graphs (figure 7.1), and the conditional mutual information behind TAN's."""

from collections.abc import Collection, Sequence

import numpy as np

from algorithms.core.base import Array
from ui.kit import Figure, T, Text
from ui.kit.core.text import shortened, text_width
from ui.kit.draw.marks import segments
from ui.kit.draw.theme import BLUE, INK, MUTED, ORANGE, tint

Edges = Sequence[tuple[int, int]]  # (parent, child)
HALF_WIDTH = 0.5
CLASS_X = -1.5
_SWEEP = np.append(np.linspace(0, np.pi, 25), np.nan)


def graph(title: Text, names: Sequence[str], edges: Edges, parents: Collection[int] = (), room: float = 8) -> Figure:
    """The class on the left, a column of attributes, and their dependencies as arcs on the right."""
    d, figure = len(names), Figure(title)
    rows, middle = np.arange(d), (d - 1) / 2
    tips = np.column_stack([np.full(d, -HALF_WIDTH - 0.04), rows])
    bends = tips - [0.16, 0]
    spokes = np.hstack([segments(np.tile([CLASS_X, middle], (d, 1)), bends), segments(bends, tips)])
    figure.line(*spokes, name=T("依赖类别", "on the class"), color=MUTED, width=1.2)
    figure.markers(*tips.T, color=MUTED, symbol="triangle-right", size=9, hoverinfo="skip")
    if edges:
        start, end = np.array(edges, dtype=float).T[:, :, None]
        bulge = 0.2 + 0.8 * np.abs(end - start) / max(d - 1, 1)
        start, end = start + 0.12 * np.sign(end - start), end - 0.12 * np.sign(end - start)
        x, y = HALF_WIDTH + 0.03 + bulge * np.sin(_SWEEP), start + (end - start) * (1 - np.cos(_SWEEP)) / 2
        width = float(np.clip(30 / len(edges), 0.5, 1.8))
        figure.line(x.ravel(), y.ravel(), name=T("依赖父属性", "on a parent"), color=ORANGE, width=width)
        heads = np.full(len(edges), HALF_WIDTH + 0.05)
        figure.markers(heads, end.ravel(), color=ORANGE, symbol="triangle-left", size=10, hoverinfo="skip")
    tall = min(0.36, 0.06 * d)
    for shade, chosen in ((BLUE, [j for j in range(d) if j not in parents]), (ORANGE, list(parents))):
        corners = np.add.outer(chosen, tall * np.array([-1, -1, 1, 1, -1, np.nan])).ravel()
        sides = np.tile(HALF_WIDTH * np.array([-1, 1, 1, -1, -1, np.nan]), len(chosen))
        figure.line(sides, corners, color=shade, width=1.2, fill="toself", fillcolor=tint(shade, 0.14))
    figure.markers([CLASS_X], [middle], color=MUTED, size=32, hoverinfo="skip")
    figure.add(
        x=[CLASS_X], y=[middle], text=["y"], mode="text", textfont=dict(color="white", size=15), hoverinfo="skip"
    )
    texts = [shortened(name, room) for name in names]
    figure.add(x=0 * rows, y=rows, text=texts, mode="text", textfont=dict(color=INK, size=12), hovertext=list(names))
    return figure.axes(dict(range=[CLASS_X - 0.25, HALF_WIDTH + 1.1]), dict(range=[d - 0.45, -0.55]))


def information_figure(names: Sequence[str], information: Array, edges: Edges) -> Figure:
    d, ticks = len(names), [shortened(name, 6) for name in names]
    figure = Figure(T("条件互信息 I(xᵢ, xⱼ | y)，比特", "Mutual information I(xᵢ, xⱼ | y), bits"), "", "")
    scale = [[0, tint(BLUE, 0.03)], [1, tint(BLUE, 0.6)]]
    z = np.where(np.eye(d), np.nan, information)
    written = dict(texttemplate="%{z:.2f}", textfont=dict(color=INK, size=12 if d <= 8 else 9)) if d <= 12 else {}
    key = dict(colorscale=scale, showscale=not written, colorbar=dict(thickness=10, outlinewidth=0))
    figure.add("heatmap", z=z, xgap=2, ygap=2, hoverinfo="z", hoverongaps=False, **key, **written)
    square = 0.46 * np.array([[-1, 1, 1, -1, -1, np.nan], [-1, -1, 1, 1, -1, np.nan]])
    frames = [square + np.array([[child], [parent]]) for parent, child in edges]
    if frames:
        figure.line(*np.hstack(frames), name=T("用到的边（行 → 列）", "edges used (row → column)"), color=ORANGE)
    axis = dict(tickvals=list(range(d)), ticktext=ticks, showgrid=False, zeroline=False)
    slant = dict(tickangle=-45) if d * max(map(text_width, ticks)) > 26 else {}
    return figure.axes(axis | slant | dict(range=[-0.5, d - 0.5]), axis | dict(range=[d - 0.5, -0.5]))
