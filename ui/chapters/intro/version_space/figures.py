"""Hypotheses drawn from general, on the left, to specific."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from algorithms.intro.hypotheses import ANY, NOTHING, Hypothesis
from ui.kit import Figure, T, Text, bold
from ui.kit.core.text import text_width
from ui.kit.draw.marks import segments
from ui.kit.draw.theme import BLUE, FAINT, GREEN, MUTED, ORANGE, RED, tint

from .model import Examples

TALLEST, ROOM = 27, 800  # Labels in a column, and the stage's width in pixels.


@dataclass(frozen=True)
class Look:
    name: Text
    color: str
    struck: bool = False
    symbol: str = "circle"


ALIVE = Look(T("与样例一致", "consistent so far"), GREEN)
JUST_STRUCK = Look(T("这一步删去", "struck out at this step"), RED, True, "x")
STRUCK = Look(T("已删去", "struck out earlier"), MUTED, True, "circle-open")
SAYS_YES = Look(T("判为正例", "votes positive"), BLUE)
SAYS_NO = Look(T("判为反例", "votes negative"), ORANGE, symbol="triangle-up")


def level(hypothesis: Hypothesis) -> int:
    return len(hypothesis) + 1 if hypothesis[0] == NOTHING else sum(value != ANY for value in hypothesis)


def _columns(hypotheses: list[Hypothesis]) -> list[list[Hypothesis]]:
    return [[h for h in hypotheses if level(h) == n] for n in sorted(set(map(level, hypotheses)))]


def _widths(data: Examples, columns: list[list[Hypothesis]]) -> np.ndarray:
    return np.array([max(text_width(data.spell(h)) for h in column) + 1 for column in columns])


def fits(data: Examples, hypotheses: list[Hypothesis]) -> bool:
    columns = _columns(hypotheses)
    return bool(columns) and max(map(len, columns)) <= TALLEST and 10.5 * (_widths(data, columns) + 1).sum() <= ROOM


def lattice(title: Text, data: Examples, looks: Mapping[Hypothesis, Look]) -> Figure:
    columns = _columns(list(looks))
    widths, tallest = _widths(data, columns), max(map(len, columns))
    size = min(16 if tallest <= 10 else 12 if tallest <= 22 else 10.5, ROOM / (widths + 1).sum())
    widths = 0.9 * size * widths
    gap = (ROOM - widths.sum()) / len(columns)
    centres = np.cumsum(widths + gap) - (widths + gap) / 2
    place = {
        h: (centres[c], (i + 0.5) / len(column), widths[c] / 2)
        for c, column in enumerate(columns)
        for i, h in enumerate(column)
    }
    figure = Figure(title, T("一般  →  特殊", "general  →  specific"))
    links = [(parent, h) for h in looks for parent in _parents(h, columns) if parent in place]
    for alive, color, width in ((False, FAINT, 1), (True, tint(GREEN, 0.55), 1.3)):
        chosen = [(place[a], place[b]) for a, b in links if alive != (looks[a].struck or looks[b].struck)]
        if chosen:
            starts = np.array([(x + half, y) for (x, y, half), _ in chosen])
            ends = np.array([(x - half, y) for _, (x, y, half) in chosen])
            figure.line(*segments(starts, ends), color=color, width=width)
    for look in (ALIVE, JUST_STRUCK, STRUCK, SAYS_YES, SAYS_NO):
        if members := [h for h in looks if looks[h] is look]:
            figure.markers(
                [place[h][0] - place[h][2] for h in members],
                [place[h][1] for h in members],
                name=look.name,
                color=look.color,
                symbol=look.symbol,
                size=7,
                mode="markers+text",
                text=[data.spell(h) if look.struck else bold(data.spell(h)) for h in members],
                textposition="middle right",
                textfont=dict(size=size, color=look.color, lineposition="through" if look.struck else "none"),
                cliponaxis=False,
                hoverinfo="skip",
            )
    fixed = [level(column[0]) for column in columns]
    ticks = [T("空集", "empty") if n > len(data.names) else T(f"限定 {n} 个属性", f"{n} fixed") for n in fixed]
    return figure.axes(
        x=dict(range=[0, ROOM], tickvals=centres, ticktext=ticks, showgrid=False, tickangle=0), y=dict(range=[1, 0])
    )


def _parents(hypothesis: Hypothesis, columns: list[list[Hypothesis]]) -> list[Hypothesis]:
    """The hypotheses one step more general."""
    if hypothesis[0] == NOTHING:
        return [h for column in columns for h in column if level(h) == len(h)]
    return [(*hypothesis[:j], ANY, *hypothesis[j + 1 :]) for j, value in enumerate(hypothesis) if value != ANY]
