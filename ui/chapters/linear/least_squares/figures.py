"""Lines with their residuals, and the contours of the loss."""

import numpy as np

from algorithms.core.base import Array
from ui.kit import Figure, Points, T, Text
from ui.kit.core.numbers import num
from ui.kit.draw.marks import plane, scatter, segments
from ui.kit.draw.theme import GREEN, INK, MUTED, ORANGE, PURPLE, RED, tint

from ..common.line import Line
from ..common.parts import linear_form

BEST = T("最小二乘", "least squares")
LEVELS = np.array([0.03, 0.1, 0.2, 0.33, 0.5, 0.7, 0.95, 1.25]) ** 2


def residuals(figure: Figure, x: Array, y: Array, fitted: Array) -> Figure:
    ends = segments(np.column_stack([x, y]), np.column_stack([x, fitted]))
    return figure.line(*ends, name=T("残差", "residual"), color=tint(RED, 0.85 if len(x) <= 100 else 0.25), width=1.3)


def best_figure(data: Points, line: Line, asked: Array) -> Figure:
    figure = plane(data, T("最小二乘直线与残差", "The least-squares line and its residuals"))
    predicted = line.w * asked + line.b
    for axis, ends, more in zip(("xaxis", "yaxis"), data.bounds, (asked, predicted)):
        pad = 0.05 * np.ptp([*ends, *more])
        figure.layout[axis]["range"] = [min([ends[0], *(more - pad)]), max([ends[1], *(more + pad)])]
    ends = np.array(figure.layout["xaxis"]["range"])
    residuals(figure, line.x, line.y, line.y - line.residuals)
    figure.line(
        ends, line.w * ends + line.b, name=f"y = {linear_form([line.w], ['x'], line.b, line.decimals)}", width=2.5
    )
    scatter(figure, data)
    figure.markers(
        [line.x.mean()], [line.y.mean()], name=T("均值点", "mean point"), color=GREEN, size=12, symbol="cross"
    )
    if len(asked):
        labels = dict(mode="markers+text", text=[num(y) for y in predicted], textposition="top left")
        figure.markers(
            asked, predicted, name=T("预测", "prediction"), color=PURPLE, size=12, symbol="diamond", **labels
        )
    return figure


def trial_figure(data: Points, line: Line, w: float, b: float, name: Text) -> Figure:
    figure, ends = plane(data, T("直线与残差", "The line and its residuals")), data.bounds[0]
    residuals(figure, line.x, line.y, w * line.x + b)
    figure.line(ends, line.w * ends + line.b, name=BEST, color=INK, dash="dash", width=1.5)
    figure.line(ends, w * ends + b, name=name, color=ORANGE, width=3)
    return scatter(figure, data)


def loss_figure(line: Line, box: Array, path: Array, name: Text) -> Figure:
    figure = Figure(T("损失 E(w, b) 的等高线", "Contours of the loss E(w, b)"), "w", "b")
    greatest = max(line.error(w, b) for w in box[0] for b in box[1]) - line.least
    excesses = 0.6 * greatest * LEVELS
    for i, excess in enumerate(excesses):
        figure.line(
            *line.level_curve(excess),
            color=tint(GREEN, 0.9 - 0.07 * i),
            width=1.1,
            hovertext=f"E = {num(line.least + excess)}",
            hoverinfo="text",
        )
    side = 1 if line.b < box[1].mean() else -1
    heights = line.b + side * np.sqrt(excesses[1:] / len(line.x))
    inside = np.abs(heights - box[1].mean()) < 0.48 * np.ptp(box[1])
    labels = [num(float(f"{line.least + excess:.3g}")) for excess in excesses[1:][inside]]
    figure.add(
        x=[line.w] * len(labels),
        y=heights[inside],
        text=labels,
        mode="text",
        textfont=dict(size=10, color=MUTED),
        hoverinfo="skip",
    )
    if len(path) > 1:
        figure.line(
            *path.T, name=T("下降路径", "path"), color=ORANGE, width=1.2, mode="lines+markers", marker=dict(size=3.5)
        )
        figure.markers(*path[:1].T, name=T("起点", "start"), color=MUTED, symbol="square")
    figure.markers([line.w], [line.b], name=BEST, color=INK, size=14, symbol="star")
    figure.markers(*path[-1:].T, name=name, color=ORANGE, size=11)
    return figure.axes(dict(range=box[0], showgrid=False), dict(range=box[1], showgrid=False)).drag(x="w", y="b")
