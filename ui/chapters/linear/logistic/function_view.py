"""The view of the lab `logistic` that needs no data: the unit step, the logistic function and the odds."""

import math
from functools import partial

import numpy as np

from algorithms.linear.logistic import sigmoid
from ui.kit import Figure, Result, Step, T, bold, choice, slider, step, sup
from ui.kit.core.numbers import num, tex_factor, tex_num
from ui.kit.draw.theme import BLUE, GREEN, INK, MUTED, ORANGE, RED

ORDINARY = 15  # Beyond this |z|, the odds are written as a power of ten.


def function_view() -> Result:
    reach = choice("reach", T("z 的范围", "Range of z"), {10: "±10", 1000: "±1000"}, titled=False)
    z = slider("z", "z = wᵀx + b", -reach, reach, 1, step=reach / 100, limits=(-100, 100))
    mantissa, power = _exponential(z)
    odds = bold(sup(f"{num(mantissa, 2)}×10", num(power)) if power else num(mantissa))
    y = bold(_probability(z))
    words = T(
        f"z = {num(z)} 时，阶跃函数给出 {num(np.heaviside(z, 0.5))}，对数几率函数给出 y = {y}；几率 y/(1−y) = {odds}，它的对数又回到 z。",
        f"At z = {num(z)} the step gives {num(np.heaviside(z, 0.5))} and the logistic function y = {y}. "
        f"The odds y/(1−y) are {odds}, and their log is z again.",
    )
    return Result([_functions(z, reach), _odds(z)], words, partial(_working, z))


def _exponential(z: float) -> tuple[float, int]:
    """eᶻ as a mantissa and a power of ten, since e¹⁰⁰⁰ is too large for a float."""
    power = math.floor(z / math.log(10)) if abs(z) > ORDINARY else 0
    return math.exp(z - power * math.log(10)), power


def _probability(z: float) -> str:
    if z >= -ORDINARY:
        return num(float(sigmoid(z)), 6 if z > 5 else 4)
    mantissa, power = _exponential(z)
    return sup(f"{num(mantissa, 2)}×10", num(power))


def _functions(z: float, reach: int) -> Figure:
    grid = np.union1d(np.linspace(-10, 10, 201), [-reach, reach])
    figure = Figure(T("单位阶跃函数与对数几率函数", "The unit step and the logistic function"), "z", "y")
    figure.line(
        [-reach, 0, np.nan, 0, reach], [0, 0, np.nan, 1, 1], name=T("单位阶跃", "unit step"), color=RED, dash="dash"
    )
    figure.markers([0, 0, 0], [0, 0.5, 1], color=RED, symbol=["circle-open", "circle", "circle-open"], hoverinfo="skip")
    figure.line(grid, sigmoid(grid), name=f"1/(1 + {sup('e', '−z')})", color=BLUE, width=3)
    figure.markers([z], [float(sigmoid(z))], color=INK, size=12, cliponaxis=False).rule(x=z, dash="dot")
    return figure.axes(dict(range=[-reach, reach])).drag(x="z")


def _odds(z: float) -> Figure:
    logits = np.linspace(-10, 10, 201)
    y, at = sigmoid(logits), float(sigmoid(z))
    figure = Figure(
        T("几率与对数几率", "Odds and log odds"),
        T("正例的概率 y", "probability y"),
        T("几率、对数几率", "odds, log odds"),
        width=0.8,
    )
    figure.line(y[logits < 3], np.exp(logits[logits < 3]), name="y/(1−y)", color=ORANGE, dash="dash")
    figure.line(y, logits, name="ln(y/(1−y)) = z", color=GREEN, width=3)
    figure.markers([at, at], [z, math.exp(min(z, 5))], color=INK, size=10).rule(x=at, dash="dot")
    figure.rule(y=0, color=MUTED, dash="solid", width=1)
    return figure.axes(dict(range=[-0.03, 1.03]), dict(range=[-10.5, 10.5]))


def _working(z: float) -> list[Step]:
    mantissa, power = _exponential(z)
    odds = rf"{tex_num(mantissa, 2)}\times 10^{{{power}}}" if power else tex_num(mantissa, 4)
    y = odds if z < -ORDINARY else tex_num(float(sigmoid(z)), 6)
    return [
        step(
            T("对数几率函数把 z 变成概率。", "The logistic function turns z into a probability."),
            rf"y = \frac{{1}}{{1 + e^{{-z}}}} = \frac{{1}}{{1 + e^{{-{tex_factor(z)}}}}} \approx {y}",
            eq="3.17",
        ),
        step(
            T("几率是正例与反例的可能性之比。", "The odds compare the positive class with the negative."),
            rf"\frac{{y}}{{1 - y}} = e^z = {odds}",
            eq="3.20",
        ),
        step(
            T("取对数，就回到线性模型。", "Their log is the linear model again."),
            rf"\ln\frac{{y}}{{1 - y}} = z = {tex_num(z)}",
            eq="3.21",
        ),
    ]
