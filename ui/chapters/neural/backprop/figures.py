"""Figure 5.7 with numbers in it: what the stages so far have found, and this stage's part lit up."""

from collections.abc import Sequence

import numpy as np

from algorithms.core.base import Array
from algorithms.neural.backprop import BPStep
from ui.kit import Figure, T, Text, bold, sub
from ui.kit.core.numbers import num
from ui.kit.core.text import text_width
from ui.kit.draw.graph import Edge, Node, graph
from ui.kit.draw.theme import BLUE, GREEN, INK, MUTED, ORANGE, PAPER, tint

from .model import DECIMALS, named, symbols

WIDTH, HEIGHT = 440, 392  # The axes are in pixels of the smallest plot, so that labels can be kept apart.
LEVELS = ((0, 22), (126, 190), (286, 350))  # The bottom and top of each layer's boxes.
FORWARD, BACKWARD = ("alpha", "b", "beta", "y_hat", "error"), ("g", "e")
EDGES = (("v", ("alpha", "v")), ("w", ("beta", "e", "w")))  # Each layer of weights, and the stages that use it.
FONT = 11.5


def step_figure(done: BPStep, keys: Sequence[str], title: Text) -> Figure:
    """`keys` name the stages so far."""
    now = keys[-1]
    accent = BLUE if now in FORWARD else ORANGE if now in BACKWARD else GREEN
    nodes = {}
    for k, ((bottom, top), boxes) in enumerate(zip(LEVELS, _neurons(done, keys))):
        wide = min(116, WIDTH / len(boxes) - 4)
        for i, rows in enumerate(boxes):
            at, color = (WIDTH * (i + 0.5) / len(boxes), (bottom + top) / 2), accent if now in rows else MUTED
            text = "\n".join(bold(row) if key == now else row for key, row in rows.items())
            font = min(FONT, wide / max(map(text_width, rows.values())))
            nodes[k, i] = Node(at, text, color, tint(color, 0.08), box=(wide, top - bottom), font=font)
    links = [[((k, i), (k + 1, j)) for i, j in np.ndindex(v.shape)] for k, v in enumerate((done.old.v, done.old.w))]
    looks = [(accent, 2) if now in users else (tint(MUTED, 0.6), 1.2) for _, users in EDGES]
    edges = [Edge(a, b, "", ink, width, directed=False) for layer, (ink, width) in zip(links, looks) for a, b in layer]
    figure = graph(title, nodes, edges, width=1.3)
    for k, (key, _) in enumerate(EDGES):
        starts = np.array([(nodes[a].at[0], LEVELS[k][1]) for a, _ in links[k]])
        ends = np.array([(nodes[b].at[0], LEVELS[k + 1][0]) for _, b in links[k]])
        weights, color = (done.new, GREEN) if key in keys else (done.old, INK)
        _weights(figure, starts, ends, key, getattr(weights, key), color)
    for j, y in enumerate(done.y):
        figure.label(nodes[2, j].at[0], LEVELS[-1][1] + 11, f"{named('y', j)} = {num(y, DECIMALS)}", size=FONT)
    figure.label(WIDTH / 2, HEIGHT - 11, _error(done, keys), size=13)
    return figure.axes(dict(range=[0, WIDTH]), dict(range=[-2, HEIGHT]), margin=dict(l=6, r=6, b=4))


def _error(done: BPStep, keys: Sequence[str]) -> str:
    errors = [num(flow.error, DECIMALS) for key, flow in (("error", done.before), ("after", done.after)) if key in keys]
    text = f"{sub('E', 'k')} = {' → '.join(errors) or '?'}"
    return bold(text) if keys[-1] in ("error", "after") else text


def _neurons(done: BPStep, keys: Sequence[str]) -> list[list[dict[str, str]]]:
    """For each neuron of each layer, its lines of text by the stage that finds them."""
    b, gamma, theta = symbols(done.old.dummy)
    last = keys[-1] == "after"
    flow = done.after if last else done.before
    thetas, gammas = (getattr(done.new if key in keys else done.old, key) for key in ("theta", "gamma"))
    layers: list[dict[str, tuple[str, Array]]] = [
        {"x": ("x", done.x)},
        {"b": (b, flow.b), "gamma": (gamma, gammas), "alpha": ("α", flow.alpha), "e": ("e", done.e)},
        {"y_hat": ("ŷ", flow.y_hat), "theta": (theta, thetas), "beta": ("β", flow.beta), "g": ("g", done.g)},
    ]
    known = {"x", "gamma", "theta", *keys}
    absent = {*(() if done.old.dummy else ("gamma", "theta")), *(BACKWARD if last else ())}
    return [
        [
            {
                key: f"{named(symbol, i)} = {num(values[i], DECIMALS) if key in known else '?'}"
                for key, (symbol, values) in layer.items()
                if key not in absent
            }
            for i in range(len(size))
        ]
        for layer, size in zip(layers, (done.x, done.e, done.y))
    ]


def _weights(figure: Figure, starts: Array, ends: Array, symbol: str, weights: Array, color: str) -> None:
    """Write on each edge its name and value, or the value alone. In a crowd, they show on hovering."""
    values = [num(weight, DECIMALS) for weight in weights.flat]
    full = [f"{named(symbol, *at)} = {value}" for at, value in zip(np.ndindex(weights.shape), values)]
    for texts in (full, values):
        if (spots := _spots(starts, ends, FONT * max(map(text_width, texts)))) is not None:
            for (x, y), text, hover in zip(spots, texts, full):
                figure.label(x, y, text, color=color, size=FONT, bgcolor=PAPER, borderpad=0, hovertext=hover)
            return
    figure.markers(*(0.82 * starts + 0.18 * ends).T, color=color, size=6, hovertext=full)
    name = sub(symbol, "ih" if symbol == "v" else "hj")
    hint = T(f"{name}：指向圆点可看数值", f"{name}: point at a dot for its value")
    figure.label(WIDTH / 2, 0.4 * starts[0, 1] + 0.6 * ends[0, 1], hint, color=MUTED, size=FONT, bgcolor=PAPER)


def _spots(starts: Array, ends: Array, width: float) -> Array | None:
    """A place on each edge for a label this wide: clear of the others, and as far from other edges as can be."""
    shares = np.array([0.5, 0.3, 0.7, 0.11, 0.89])
    places = starts[:, None] + shares[:, None] * (ends - starts)[:, None]
    taken = np.empty((0, 2))
    for i, choices in enumerate(places):
        room = np.abs(np.delete(places, i, axis=0) - choices)[..., 0].min(axis=0, initial=width / 2)
        free = (np.abs(taken[:, None] - choices) > [width, FONT + 5]).any(axis=2).all(axis=0) & (room > 1)
        if not free.any():
            return None
        taken = np.vstack([taken, choices[np.argmax(room.round(3) * free)]])
    return taken
