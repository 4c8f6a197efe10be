"""Samples with several labels each: a two-class matrix for every label."""

from typing import NamedTuple

import numpy as np

from algorithms.core.base import Array
from algorithms.evaluation.metrics import Confusion
from ui.kit import Notice, Step, T, Text, number_grid, spell_grid, step
from ui.kit.core.numbers import num, tex_frac, tex_num, tex_sum

ACTUAL, PREDICTED = "1,0,1;0,1,0;1,1,0;1,0,0", [[1, 0, 0], [0, 1, 1], [1, 0, 0], [1, 0, 1]]


class Labels(NamedTuple):
    """0s and 1s, as (samples, labels)."""

    actual: Array
    predicted: Array

    @property
    def names(self) -> list[Text]:
        return [*map(_label, range(self.actual.shape[1]))]

    @property
    def parts(self) -> list[Confusion]:
        return [Confusion.of(*pair) for pair in zip(self.actual.T, self.predicted.T)]

    @property
    def remark(self) -> T:
        wrong = self.actual != self.predicted
        loss, exact = num(wrong.mean()), num(np.mean(~wrong.any(axis=1)))
        return T(f"汉明损失 {loss}，子集精度 {exact}。", f"Hamming loss {loss}, subset accuracy {exact}.")

    def working(self) -> list[Step]:
        wrong, by_sample = self.actual != self.predicted, [Confusion.of(*pair).f1 for pair in zip(*self)]
        exact, defined = int((~wrong.any(axis=1)).sum()), [f1 for f1 in by_sample if not np.isnan(f1)]
        mean = f"{tex_frac(tex_sum([*map(tex_num, defined)], 12), len(defined))} = {tex_num(sum(defined) / max(len(defined), 1))}"
        return [
            step(
                T("汉明损失：判错的格子所占的比例。", "Hamming loss: the share of cells that are wrong."),
                f"{tex_frac(wrong.sum(), wrong.size)} = {tex_num(wrong.mean())}",
            ),
            step(
                T(
                    "子集精度：各标记全对的样本所占的比例。",
                    "Subset accuracy: the share of samples with every label right.",
                ),
                f"{tex_frac(exact, len(wrong))} = {tex_num(exact / len(wrong))}",
            ),
            *[
                step(
                    T(
                        "按样本平均的 F1：逐行求 F1；两行都没有 1 的样本不计。",
                        "F1 averaged by sample, row by row. A sample with no 1 on either side is left out.",
                    ),
                    mean,
                )
            ]
            * bool(defined),
        ]


def _label(index: int) -> Text:
    return f"L{index + 1}"


def typed_labels() -> Labels:
    label = T("真实标记（行：样本，1 表示有）", "Actual labels (a row per sample)")
    actual = number_grid(
        "actual",
        label,
        ACTUAL,
        rows=lambda i: str(i + 1),
        columns=_label,
        row_count=(1, 12),
        column_count=(2, 8),
        negative=0,
    )
    m, k = actual.shape
    start, rows, columns = np.pad(PREDICTED, (0, 12))[:m, :k], [str(i + 1) for i in range(m)], [*map(_label, range(k))]
    predicted = number_grid(
        "predicted", T("预测的标记", "Predicted labels"), spell_grid(start), rows=rows, columns=columns, negative=0
    )
    if not np.isin([actual, predicted], (0, 1)).all():
        raise Notice(
            T(
                "每格只能是 1（有这个标记）或 0（没有），请修改。",
                "Each cell is 1 if the sample has that label, and otherwise 0.",
            )
        )
    return Labels(actual, predicted)
