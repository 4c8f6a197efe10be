"""Every method on blobs, rings, moons and the chosen table."""

from functools import partial

import numpy as np

from algorithms.core.base import Array
from datasets import generators
from ui.kit import Figure, Result, Sheet, Step, T, Text, arranged, bold, cached, listed, note, progress, sentences, step
from ui.kit.core.numbers import num
from ui.kit.core.text import shortened
from ui.kit.data.space import Space
from ui.kit.draw.theme import MUTED, PALETTE

from .model import METHODS, cluster, external

SHAPES = {"blobs": T("点团", "blobs"), "circles": T("同心圆", "rings"), "moons": T("双月", "moons")}
_SCALE = [[i / len(PALETTE), tone] for i, tone in enumerate((MUTED, *PALETTE))]


@cached
def _shape(name: str) -> tuple[Array, Array]:
    table = getattr(generators, name)(240, 0.1, 0)
    return table.to_numpy()[:, :2].astype(float), np.unique(table["类别"], return_inverse=True)[1]


def gallery_view(data: Space, y: Array, k: int, linkage: str, stretch: float) -> Result:
    tables: list[tuple[Text, Array, Array, Array, int]] = []
    for id, shape in SHAPES.items():
        X, truth = _shape(id)
        tables.append((shape, X, X, truth, int(truth.max()) + 1))
    tables.append((T("所选的表", "the table"), data.X, data.plane.X, y, k))
    parts, scores = [], np.full((len(tables), len(METHODS)), np.nan)
    for i, (title, X, drawn, truth, count) in enumerate(tables):
        for j, (method, name) in enumerate(METHODS.items()):
            progress((i + j / len(METHODS)) / len(tables))
            panel = _panel(name if i == 0 else "", title if j == 0 else "")
            if method == "lvq" and truth.max() < 0:
                panel.markers([None], [None]).label(
                    0.5, 0.5, T("需要类别标记", "needs classes"), color=MUTED, size=11, xref="x domain", yref="y domain"
                )
            else:
                labels = cluster(method, X, truth, count, linkage, stretch)
                _dots(panel, drawn, labels)
                if pairs := external(labels, truth):
                    scores[i, j] = pairs.rand
                    panel.label(
                        1,
                        0,
                        bold(f"{pairs.rand:.2f}"),
                        size=11,
                        xref="x domain",
                        yref="y domain",
                        xanchor="right",
                        yanchor="bottom",
                    )
            parts.append(
                (panel, (j / 5 + 0.005, j / 5 + 0.195), (0.96 * (0.75 - i / 4) + 0.01, 0.96 * (1 - i / 4) - 0.01))
            )
    if data.wide:
        a, b = (shortened(name, 12) for name in data.plane.names)
        note(T(f"最后一行画的是 {a}–{b} 平面", f"the last row shows the {a}–{b} plane"))
    whole = arranged(
        T("五种方法，四份数据；角上是 Rand 指数", "Five methods on four tables, each with its Rand index"), parts
    )
    return Result(whole, _summary(scores), partial(_working, [table[0] for table in tables], scores))


def _panel(title: Text, side: Text) -> Figure:
    bare = dict(showticklabels=False, showgrid=False, zeroline=False, ticks="", mirror=True, showline=True)
    return Figure(title, "", side).axes(bare, bare).equal()


def _dots(panel: Figure, at: Array, labels: Array) -> None:
    look = dict(colorscale=_SCALE, cmin=-1, cmax=len(PALETTE) - 1)
    panel.markers(*at.T, color=np.where(labels < 0, -1, labels % len(PALETTE)), size=3.5, marker=look, hoverinfo="skip")


def _summary(scores: Array) -> str:
    def best(row: Array) -> str:
        return bold(listed(name for name, score in zip(METHODS.values(), row) if score >= row.max() - 0.005))

    return sentences(
        T(
            f"同心圆上最好的是 {best(scores[1])}，双月上是 {best(scores[2])}。",
            f"Best on the rings: {best(scores[1])}. On the moons: {best(scores[2])}.",
        ),
        T(f"所选的表上是 {best(scores[3])}。", f"On the table: {best(scores[3])}.")
        if not np.isnan(scores[3]).any()
        else "",
        T("灰点是噪声。", "Grey is noise."),
    )


def _working(titles: list[Text], scores: Array) -> list[Step]:
    words = T(
        "各结果与真实类别比较的 Rand 指数。前三份数据的 k 取真实的类别数。",
        "Each result’s Rand index against the true classes. On the first three tables, k is the true number.",
    )
    sheet = Sheet(["", *METHODS.values()], [[title, *map(num, row)] for title, row in zip(titles, scores)])
    return [step(words, r"\mathrm{RI} = \frac{2(a+d)}{m(m-1)}", table=sheet, eq="9.7")]
