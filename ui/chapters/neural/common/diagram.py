"""The M-P neuron as a diagram."""

from algorithms.core.base import Array
from algorithms.neural.by_hand import Neuron
from ui.kit import Figure, T, bold
from ui.kit.core.numbers import num
from ui.kit.draw.graph import Edge, Node, graph, weighted
from ui.kit.draw.theme import BLUE, INK, ORANGE, tint

from .gates import INPUTS
from .unit import arithmetic


def neuron_diagram(neuron: Neuron, x: Array) -> Figure:
    """Figure 5.1, with this input's numbers in it."""
    y, outlet = float(neuron.output(x)), (0.99, 0.62)
    inside, fill = f"Σ = {num(float(neuron.w @ x))}\nθ = {num(neuron.theta)}", BLUE if y >= 0.5 else ORANGE
    nodes = {
        name: Node((0.09, up), f"{name}\n{num(value)}", size=56) for name, value, up in zip(INPUTS, x, (0.88, 0.36))
    }
    nodes |= {
        "body": Node((0.56, 0.62), inside, fill=tint(fill, 0.6 * abs(y - 0.5)), size=96),
        "y": Node(outlet, size=0),
    }
    edges = [weighted(name, "body", weight, label, 0.42) for name, weight, label in zip(INPUTS, neuron.w, ("w₁", "w₂"))]
    figure = graph(T("M-P 神经元", "The M-P neuron"), nodes, [*edges, Edge("body", "y", color=INK, width=2)])
    figure.label(*outlet, bold(f"y = {num(y)}"), size=15, xanchor="right", xshift=-6, yshift=20)
    figure.label(0.5, 0.16, f"z = {arithmetic(neuron, x)}")
    return figure.label(0.5, 0.06, f"y = {neuron.activation}({num(float(neuron.net(x)))}) = {num(y)}")
