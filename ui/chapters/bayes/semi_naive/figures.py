"""Dependency graphs (figure 7.1), and the conditional mutual information behind TAN's."""

from collections.abc import Collection, Sequence

import numpy as np

from algorithms.core.base import Array
from ui.kit import Figure, T, Text
from ui.kit.core.text import shortened
from ui.kit.draw.graph import Edge, Node, graph
from ui.kit.draw.grid import grid, outline
from ui.kit.draw.theme import BLUE, MUTED, ORANGE, PAPER, tint

Edges = Sequence[tuple[int, int]]  # (parent, child)


def dependencies(
    title: Text, names: Sequence[str], edges: Edges, parents: Collection[int] = (), room: float = 8
) -> Figure:
    """The class on the left, a column of attributes, and their dependencies as arcs on the right."""
    d, nodes = len(names), {}
    for j, name in enumerate(names):
        color, box = ORANGE if j in parents else BLUE, (1, min(0.72, 0.12 * d))
        nodes[j] = Node(
            (0, j), shortened(name, room), color, tint(color, 0.14), box=box, width=1.2, font=12, hover=name
        )
    nodes[-1] = Node((-1.5, (d - 1) / 2), "y", MUTED, MUTED, 32, font=15, ink=PAPER)
    links = [Edge(-1, j, width=1.2, name=T("依赖类别", "on the class")) for j in range(d)]
    for a, b in edges:
        bend, width = (0.2 + 0.8 * abs(a - b) / (d - 1), 0), float(np.clip(30 / len(edges), 0.5, 1.8))
        links.append(Edge(a, b, color=ORANGE, width=width, bend=bend, name=T("依赖父属性", "on a parent")))
    return graph(title, nodes, links, sides="x").axes(dict(range=[-1.75, 1.6]), dict(range=[d - 0.45, -0.55]))


def information_figure(names: Sequence[str], information: Array, edges: Edges) -> Figure:
    d, ticks = len(names), [shortened(name, 6) for name in names]
    figure = Figure(T("条件互信息 I(xᵢ, xⱼ | y)，比特", "Mutual information I(xᵢ, xⱼ | y), bits"), "", "")
    texts = np.where(np.eye(d), "", np.char.mod("%.2f", information)) if d <= 12 else ()
    z, hover = np.where(np.eye(d), np.nan, information), "%{z}<extra></extra>"
    grid(figure, z, ticks, ticks, texts=texts, size=12 if d <= 8 else 9, showscale=d > 12, hovertemplate=hover)
    return outline(figure, edges, T("用到的边（行 → 列）", "edges used (row → column)"), ORANGE)
