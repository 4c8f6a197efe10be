"""The score of every candidate cut on one attribute."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from algorithms.core.base import Array
from algorithms.core.tables import cut_text
from algorithms.trees.criteria import TIE, entropy, gini
from ui.kit import Figure, Sheet, Step, T, cached, quoted, step
from ui.kit.core.numbers import num, tex_sum
from ui.kit.core.text import shortened
from ui.kit.draw.theme import GREEN, INK, MUTED, PAPER, RED, symbol

from ..common.arithmetic import impurity_step, offer_step
from ..common.grown import Grown
from ..common.offers import Offer, contest_at, offer_of
from ..common.settings import CRITERIA
from ..common.sheets import LazyRows


@dataclass(frozen=True, eq=False)
class Curve:
    values: Array
    cuts: Array
    counts: Array  # (cuts, 2, classes)
    scores: Array
    best: int

    def text(self, i: int) -> str:
        return cut_text(self.cuts[i], self.values).replace("-", "−")


@cached
def cut_curve(grown: Grown, node: int, attribute: int) -> Curve:
    cuts, counts, values = grown.model.cuts_at(node, attribute)
    known, sizes = counts[0].sum(axis=0), counts.sum(axis=2)
    if grown.model.criterion == "gini":
        scores = (sizes * gini(counts)).sum(axis=1) / known.sum()
        merits = -scores
    else:
        falls = known.sum() * entropy(known) - (sizes * entropy(counts)).sum(axis=1)
        scores = merits = np.where(falls > TIE, falls, 0) / grown.tree.weight[node]
    return Curve(values, cuts, counts, scores, int((merits >= merits.max() - TIE).argmax()))


def cuts_figure(grown: Grown, node: int, curve: Curve, offer: Offer, picked: int) -> Figure:
    measure = CRITERIA[grown.model.criterion]
    name, few = shortened(offer.name, 20), len(curve.cuts) <= 300
    figure = Figure(
        T(f"「{name}」各候选划分点的{measure}", f"The {measure} of each candidate cut on “{name}”"), name, measure
    )
    figure.add(
        x=curve.cuts,
        y=curve.scores,
        name=T("候选划分点", "candidate cuts"),
        mode="lines+markers" if few else "lines",
        line=dict(color=MUTED, width=1.5),
        marker=dict(color=INK, size=7 if len(curve.cuts) <= 60 else 4),
        customdata=np.arange(1, len(curve.cuts) + 1) if few else None,
        hovertemplate="t = %{x:.15~g}: %{y:.3f}<extra></extra>",
    )
    for i, color, kind in [(curve.best, GREEN, T("最优", "best"))] + [(picked, RED, T("所选", "picked"))] * (
        picked != curve.best
    ):
        label = f"{kind} t = {curve.text(i)} ({num(curve.scores[i])})"
        look: dict[str, Any] = dict(size=15, symbol="circle-open", marker=dict(line=dict(width=3)), hoverinfo="skip")
        figure.markers([curve.cuts[i]], [curve.scores[i]], name=label, color=color, **look)
    return _add_samples(figure, grown, node, offer.split.attribute, curve.cuts[picked]).click("cut")


def _add_samples(figure: Figure, grown: Grown, node: int, attribute: int, cut: float) -> Figure:
    """The samples under the curve, a row for each class, and the cut through both."""
    rows, classes, table = grown.model.samples_at(node)[0], grown.classes, grown.model.table_
    for line, k in enumerate(classes.order):
        values = table.cells[attribute, rows[table.y[rows] == k]]
        figure.markers(
            values,
            np.full(len(values), line),
            name=classes.legend(k),
            color=classes.color(k),
            symbol=symbol(classes.styles[k]),
            size=10 if len(rows) <= 100 else 5,
            marker=dict(line=dict(color=PAPER, width=0.5 * (len(rows) <= 300))),
            yaxis="y2",
            hoverinfo="skip",
        )
    height = min(0.07 * len(classes.order) + 0.02, 0.3)
    figure.layout["shapes"].append(
        dict(type="line", x0=cut, x1=cut, y0=0, y1=1, yref="paper", line=dict(color=MUTED, dash="dash", width=1.5))
    )
    strip = dict(domain=[0, height], range=[len(classes.order) - 0.3, -0.7], visible=False, fixedrange=True)
    return figure.axes(x=dict(anchor="y2"), y=dict(domain=[height + 0.03, 1]), yaxis2=strip)


def cuts_working(grown: Grown, node: int, curve: Curve, offer: Offer, picked: int) -> list[Step]:
    contest, tally = contest_at(grown, node), grown.classes.tally
    values, cuts = ([_tex(x) for x in (*numbers[:19], *numbers[19:][-2:])] for numbers in (curve.values, curve.cuts))
    name = quoted(offer.name)

    def write(i: int) -> list[object]:
        return [curve.text(i), *map(tally, curve.counts[i]), num(curve.scores[i])]

    sheet = Sheet(
        ["t", "≤ t", "> t", CRITERIA[contest.criterion]], LazyRows(len(curve.cuts), write), marked=[curve.best]
    )
    split = grown.model.split_at(node, offer.split.attribute, curve.cuts[picked])
    return [
        impurity_step(contest, grown.place(node)),
        step(
            T(
                f"把{name}的取值从小到大排序，取相邻两个的中点。",
                f"Sort the values of {name}, and take the midpoints of neighbours.",
            ),
            rf"\{{{tex_sum(values, 12, ',')}\}}",
            rf"T_a = \left\{{\frac{{a^i + a^{{i+1}}}}{{2}}\right\}} = \{{{tex_sum(cuts, 10, ',')}\}}",
            eq="4.7",
        ),
        offer_step(contest, offer_of(grown, split, grown.model.samples_at(node)[0])),
        step(
            T("其余候选点算法相同，取最优者。", "Score every candidate in the same way, and take the best."),
            table=sheet,
            eq="4.8",
        ),
    ]


def _tex(number: float) -> str:
    digits, _, power = f"{number:.8g}".partition("e")
    return rf"{digits}\times 10^{{{int(power)}}}" if power else digits
