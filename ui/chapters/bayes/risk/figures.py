"""Densities, posteriors and risks along one attribute, or at one sample."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.bayes.risk import Rule, TwoNormals, conditional_risk
from algorithms.core.base import Array
from algorithms.core.log_space import normalise
from ui.kit import Figure, T, Text
from ui.kit.core.numbers import num
from ui.kit.core.text import shortened
from ui.kit.draw.theme import INK, MUTED, RED, color, tint

from ..common.columns import written
from ..common.scores import Classes
from .decisions import REJECT, decisions


@dataclass(frozen=True)
class Line:
    """Two classes along one attribute, with the best rule and the user's."""

    name: str
    classes: Classes
    world: TwoNormals
    loss: Array
    bayes: Rule
    by_hand: Rule
    span: tuple[float, float]

    @property
    def decisions(self) -> Classes:
        return decisions(self.classes, self.loss)

    @property
    def visible_cuts(self) -> list[float]:
        return [cut for cut in self.bayes.cuts if self.span[0] <= cut <= self.span[1]]

    @property
    def x(self) -> Array:
        """Points to draw at: close together under each peak, and on both sides of each cut."""
        peaks = self.world.means[:, None] + self.world.deviations[:, None] * np.linspace(-3.2, 3.2, 41)
        cuts = np.array([*self.visible_cuts, *self.by_hand.cuts])
        return np.sort(np.concatenate([np.linspace(*self.span, 100), *peaks, cuts, np.nextafter(cuts, np.inf)]))

    @staticmethod
    def choice(rule: Rule, x: ArrayLike) -> Array:
        return np.array(rule.choices)[np.searchsorted(rule.cuts, x)]

    def written(self, x: float) -> str:
        return written(x, self.world.deviations.min())


def _frame(line: Line, title: T, y: Text) -> Figure:
    return Figure(title, shortened(line.name, 20), y).axes(dict(range=list(line.span))).drag(x="threshold")


def _thresholds(figure: Figure, line: Line, top: float, *, named: bool) -> Figure:
    best, own = (T("最优阈值", "best cut"), T("你的阈值", "your cut")) if named else ("", "")
    for cuts, name, shade, dash in ((line.visible_cuts, best, INK, "dash"), (line.by_hand.cuts, own, RED, "solid")):
        figure.line(np.repeat(cuts, 3), [0, top, np.nan] * len(cuts), name=name, color=shade, dash=dash, width=1.5)
    return figure.axes(y=dict(range=[0, top]))


def density_figure(line: Line) -> Figure:
    x = line.x
    joint = np.exp(line.world.log_joint(x))
    risks = conditional_risk(line.loss, joint)
    least, yours = risks.min(axis=0), risks[line.choice(line.by_hand, x), np.arange(len(x))]
    weighted = not np.array_equal(line.loss[:2], 1 - np.eye(2))
    title = T("风险是阴影的面积", "Risk is the shaded area")
    figure = _frame(
        line, title, T("P(c) p(x | c)；点线再乘损失", "P(c) p(x | c); dotted: × loss") if weighted else "P(c) p(x | c)"
    )
    figure.line(x, least, name=T("贝叶斯风险", "Bayes risk"), width=0, fill="tozeroy", fillcolor=tint(MUTED, 0.35))
    figure.line(x, yours, name=T("多出的风险", "extra risk"), width=0, fill="tonexty", fillcolor=tint(RED, 0.4))
    for c in range(2):
        figure.line(x, joint[c], name=line.classes.short(c), color=color(line.classes.styles[c]), width=2.5)
        # What calling everything the other class costs. The best cut is where the two cross.
        if weighted:
            figure.line(x, risks[1 - c], color=color(line.classes.styles[c]), width=1.5, dash="dot")
    figure.axes(legend=dict(traceorder="normal"))
    return _thresholds(figure, line, 1.08 * max(joint.max(), yours.max()), named=True)


def posterior_figure(line: Line) -> Figure:
    x = line.x
    posterior = normalise(line.world.log_joint(x))
    risks = conditional_risk(line.loss, posterior)
    figure = _frame(line, T("处处选条件风险小的", "Take the lower risk"), T("后验概率，条件风险", "posterior, risk"))
    looks = [(c, line.classes.short(c), color(line.classes.styles[c])) for c in range(2)]
    for c, name, shade in looks:  # Broad and pale, since under 0/1 loss each lies on the other class's posterior.
        figure.line(x, risks[c], name=f"R({name} | x)", color=tint(shade, 0.45), width=7)
    if len(risks) > 2:
        figure.line(x, risks[2], name=f"R({REJECT} | x)", color=tint(color(line.decisions.styles[2]), 0.45), width=7)
    for c, name, shade in looks:
        figure.line(x, posterior[c], name=f"P({name} | x)", color=shade, dash="dot", width=2)
    return _thresholds(figure, line, 1.05 * max(risks.max(), 1), named=False)


def bar_figures(classes: Classes, choices: Classes, posterior: Array, risks: Array) -> list[Figure]:
    def bars(title: T, of: Classes, x: T, y: str, values: Array, chosen: float) -> Figure:
        shades = [tint(color(c), 1 if np.isclose(value, chosen) else 0.35) for c, value in enumerate(values)]
        texts = [num(value, 4) for value in values]
        figure = Figure(title, x, y).bars(of.names, values, color=shades, text=texts, hoverinfo="skip")
        return figure.axes(y=dict(range=[0, 1.15 * (values.max() or 1)]))

    likeliest, safest = (
        T("哪个类最可能", "Which class is likeliest"),
        T("哪个判断风险最小", "Which decision risks least"),
    )
    return [
        bars(likeliest, classes, T("类别", "class"), "P(c | x)", posterior, posterior.max()),
        bars(safest, choices, T("判为", "decision"), "R(c | x)", risks, risks.min()),
    ]
