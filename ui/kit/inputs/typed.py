"""Controls for typing an exam's numbers. A slip keeps what was typed, and gets a message."""

import math
import re
import unicodedata
from collections.abc import Callable, Sequence

import numpy as np

from algorithms.core.base import Array

from ..core.errors import Notice
from ..core.run import current, note
from ..core.text import T, Text, quoted
from .controls import declare

LARGEST = 1e12
MOST_CHARACTERS = 5000
POSITIVE = ("+", "p", "t", "y", "pos", "positive", "true", "yes", "正", "正例", "正类", "是", "好", "好瓜")
NEGATIVE = (
    "-",
    "−",
    "–",
    "—",
    "n",
    "f",
    "neg",
    "negative",
    "false",
    "no",
    "反",
    "反例",
    "反类",
    "负",
    "负例",
    "否",
    "坏",
    "坏瓜",
)
Names = Sequence[Text] | Callable[[int], Text]


def parse_number(text: str) -> float | None:
    """A decimal, a fraction or a percentage, full-width or not."""
    text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("⁄", "/").replace(" ", "")
    top, slash, bottom = text.removesuffix("%").partition("/")
    try:
        value = float(top) / (float(bottom) if slash else 1) / (100 if text.endswith("%") else 1)
    except (ValueError, ZeroDivisionError):
        return None
    return value if math.isfinite(value) else None


def text_box(key: str, label: Text, default: str = "", *, per: str = "") -> str:
    slot, stored = current.get().recall(key, per)
    value = default if stored is None else stored
    declare("text", key, slot, label, value, default)
    if len(value) > max(MOST_CHARACTERS, len(default)):
        raise Notice(
            T(
                f"{quoted(label)}太长了，最多 {MOST_CHARACTERS:,} 个字符。请删减，或把数据作为表格上传。",
                f"{quoted(label)} is too long: the limit is {MOST_CHARACTERS:,} characters. Shorten it, or upload it as a table.",
            )
        )
    return value


def number_list(
    key: str,
    label: Text,
    default: str,
    *,
    length: tuple[int, int] = (1, 200),
    negative: int | None = None,
    per: str = "",
) -> Array:
    """Numbers separated by commas or spaces. `length` is the fewest and the most.

    With `negative`, they are labels: +, P or 正 reads as 1, and −, N or 反 as that number.
    """
    typed = unicodedata.normalize("NFKC", text_box(key, label, default, per=per))
    cells = re.findall(r"[^\s,;、()\[\]{}]+", typed.rstrip("。 "))
    if negative is not None:
        cells = [number for cell in cells for number in _as_numbers(cell, negative)]
    fewest, most = length
    if not fewest <= len(cells) <= most:
        wanted = str(most) if fewest == most else f"{fewest}–{most}"
        raise Notice(
            T(
                f"{quoted(label)}需要 {wanted} 个数，现在有 {len(cells)} 个。请用逗号或空格分隔。",
                f"{quoted(label)} needs {wanted} numbers and has {len(cells)}. Separate them by commas or spaces.",
            )
        )
    return np.array([_checked(cell, label, T(f"第 {i} 个数", f"number {i}")) for i, cell in enumerate(cells, 1)])


def _as_numbers(cell: str, negative: int) -> list[str]:
    """One label, or a run of them such as ++−."""
    numbers = dict.fromkeys(POSITIVE, "1") | dict.fromkeys(NEGATIVE, str(negative))
    word = unicodedata.normalize("NFKC", cell).strip().lower()
    if word in numbers:
        return [numbers[word]]
    return [numbers[sign] for sign in word] if word and set(word) <= set(numbers) else [cell]


def number_grid(
    key: str,
    label: Text,
    default: str,
    *,
    rows: Names,
    columns: Names,
    row_count: tuple[int, int] | None = None,
    column_count: tuple[int, int] | None = None,
    low: float = -LARGEST,
    high: float = LARGEST,
    square: bool = False,
    negative: int | None = None,
    per: str = "",
) -> Array:
    """An editable matrix, spelled "1,2;3,4" in links and in `default`.

    `rows` and `columns` are lists of names, which fix the size, or functions from a 0-based index to
    a name, with `row_count` or `column_count` giving the fewest and most. `square` resizes both at once.
    `negative` is as in `number_list`.
    """
    slot, stored = current.get().recall(key, per)
    counts = [
        count or (len(names), len(names))  # type: ignore[arg-type]
        for names, count in ((rows, row_count), (columns, column_count))
    ]

    def has_allowed_shape(text: str) -> bool:
        widths = [line.count(",") + 1 for line in text.split(";")]
        shape = len(widths), widths[0]
        in_range = all(fewest <= n <= most for n, (fewest, most) in zip(shape, counts))
        return in_range and len(set(widths)) == 1 and (not square or shape[0] == shape[1])

    value = stored if stored is not None and has_allowed_shape(stored) else default
    cells = [line.split(",") for line in value.split(";")]
    if negative is not None:
        cells = [[", ".join(_as_numbers(cell, negative)) for cell in line] for line in cells]
    row_names, column_names = (
        [names(i) for i in range(n)] if callable(names) else list(names)
        for names, n in ((rows, len(cells)), (columns, len(cells[0])))
    )
    declare(
        "grid", key, slot, label, value, default, rows=row_names, columns=column_names, counts=counts, square=square
    )
    return np.array(
        [
            [
                _checked(cell, label, T(f"第 {i} 行第 {j} 列", f"row {i}, column {j}"), low, high)
                for j, cell in enumerate(line, 1)
            ]
            for i, line in enumerate(cells, 1)
        ]
    )


def mirrored(matrix: Array) -> Array:
    """A typed square that must be symmetric. One triangle is enough: a 0 takes the number across the diagonal."""
    whole = np.where(matrix == 0, matrix.T, matrix)
    if len(odd := np.argwhere(whole != whole.T)):
        i, j = odd[0] + 1
        raise Notice(
            T(
                f"矩阵不对称：第 {i} 行第 {j} 列与第 {j} 行第 {i} 列不同。请改成一样的，或把其中一个填 0。",
                f"The matrix is not symmetric: row {i}, column {j} differs from row {j}, column {i}. Make them equal, "
                "or put 0 in one.",
            )
        )
    if (whole != matrix).any():
        note(T("填 0 的格取对称位置的数", "a cell left at 0 takes the number from its mirror"))
    return whole


def spell_grid(matrix: Array | Sequence[Sequence[float]]) -> str:
    """A matrix as the `default` of a grid, or as a preset's value for it."""
    return ";".join(",".join(f"{value:.10g}" for value in row) for row in matrix)


def _checked(cell: str, label: Text, where: Text, low: float = -LARGEST, high: float = LARGEST) -> float:
    value = parse_number(cell)
    if value is None:
        raise Notice(
            T(
                f"{quoted(label)}的{where}是{quoted(cell)}，不是数。可以写 0.25、1/4 或 25%。",
                f"In {quoted(label)}, {where} is {quoted(cell)}, not a number. Write 0.25, 1/4 or 25%.",
            )
        )
    if not low <= value <= high:
        bound = f"≥ {low:g}" if value < low else f"≤ {high:g}"
        raise Notice(
            T(
                f"{quoted(label)}的{where}是 {cell}，请改成 {bound} 的数。",
                f"In {quoted(label)}, {where} is {cell}. Change it to a number {bound}.",
            )
        )
    return value
