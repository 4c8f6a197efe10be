"""The dendrogram, and the matrix between clusters."""

import numpy as np

from algorithms.core.base import Array
from ui.kit import Figure, T, note
from ui.kit.core.numbers import num
from ui.kit.draw.figure import Options
from ui.kit.draw.grid import grid, outline, shades
from ui.kit.draw.theme import BLUE, FAINT, INK, MUTED, PALETTE, RED, color, symbol
from ui.kit.draw.tree_layout import at_heights, elbows

from .model import Hierarchy

MOST_NAMED = 40


def dendrogram(tree: Hierarchy, count: int, cut: float | None = None) -> Figure:
    """The first `count` merges are coloured by cluster. Without a cut the others are yet to come, and faint."""
    m, heights, labels = len(tree.ids), tree.heights, tree.labels(count)
    floor = 0.0 if tree.sign > 0 else max(heights[0], 1.0) if abs(heights[0]) <= 1 else tree.cut_for(0)
    node, children = list(range(m)), {}
    for t, (kept, joined, _) in enumerate(tree.merges, m):
        children[t], node[kept] = [node[kept], node[joined]], t
    places = at_heights(children, dict(enumerate([floor] * m + heights.tolist())))
    figure = Figure(T("树状图", "Dendrogram"), T("样本", "samples"), tree.measure, width=1.15)
    owner = np.array([labels[merge.kept] % len(PALETTE) if t < count else -1 for t, merge in enumerate(tree.merges)])
    for c in np.unique(owner):
        part = {m + t: children[m + t] for t in np.flatnonzero(owner == c).tolist()}
        tone = color(c) if c >= 0 else FAINT if cut is None else MUTED
        figure.line(*elbows(part, places), color=tone, width=2 if m <= 100 else 1)
    x = [places[leaf][0] for leaf in range(m)]
    ticks: Options = dict(tickvals=[])
    if m <= MOST_NAMED:
        figure.markers(
            x,
            [floor] * m,
            color=[*map(color, labels)],
            symbol=[*map(symbol, labels)],
            size=7,
            hovertext=[f"#{id}" for id in tree.ids],
        )
        ticks = dict(
            tickvals=x,
            ticktext=[*map(str, tree.ids)],
            tickangle=-90 * (m > 15),
            tickfont=dict(size=9 if m > 15 else 12),
        )
    if m <= 12:
        for t in range(m - 1 if cut is not None else count):
            figure.label(*places[m + t], num(heights[t]), yanchor="bottom", xanchor="left", size=11, color=INK)
    span = heights[-1] - floor or tree.sign
    if cut is not None:
        figure.rule(y=cut, color=RED)
    return figure.axes(
        ticks | dict(showgrid=False, zeroline=False, range=[-0.7, m - 0.3]),
        dict(range=[floor - 0.03 * span, floor + 1.12 * span]),
    )


def matrix_figure(tree: Hierarchy, count: int, clusters: list[Array], matrix: Array) -> Figure:
    total = len(tree.ids) - count
    if len(clusters) < total:
        note(
            T(
                f"矩阵只列出 {total} 个簇中刚合并和即将合并的 {len(clusters)} 个",
                f"of {total} clusters, the matrix shows the {len(clusters)} just merged or next to merge",
            )
        )
    names = [tree.name(rows, 4 if len(clusters) <= 4 else 2).replace(" ", "") for rows in clusters]
    title = (
        T(f"合并 {count} 次后的{tree.measure}矩阵", f"The {tree.measure} matrix after merge {count}")
        if count
        else T(f"最初的{tree.measure}矩阵", f"The {tree.measure} matrix at the start")
    )
    texts = [[num(x, 3 if abs(x) < 100 else 1) for x in row] for row in matrix]
    figure = grid(
        Figure(title, "", "", width=1.3),
        matrix,
        names,
        names,
        shades(BLUE, depth=0.4),
        texts,
        size=13 if len(names) <= 6 else 10,
    )
    if count < len(tree.merges):
        i, j = ([rows[0] for rows in clusters].index(first) for first in tree.merges[count][:2])
        outline(figure, [(i, j), (j, i)], T("下一次合并", "next merge"), RED)
    return figure
