"""A graph of variables as a figure, and a factor as a table."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

import numpy as np

from algorithms.core.factors import Factor
from algorithms.core.separation import Link

from ..core.numbers import num
from ..core.text import T, Text, shortened, shown, text_width
from ..solution.working import Sheet
from .figure import Figure
from .graph import Edge, Node, Spot, graph, layered, layers_of, ring
from .theme import BLUE, FAINT, INK, MUTED, ORANGE, PAPER, tint

MOST_ROWS = 64
WIDEST = 5.3  # A line of a node's name, in font sizes.
ROLES = {
    "asked": (T("所问", "asked"), BLUE, tint(BLUE, 0.2)),
    "given": (T("已知", "given"), ORANGE, tint(ORANGE, 0.3)),
    "dropped": (T("无关", "irrelevant"), FAINT, PAPER),
    "summed": (T("已消去", "summed out"), FAINT, PAPER),
}


def variable_places(nodes: Sequence[str], links: Sequence[Link]) -> dict[str, Spot]:
    """Parents above children, unless the layers would be crowded or an edge would skip one: then a ring."""
    layers = layers_of(nodes, links)
    depth = {node: i for i, layer in enumerate(layers) for node in layer}
    clear = all(depth[child] - depth[parent] == 1 for parent, child in links)
    return layered(layers, links) if clear and len(layers) <= 5 and max(map(len, layers)) <= 5 else ring(nodes)


def variable_graph(
    title: Text, places: Mapping[str, Spot], edges: Iterable[Edge], roles: Mapping[str, str], *, width: float = 1
) -> Figure:
    """`roles` gives some nodes a key of `ROLES`. A click carries the node's name."""
    texts = {node: "\n".join(shortened(word, WIDEST) for word in _lines(node)) for node in places}
    size, nodes = max(42, 12 * max(map(text_width, texts.values())) + 10), {}
    crowded = len(places) > 7 and size > 48  # The circles would hide the edges, so names go beside them.
    for node, at in places.items():
        name, color, fill = ROLES.get(roles.get(node, ""), ("", INK, PAPER))
        ink = MUTED if color == FAINT else INK
        nodes[node] = Node(
            at,
            "" if crowded else texts[node],
            color,
            fill,
            22 if crowded else size,
            font=12,
            ink=ink,
            name=name,
            hover=node,
            click=node,
        )
    figure = graph(title, nodes, edges, width=width)
    for node, (x, y) in places.items() if crowded else ():
        figure.label(
            x,
            y,
            texts[node],
            size=11,
            color=nodes[node].ink,
            yshift=(1 if y > 0.49 else -1) * (20 + 7 * texts[node].count("\n")),
            bgcolor=PAPER,
            borderpad=0,
        )
    return figure


def _lines(name: str) -> list[str]:
    return re.split("[ _]", shown(name), maxsplit=1) if text_width(name) > WIDEST else [name]


def factor_sheet(factor: Factor, values: Mapping[str, Sequence[str]], heading: Text, title: Text = "") -> Sheet:
    """A row for each combination of values. A long one says how many rows it leaves out."""
    rows: list[list[object]] = [
        [*(values[x][v] for x, v in zip(factor.variables, at)), num(float(factor.table[at]), 4)]
        for at in islice(np.ndindex(factor.table.shape), MOST_ROWS)
    ]
    if rest := factor.table.size - len(rows):
        rows.append([*["⋮"] * len(factor.variables), T(f"另有 {rest:,} 行", f"{rest:,} more")])
    return Sheet([*factor.variables, heading], rows, title)
