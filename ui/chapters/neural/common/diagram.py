"""Neurons as circles and connections as arrows, on the unit square."""

from collections.abc import Sequence

import numpy as np

from algorithms.core.base import Array
from ui.kit import Figure, T, Text, bold
from ui.kit.core.numbers import num
from ui.kit.draw.theme import BLUE, INK, MUTED, ORANGE, PAPER, tint

from .gates import INPUTS
from .unit import Neuron

Spot = tuple[float, float]


def canvas(title: Text) -> Figure:
    square = dict(range=[0, 1], fixedrange=True)
    return Figure(title).axes(square, square)


def circles(figure: Figure, spots: Sequence[Spot], texts: Sequence[str], size: float, fill: str = PAPER) -> None:
    """`size` is the diameter in pixels, so that a circle stays round in any window."""
    outline = dict(line=dict(color=INK, width=1.5))
    x, y = zip(*spots)
    figure.markers(x, y, color=fill, size=size, marker=outline, hoverinfo="skip", cliponaxis=False)
    for spot, text in zip(spots, texts):
        figure.label(*spot, text)


def connection(
    figure: Figure, ends: tuple[Spot, Spot], sizes: tuple[float, float], weight: float, name: str = "", at: float = 0.45
) -> None:
    """An arrow between circles of these sizes, coloured by the weight's sign and labelled `at` a share of the way."""
    color = BLUE if weight > 0 else ORANGE if weight < 0 else MUTED
    gaps = dict(startstandoff=sizes[0] / 2, standoff=sizes[1] / 2 + 1)
    figure.arrow(*ends, color, 1 + 0.7 * min(abs(weight), 3), **gaps)
    x, y = np.array([1 - at, at]) @ np.array(ends)
    figure.label(x, y, f"{name} = {num(weight)}" if name else num(weight), bgcolor=PAPER)


def neuron_diagram(neuron: Neuron, x: Array) -> Figure:
    """Figure 5.1, with this input's numbers in it."""
    figure = canvas(T("M-P 神经元", "The M-P neuron"))
    inputs, body, outlet = [(0.09, 0.88), (0.09, 0.36)], (0.56, 0.62), (0.99, 0.62)
    y = float(neuron.output(x))
    for spot, weight, name in zip(inputs, neuron.w, ("w₁", "w₂")):
        connection(figure, (spot, body), (56, 96), weight, name, 0.42)
    circles(figure, inputs, [f"{name}\n{num(value)}" for name, value in zip(INPUTS, x)], 56)
    inside = f"Σ = {num(float(neuron.w @ x))}\nθ = {num(neuron.theta)}"
    circles(figure, [body], [inside], 96, tint(BLUE if y >= 0.5 else ORANGE, 0.6 * abs(y - 0.5)))
    figure.arrow(body, outlet, width=2, startstandoff=48)
    figure.label(*outlet, bold(f"y = {num(y)}"), size=15, xanchor="right", xshift=-6, yshift=20)
    figure.label(0.5, 0.16, f"z = {neuron.arithmetic(x)}")
    return figure.label(0.5, 0.06, f"y = {neuron.activation}({num(float(neuron.net(x)))}) = {num(y)}")
