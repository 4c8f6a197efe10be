"""The code matrix, the flips and the test point of the lab `multiclass`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from algorithms.core.base import Array
from algorithms.linear.multiclass import OneSidedColumnError, default_code, least_separation
from ui.kit import (
    ANY_NUMBER,
    Cost,
    Notice,
    Points,
    T,
    Text,
    affordable,
    cached,
    choice,
    choices,
    explain,
    more,
    number_grid,
    quoted,
    refuse_if_slow,
    slider,
    spell_grid,
    sub,
    warn,
)
from ui.kit.core.numbers import num
from ui.kit.core.text import shortened
from ui.kit.data.validation import Rows
from ui.kit.learners import Learner

from .model import DISTANCES

MOST_COLUMNS = 20


@explain.register
def _(error: OneSidedColumnError) -> Text:
    return T(
        f"编码矩阵第 {error.column + 1} 列没有同时包含 +1 和 −1，这个分类器无法训练。请修改或删去这一列。",
        f"Column {error.column + 1} of the code lacks a +1 or a −1, so its learner cannot train. Change or remove it.",
    )


def trainable(data: Rows, learner: Learner, schemes: Iterable[str], code: Array | None = None) -> Rows:
    """The rows on which there is time to train all the two-class learners of these schemes."""
    k = len(data.classes)
    length = min(k + 4, 15) if code is None else code.shape[1]
    sizes = {"ovo": (k * (k - 1) // 2, k - 1), "ovr": (k, k), "ecoc": (length, length)}
    count, passes = np.sum([sizes[scheme] for scheme in schemes], axis=0).tolist()
    cost = replace(learner.cost, per_class=0).shared(count, passes)
    refuse_if_slow(
        data,
        Cost(1.25 * cost.start, column=cost.column),  # Each one predicts too.
        T(f"训练 {count} 个{quoted(learner.title)}", f"Training {count} of {quoted(learner.title)}"),
        T("请换一个更快的二分类器，如线性判别分析。", "Choose a quicker learner, such as LDA."),
    )
    return affordable(data, cost)


def distance_choice() -> str:
    return choice("distance", T("解码距离", "Distance"), DISTANCES)


def code_grid(default: str, rows: Any, per: str, **size: Any) -> Array:
    label = T("编码矩阵", "Code matrix")
    code = number_grid(
        "code",
        label,
        default,
        rows=rows,
        columns=lambda j: sub("f", j + 1),
        column_count=(1, MOST_COLUMNS),
        negative=-1,
        per=per,
        **size,
    )
    if len(odd := np.argwhere(~np.isin(code, (-1, 0, 1)))):
        (i, j), value = odd[0] + 1, num(code[tuple(odd[0])])
        raise Notice(
            T(
                f"编码矩阵第 {i} 行第 {j} 列是 {value}，只能填 1、−1 或 0。",
                f"Row {i}, column {j} of the code is {value}. Use 1, −1 or 0.",
            )
        )
    if not least_separation(code):
        warn(
            T(
                "有两个类在任何一列都不分属正反两侧，无法区分它们。请修改编码矩阵。",
                "No column puts a certain two classes on opposite sides, so they cannot be told apart. Change the code.",
            )
        )
    return code.astype(int)


def editable_code(names: Sequence[str], scope: str) -> tuple[Array, str]:
    kind = choice("alphabet", T("编码", "Code"), {"binary": T("二元码", "Binary"), "ternary": T("三元码", "Ternary")})
    with more():
        distance = distance_choice()
    default = spell_grid(cached(default_code)(len(names), ternary=kind == "ternary"))
    return code_grid(default, [shortened(name, 4) for name in names], scope + kind), distance


def flipped(length: int, per: str) -> list[int]:
    return choices(
        "flips", T("翻转这些回答", "Flip these answers"), {j: f"f{j}" for j in range(1, length + 1)}, [], per=per
    )


def probe(data: Points) -> Array:
    labels = {"px": T("测试点的横坐标", "Test point x"), "py": T("测试点的纵坐标", "Test point y")}
    return np.array(
        [
            slider(key, label, low, high, 0.7 * low + 0.3 * high, per=data.scope, titled=False, limits=ANY_NUMBER)
            for (key, label), (low, high) in zip(labels.items(), data.bounds)
        ]
    )
