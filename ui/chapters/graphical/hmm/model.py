"""A typed model and sequence, and probabilities too small for a float."""

import math
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from algorithms.core.base import Array
from algorithms.graphical.hmm import HMM, ImpossibleSequenceError
from ui.kit import Notice, T, Text, explain, number_grid, quoted, sub, sup, text_box
from ui.kit.core.numbers import num, tex_num
from ui.kit.inputs.chances import check_rows

MOST_STATES, MOST_SYMBOLS, LONGEST = 5, 6, 1000
TINY = -600  # ln of a number that is still well within a float's range.
LABELS = (
    T("初始概率 π", "Start π"),
    T("转移概率 A（从行到列）", "Transitions A (row to column)"),
    T("观测概率 B", "Emissions B"),
)


def state(i: int) -> str:
    return sub("s", i + 1)


def symbol(k: int) -> str:
    return sub("o", k + 1)


@dataclass(frozen=True)
class Typed:
    start: Array
    transition: Array
    emission: Array
    observed: Array

    @property
    def model(self) -> HMM:
        return HMM(self.start, self.transition, self.emission)


def typed_model(per: str, observed: str, start: str, transition: str, emission: str) -> Typed:
    """The arguments are the defaults. With another number of states, π and B start out uniform."""
    label = T("观测序列（符号的编号）", "Observations (symbols’ numbers)")
    text = text_box("observed", label, observed, per=per)
    sizes = 2, MOST_STATES
    A = number_grid(
        "A",
        LABELS[1],
        transition,
        rows=state,
        columns=state,
        row_count=sizes,
        column_count=sizes,
        low=0,
        high=1,
        square=True,
        per=per,
    )
    states = [state(i) for i in range(len(A))]
    if len(A) != transition.count(";") + 1:
        start, emission = ",".join([f"1/{len(A)}"] * len(A)), ";".join(["0.5,0.5"] * len(A))
    B = number_grid(
        "B", LABELS[2], emission, rows=states, columns=symbol, column_count=(2, MOST_SYMBOLS), low=0, high=1, per=per
    )
    pi = number_grid("pi", LABELS[0], start, rows=["π"], columns=states, low=0, high=1, per=per)
    for name, table, rows in zip(LABELS, (pi, A, B), (["π"], states, states)):
        check_rows(name, table, rows)
    return Typed(pi[0], A, B, _symbols(text, B.shape[1], label))


def _symbols(text: str, count: int, label: Text) -> Array:
    signs, allowed = re.sub(r"[\s,;、()\[\]oO]", "", unicodedata.normalize("NFKC", text)), "123456789"[:count]
    if wrong := next((sign for sign in signs if sign not in allowed), ""):
        raise Notice(
            T(
                f"{quoted(label)}里有{quoted(wrong)}。请用 1 到 {count} 表示 B 的各列，如 1 2 1；符号更多时先给 B 加列。",
                f"{quoted(label)} holds {quoted(wrong)}. Write 1 to {count} for the columns of B, as in 1 2 1, or give B more columns.",
            )
        )
    if not 0 < len(signs) <= LONGEST:
        raise Notice(
            T(
                f"请输入 1 到 {LONGEST:,} 个观测，现在有 {len(signs):,} 个。",
                f"Type 1 to {LONGEST:,} observations. There are {len(signs):,}.",
            )
        )
    return np.array([int(sign) - 1 for sign in signs])


def _from_log(
    value: float, decimals: int, write: Callable[[float, int], str], power_of_ten: Callable[[int], str]
) -> str:
    if value > TINY or value == -math.inf:
        return write(math.exp(value), decimals)
    power = math.floor(value / math.log(10))
    return write(math.exp(value - power * math.log(10)), decimals - 1) + power_of_ten(power)


def chance(value: float, decimals: int = 4) -> str:
    """exp(value), however small."""
    return _from_log(value, decimals, num, lambda power: sup("×10", f"−{-power}"))


def tex_chance(value: float, decimals: int = 7) -> str:
    return _from_log(value, decimals, tex_num, lambda power: rf"\times 10^{{{power}}}")


@explain.register
def _(error: ImpossibleSequenceError) -> Text:
    return T(
        f"这个模型产生不了这个序列：到第 {error.position + 1} 个观测时，每条路径的概率都是 0。请改掉表里的 0，或修改序列。",
        f"The model cannot emit this sequence: by observation {error.position + 1}, every path has probability 0. "
        "Change the zeros in the tables, or the sequence.",
    )
