"""Nodes and edges. Place the nodes by hand, or with `layered` or `ring`, and then draw them with `graph`."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

import numpy as np

from algorithms.core.base import Array

from ..core.numbers import num
from ..core.text import Text
from .figure import Figure
from .theme import BLUE, INK, MUTED, ORANGE, PAPER

K = TypeVar("K", bound=Hashable)
Spot = tuple[float, float]
_CORNERS = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1], [np.nan, np.nan]]) / 2
_CURVE = np.linspace(0, 1, 25)[:, None]


@dataclass(frozen=True)
class Node:
    at: Spot
    text: Text = ""
    color: str = INK  # Of the outline.
    fill: str = PAPER
    size: float = 38  # The diameter in pixels, so that a circle stays round in any window.
    box: Spot | None = None  # A rectangle instead, of this width and height in the axes' units.
    symbol: str = "circle"
    width: float = 1.5
    font: float = 13
    ink: str = INK
    struck: bool = False
    name: Text = ""  # In the legend.
    hover: Text = ""
    click: str | None = None  # What a click puts in the setting named by `Figure.click`.


@dataclass(frozen=True)
class Edge:
    start: Hashable
    end: Hashable
    text: Text = ""
    color: str = MUTED
    width: float = 1.5
    dash: str = "solid"
    directed: bool = True
    at: float = 0.5  # How far along it the text is.
    bend: Spot = (0, 0)  # How far its middle is pushed aside. An edge from a node to itself needs one.
    name: Text = ""  # In the legend.


def weighted(start: Hashable, end: Hashable, weight: float, label: str = "", at: float = 0.5) -> Edge:
    """An edge with its weight written on it, coloured by the sign and as thick as the size."""
    color = BLUE if weight > 0 else ORANGE if weight < 0 else MUTED
    text = f"{label} = {num(weight)}" if label else num(weight)
    return Edge(start, end, text, color, 1 + 0.7 * min(abs(weight), 3), at=at)


def layers_of(keys: Iterable[K], links: Iterable[tuple[K, K]]) -> list[list[K]]:
    """Each node one layer past its deepest parent. Nodes on a cycle, or after one, share the last layer."""
    parents: dict[K, set[K]] = {key: set() for key in keys}
    for parent, child in links:
        parents[child] |= {parent} - {child}
    layers = []
    while parents:
        layers.append([key for key, above in parents.items() if parents.keys().isdisjoint(above)] or list(parents))
        for key in layers[-1]:
            del parents[key]
    return layers


def layered(
    layers: Sequence[Sequence[K]], links: Iterable[tuple[K, K]] = (), flow: Literal["down", "up", "right"] = "down"
) -> dict[K, Spot]:
    """Places on the unit square. Given `links`, each layer is sorted by where its parents are, to cross less."""
    parents = defaultdict(list)
    for parent, child in links:
        parents[child].append(parent)
    across: dict[K, float] = {}
    places = {}
    for depth, layer in enumerate(layers):
        slots, along = [(i + 0.5) / len(layer) for i in range(len(layer))], (depth + 0.5) / len(layers)
        pull = {
            key: np.mean([across[p] for p in parents[key] if p in across] or [slot]) for key, slot in zip(layer, slots)
        }
        for key, slot in zip(sorted(layer, key=pull.__getitem__), slots):
            across[key] = slot
            places[key] = {"down": (slot, 1 - along), "up": (slot, along), "right": (along, 1 - slot)}[flow]
    return places


def ring(keys: Sequence[K]) -> dict[K, Spot]:
    """Places round a circle on the unit square, clockwise from the top."""
    angles = np.linspace(0, 2 * np.pi, len(keys), endpoint=False)
    return {key: (0.5 + 0.4 * np.sin(angle), 0.5 + 0.4 * np.cos(angle)) for key, angle in zip(keys, angles)}


def graph(
    title: Text, nodes: Mapping[Any, Node], edges: Iterable[Edge], *, sides: Literal["x", "y"] = "y", width: float = 1
) -> Figure:
    """On the unit square, unless `axes` then says otherwise. Edges meet a box on its `sides`: "y" is top and bottom."""
    square = dict(range=[0, 1], fixedrange=True)
    figure = Figure(title, width=width).axes(square, square)
    routes = [(edge, _route(edge, nodes[edge.start], nodes[edge.end], "xy".index(sides))) for edge in edges]
    _lines(figure, routes)
    _heads(figure, [(edge, route, nodes[edge.end]) for edge, route in routes if edge.directed])
    _outlines(figure, nodes.values())
    _texts(figure, list(nodes.values()))
    return figure


def _route(edge: Edge, start: Node, end: Node, axis: int) -> Array:
    ends, bend = np.array([start.at, end.at], dtype=float), np.array(edge.bend) * 4 / 3
    way = np.sign(ends[1, axis] - ends[0, axis])
    for point, node, side in zip(ends, (start, end), (way, -way)):
        if node.box:
            point[axis] += node.box[axis] / 2 * (side or np.sign(bend[axis]))
    if not bend.any():
        return ends
    a, b, t = *ends, _CURVE
    inwards = (b - a) / 4 if edge.start != edge.end else 0.6 * bend[::-1] * [-1, 1]
    if start.box and end.box and not way and edge.start != edge.end:
        # Between boxes of one layer: square to their sides, and off centre, so that arcs in and out stay apart.
        a, b, inwards = a + np.sign(b - a) * start.box / 6, b - np.sign(b - a) * end.box / 6, 0 * bend
    return (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * (a + inwards) + t * (b - inwards) + bend) + t**3 * b


def _lines(figure: Figure, routes: Sequence[tuple[Edge, Array]]) -> None:
    """One trace for each look, since drawing slows with the number of traces."""
    alike: dict[tuple[str, str, float, str], list[Any]] = defaultdict(list)
    for edge, route in routes:
        alike[str(edge.name), edge.color, round(edge.width, 1), edge.dash] += [route, [[np.nan, np.nan]]]
        if str(edge.text):
            x, y = (np.interp(edge.at, np.linspace(0, 1, len(route)), values) for values in route.T)
            figure.label(x, y, edge.text, bgcolor=PAPER)
    named = {""}
    for (name, color, width, dash), parts in alike.items():
        figure.line(*np.vstack(parts).T, name=name, color=color, width=width, dash=dash, showlegend=name not in named)
        named.add(name)


def _heads(figure: Figure, arrows: Sequence[tuple[Edge, Array, Node]]) -> None:
    """Each head is a marker turned away from an unseen one before it, and set back by the node's radius."""
    if not arrows:
        return
    pairs = np.vstack([route[[0 if len(route) == 2 else -3 if end.box else -4, -1]] for _, route, end in arrows])
    figure.markers(
        *pairs.T,
        color=[edge.color for edge, _, _ in arrows for _ in range(2)],
        size=[size for edge, _, _ in arrows for size in (0, 8 + 2 * edge.width)],
        symbol="arrow",
        marker=dict(
            angleref="previous",
            standoff=[0 if end.box else end.size / 2 for _, _, end in arrows for _ in range(2)],
            line=dict(width=0),
        ),
        hoverinfo="skip",
    )


def _outlines(figure: Figure, nodes: Iterable[Node]) -> None:
    alike = defaultdict(list)
    for node in nodes:
        alike[bool(node.box), str(node.name), node.color, node.fill, node.width].append(node)
    for (boxed, name, color, fill, width), group in alike.items():
        if boxed:
            corners = np.vstack([node.at + _CORNERS * node.box for node in group])
            figure.line(*corners.T, name=name, color=color, width=width, fill="toself", fillcolor=fill)
            continue
        x, y = np.transpose([node.at for node in group])
        look: dict[str, Any] = dict(size=[node.size for node in group], symbol=[node.symbol for node in group])
        look |= dict(hoverinfo="skip", cliponaxis=False)
        if fill != PAPER:  # Edges run to the centre, and must not show through a tint.
            figure.markers(x, y, color=PAPER, **look)
        figure.markers(x, y, name=name, color=fill, marker=dict(line=dict(color=color, width=width)), **look)


def _texts(figure: Figure, nodes: Sequence[Node]) -> None:
    """The words, on unseen markers that take the hover and the click."""
    live = any(node.click is not None or str(node.hover) for node in nodes)
    figure.add(
        x=[node.at[0] for node in nodes],
        y=[node.at[1] for node in nodes],
        mode="markers+text" if live else "text",
        marker=dict(size=[20 if node.box else node.size for node in nodes], opacity=0, color=MUTED),
        text=[node.text for node in nodes],
        textfont=dict(
            size=[node.font for node in nodes],
            color=[node.ink for node in nodes],
            lineposition=["through" if node.struck else "none" for node in nodes],
        ),
        hovertext=[node.hover or node.text for node in nodes],
        hoverinfo="text" if live else "skip",
        customdata=[node.click for node in nodes],
        cliponaxis=False,
    )
