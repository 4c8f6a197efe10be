"""A neuron's output over the plane, and its activation functions."""

import numpy as np

from algorithms.core.base import Array
from algorithms.linear.logistic import sigmoid
from algorithms.neural.by_hand import Neuron
from algorithms.neural.perceptron import unit_step
from ui.kit import Figure, Points, T, Text, bold
from ui.kit.core.numbers import num
from ui.kit.draw.figure import Options
from ui.kit.draw.marks import level_lines, line_ends, regions, shade
from ui.kit.draw.theme import BLUE, GREEN, MUTED, PAPER, PURPLE, RED

REACH = 6  # Of z, either side of 0.
NOWHERE = np.full((1, 2), np.nan)
WRONG = T("分错", "wrong")


def output_plane(figure: Figure, data: Points, neuron: Neuron, name: Text = "wᵀx = θ") -> Figure:
    """The neuron's output as a background, and the line on which it changes."""
    if neuron.smooth:
        shade(figure, data, neuron.output(data.mesh()))
        figure.line(
            *level_lines(data, neuron.w, -neuron.theta, np.log([1 / 9, 9])),
            name="y = 0.1, 0.9",
            color=MUTED,
            width=1,
            dash="dash",
        )
    else:
        regions(figure, data, neuron.fires(data.mesh(200)))
    return figure.line(*line_ends(data, neuron.w, -neuron.theta).T, name=name, width=2.5)


def mark_wrong(figure: Figure, data: Points, wrong: Array) -> Figure:
    """It stays in the legend when there is nothing to mark, so that the plot keeps its size from step to step."""
    at = data.raw[wrong] if wrong.any() else NOWHERE
    size = 22 if len(data) <= 20 else 15 if len(data) <= 150 else 9
    look = dict(line=dict(width=1.8 if len(data) <= 150 else 0.7))
    return figure.markers(*at.T, name=WRONG, color=RED, size=size, symbol="square-open", marker=look, hoverinfo="skip")


def mark_input(figure: Figure, x: Array, y: float) -> Figure:
    figure.markers([x[0]], [x[1]], name=T("输入 x", "input x"), color=PURPLE, size=14, symbol="diamond")
    toward_middle: Options = dict(xanchor="right" if x[0] > 0 else "left", yshift=-20 if x[1] > 0 else 20)
    return figure.label(x[0], x[1], bold(f"y = {num(y)}"), bgcolor=PAPER, **toward_middle).drag(x="x1", y="x2")


def step_figure(z: float) -> Figure:
    figure = _activation_axes(T("(a) 阶跃函数", "(a) The step function"), "sgn(z)")
    figure.line([-REACH, 0, np.nan, 0, REACH], [0, 0, np.nan, 1, 1], name="sgn(z)", color=BLUE, width=3)
    figure.markers([0, 0], [0, 1], color=[PAPER, BLUE], marker=dict(line=dict(color=BLUE, width=2)), hoverinfo="skip")
    return _mark_value(figure, z, float(unit_step(z)))


def sigmoid_figure(z: float, gain: float) -> Figure:
    name = "sigmoid(z)" if gain == 1 else f"sigmoid({num(gain)}z)"
    figure = _activation_axes(T("(b) Sigmoid 函数", "(b) The sigmoid"), name)
    zs = np.linspace(-REACH, REACH, 481)
    ys = sigmoid(gain * zs)
    figure.line(zs, ys, name=name, color=BLUE, width=3)
    figure.line(zs, ys * (1 - ys), name="y(1 − y)", color=GREEN, dash="dash")
    return _mark_value(figure, z, float(sigmoid(gain * z)))


def _activation_axes(title: T, name: str) -> Figure:
    figure = Figure(title, "z = Σwᵢxᵢ − θ", f"y = {name}")
    return figure.axes(dict(range=[-REACH - 0.3, REACH + 0.3]), dict(range=[-0.08, 1.15], dtick=0.25)).drag(x="z")


def _mark_value(figure: Figure, z: float, y: float) -> Figure:
    figure.rule(x=z, dash="dot", width=1)
    figure.markers([z], [y], name=T("当前的 z", "this z"), color=PURPLE, size=13, symbol="diamond")
    side: Options = dict(xanchor="right", xshift=-8) if z > -REACH / 2 else dict(xanchor="left", xshift=8)
    return figure.label(z, y, bold(num(y)), yshift=14, **side)
