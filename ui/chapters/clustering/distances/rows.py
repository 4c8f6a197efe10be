"""Picking a row by its number."""

import numpy as np

from algorithms.core.base import Array
from ui.kit import T, Text, int_slider, note


def pick_row(key: str, label: Text, ids: Array, default: int, per: str) -> int:
    """Its position among `ids`. `default` is a position too."""
    id = int_slider(key, label, int(ids[0]), int(ids[-1]), int(ids[default]), per=per, titled=False)
    row = int(np.searchsorted(ids, id))
    if ids[row] != id:
        note(T(f"第 {id} 行未使用，改用第 {ids[row]} 行", f"row {id} is not in use, so row {ids[row]} stands in"))
    return row


def pick_two(ids: Array, per: str) -> tuple[int, int]:
    return pick_row("i", T("样本 u", "Row u"), ids, 0, per), pick_row("j", T("样本 v", "Row v"), ids, 1, per)
