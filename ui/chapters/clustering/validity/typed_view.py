"""The external indices of two typed groupings."""

from functools import partial

import numpy as np

from algorithms.clustering import pair_counts
from ui.kit import Figure, Notice, Result, Snippet, T, bold, number_list
from ui.kit.core.numbers import num
from ui.kit.draw.grid import grid, kinds, legend
from ui.kit.draw.theme import BLUE, GREEN, ORANGE, RED, tint

from .working import external_working

COLORS = [tint(GREEN, 0.6), tint(RED, 0.5), tint(ORANGE, 0.45), tint(BLUE, 0.18)]
KINDS = [
    T("都同簇", "together in both"),
    T("只在结果里同簇", "in the clustering only"),
    T("只在参考里同簇", "in the reference only"),
    T("都不同簇", "in neither"),
]


def typed_view() -> Result:
    labels = number_list(
        "labels", T("聚类给出的簇标记", "Each sample’s cluster"), "1, 1, 1, 2, 2, 3, 3", length=(2, 40)
    )
    reference = number_list(
        "reference", T("参考模型的簇标记", "Its cluster in the reference"), "1, 1, 2, 2, 2, 2, 3", length=(2, 40)
    )
    if (m := len(labels)) != len(reference):
        raise Notice(
            T(
                f"两组标记分别有 {m} 个和 {len(reference)} 个，请改成一样多。",
                f"The lists have {m} and {len(reference)} labels. Give them as many each.",
            )
        )
    pairs = pair_counts(labels, reference)
    kind = 2 * np.not_equal.outer(labels, labels) + np.not_equal.outer(reference, reference)
    cells = np.where(np.tri(m, dtype=bool), np.nan, kind)[:-1, 1:]
    names = [str(i) for i in range(1, m + 1)]
    letters = [["" if np.isnan(cell) or m > 20 else "abcd"[int(cell)] for cell in row] for row in cells]
    figure = grid(
        Figure(T("每一对样本", "Every pair of samples"), T("样本 j", "sample j"), T("样本 i", "sample i")),
        cells,
        names[:-1],
        names[1:],
        kinds(COLORS),
        letters,
    )
    legend(figure, [f"{letter} = {count}: {name}" for letter, count, name in zip("abcd", pairs, KINDS)], COLORS)
    values = [pairs.jaccard, pairs.fowlkes_mallows, pairs.rand]
    jc, fmi, ri = (bold(num(value)) for value in values)
    lines = """
        pairs = pair_counts(labels, reference)
        result = [pairs.jaccard, pairs.fowlkes_mallows, pairs.rand]
    """
    return Result(
        figure,
        T(
            f"JC = {jc}，FMI = {fmi}，RI = {ri}。只看样本对，所以簇的编号怎么取都一样。",
            f"JC = {jc}, FMI = {fmi} and RI = {ri}. Only pairs count, so the clusters’ numbers do not matter.",
        ),
        partial(external_working, labels, reference),
        partial(Snippet, [pair_counts], lines, {"labels": labels, "reference": reference}, values, pair_counts),
    )
