"""Hypotheses drawn from general, on the left, to specific."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from algorithms.intro.hypotheses import ANY, NOTHING, Hypothesis
from ui.kit import Figure, T, Text
from ui.kit.core.text import text_width
from ui.kit.draw.graph import Edge, Node, graph
from ui.kit.draw.theme import BLUE, FAINT, GREEN, MUTED, ORANGE, PAPER, RED, tint

from .model import Examples

TALLEST, ROOM = 27, 800  # Labels in a column, and the stage's width in pixels.


@dataclass(frozen=True)
class Look:
    name: Text
    color: str
    struck: bool = False
    mark: str = ""  # So that colour is not the only sign.


ALIVE = Look(T("与样例一致", "consistent so far"), GREEN)
JUST_STRUCK = Look(T("这一步删去", "struck out at this step"), RED, True)
STRUCK = Look(T("已删去", "struck out earlier"), MUTED, True)
SAYS_YES = Look(T("判为正例 ✓", "votes positive ✓"), BLUE, mark=" ✓")
SAYS_NO = Look(T("判为反例 ✗", "votes negative ✗"), ORANGE, mark=" ✗")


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
    widths += any(look.mark for look in looks.values())
    size = min(16 if tallest <= 10 else 11 if tallest <= 22 else 10, ROOM / (widths + 1).sum())
    pitches = size * widths + (ROOM - size * widths.sum()) / len(columns)
    centres, nodes = np.cumsum(pitches) - pitches / 2, {}
    for x, wide, column in zip(centres, size * widths, columns):
        box = wide, min(0.86 / len(column), size / 190)
        for i, h in enumerate(column):
            look, at = looks[h], (x, (i + 0.5) / len(column))
            colors = (FAINT, PAPER) if look is STRUCK else (look.color, tint(look.color, 0.12))
            node = Node(
                at, data.spell(h) + look.mark, colors[0], colors[1], box=box, width=1, font=size, name=look.name
            )
            nodes[h] = replace(node, ink=look.color, struck=True) if look.struck else node
    links = [(a, b) for b in looks for a in _parents(b, columns) if a in looks]
    edges = [Edge(a, b, "", FAINT, 0.8, directed=False) for a, b in links if looks[a].struck or looks[b].struck]
    edges += [Edge(a, b, "", GREEN, 1.2, directed=False) for a, b in links if not (looks[a].struck or looks[b].struck)]
    fixed = [level(column[0]) for column in columns]
    ticks = [T("空集", "empty") if n > len(data.names) else T(f"限定 {n} 个属性", f"{n} fixed") for n in fixed]
    across = dict(visible=True, range=[0, ROOM], tickvals=centres, ticktext=ticks, showgrid=False, tickangle=0)
    figure = graph(title, nodes, edges, sides="x")
    return figure.axes(across | dict(title=dict(text=T("一般  →  特殊", "general  →  specific"))), dict(range=[1, 0]))


def _parents(hypothesis: Hypothesis, columns: list[list[Hypothesis]]) -> list[Hypothesis]:
    """The hypotheses one step more general."""
    if hypothesis[0] == NOTHING:
        return [h for column in columns for h in column if level(h) == len(h)]
    return [(*hypothesis[:j], ANY, *hypothesis[j + 1 :]) for j, value in enumerate(hypothesis) if value != ANY]
