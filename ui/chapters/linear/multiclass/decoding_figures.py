"""The code matrix with a sample's distances, as in figure 3.5."""

import numpy as np

from ui.kit import Figure, T, bold, sub
from ui.kit.core.numbers import num
from ui.kit.core.text import shortened
from ui.kit.draw.grid import cells, kinds, legend, write
from ui.kit.draw.theme import GREEN, MUTED, PAPER, PURPLE, RED, tint

from .model import Decoding, sign

MOST_LABELLED = 15


def code_figure(decoding: Decoding, width: float = 1) -> Figure:
    """Drawn as the book's figure 3.5. A click on the bottom row flips that answer."""
    (count, length), tallies = decoding.code.shape, decoding.tallies
    signs = np.vstack([decoding.code, np.full(length, np.nan), decoding.word])
    rows = np.append(np.arange(count + 1) - 0.5, [count - 0.1, count + 0.9])
    figure = Figure(T("编码矩阵与各分类器的回答", "The code and the learners’ answers"), "", "", width=width)
    cells(figure, signs + 1, kinds([tint(PURPLE, 0.4), tint(MUTED, 0.08), tint(GREEN, 0.4)]), y=rows)
    columns, bottom, size = np.arange(length), count + 0.4, 13 if max(length, count) <= 8 else 10
    if length <= MOST_LABELLED:
        texts, wrong = np.vectorize(sign)(decoding.code), decoding.code * decoding.word < 0
        write(figure, np.where(wrong, "", texts), size=size)
        write(figure, np.where(wrong, np.vectorize(bold)(texts), ""), size=size, color=RED)
        legend(figure, [T("红字：与回答不符", "red: differs from the answer")], [RED])
    figure.markers(
        columns,
        np.full(length, bottom),
        color=tint(PAPER, 0),
        size=min(30, 200 / length),
        symbol="square",
        mode="markers+text",
        text=[sign(value) * (length <= MOST_LABELLED) for value in decoding.word],
        textfont=dict(size=size),
        marker=dict(line=dict(color=RED, width=[2 * (j + 1 in decoding.flips) for j in columns])),
        customdata=[",".join(map(str, sorted({*decoding.flips} ^ {j + 1}))) for j in range(length)],
        hovertext=[T(f"点击翻转 f{j + 1}", f"click to flip f{j + 1}") for j in columns],
    )
    room = max(1.5, length / 3.6)
    places = length - 0.5 + room * (np.arange(len(tallies)) + 0.55)
    for x, values in zip(places, tallies.values()):
        labels = [[bold(num(v, 2)) if k in decoding.winners else num(v, 2)] for k, v in enumerate(values)]
        write(figure, labels, size=size, x=[x])
    best, right = decoding.winners[0], places[-1] + room / 2
    figure.line(
        [-0.5, right, right, -0.5, -0.5], best + np.array([-0.5, -0.5, 0.5, 0.5, -0.5]), name=T("胜出的类", "winner")
    )
    ticks = columns[:: 1 + (length - 1) // 10]
    bare = dict(showline=False, ticks="", fixedrange=True, title=None)
    heads = [
        *(sub("f", j + 1) for j in ticks),
        *(
            T(
                name.zh.removesuffix("距离"),
                name.en if width > 1 else name.en[:3] + "." if len(name.en) > 5 else name.en,
            )
            for name in tallies
        ),
    ]
    names = [*(shortened(name, 6) for name in decoding.classes), T("回答", "answer")]
    return figure.axes(
        dict(range=[-0.6, right + 0.1], side="top", tickangle=0, tickvals=[*ticks, *places], ticktext=heads, **bare),
        dict(range=[count + 1, -0.6], tickvals=[*range(count), bottom], ticktext=names, **bare),
        margin=dict(t=22, r=6),
    ).click("flips")
