"""The table as it was read, with its roles, ready to edit."""

from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

import pandas as pd

from datasets.roles import Role, is_numeric, labels
from ui.kit import Result, Source, T, counted, hidden, lab, note, quoted, source, warn
from ui.kit.core.lab import Custom
from ui.kit.core.run import current, placed
from ui.kit.core.text import plain
from ui.kit.data.own_table import OwnTable
from ui.kit.data.remarks import decisions, slips
from ui.kit.data.table_link import to_link
from ui.kit.inputs.controls import declare
from ui.kit.inputs.download import download

ROWS_A_PAGE = 50
COLUMNS_A_PAGE = 24
MOST_TO_ORDER = 30


@dataclass(frozen=True)
class Editor(Custom):
    """`own` is the table that an edit starts from: the user's, or a copy of the example."""

    own: OwnTable


@lab(
    "table",
    T("表格", "Table"),
    T("这张表读对了吗？每一列是做什么的？", "Was the table read right, and what is each column for?"),
)
def table() -> Result:
    chosen = source("watermelon_3", edit_link=False)
    own, target = current.get().own if chosen.shared else None, chosen.target
    if own is None:
        own, target = _copy(chosen), plain(target)
        note(T("改动任何一格，这个例子就成为“我的数据”", "change any cell and this example becomes “My data”"))
    else:
        _explain(own)
    _offer_way_back()
    frame = own.frame
    with placed("editor"):
        download("csv", T("下载 CSV", "Download CSV"), PurePath(str(own.title)).stem, lambda: frame)
    rows, columns = own.frame.shape
    first_row, first_column = _start("row", rows), _start("column", columns)
    names = list(own.frame.columns[first_column : first_column + COLUMNS_A_PAGE])
    shown = slice(first_row, first_row + ROWS_A_PAGE)
    content = {
        "columns": [_column(own, name, shown) for name in names],
        "target": target,
        "shape": [rows, columns],
        "start": [first_row, first_column],
        "page": [ROWS_A_PAGE, COLUMNS_A_PAGE],
        "merge": own.merge_case if own.variants else None,
    } | _guesses(own)
    task = T("回归", "regression") if chosen.regression else T("分类", "classification")
    used = len(chosen.features)
    size = T(f"{rows:,} 行 × {columns} 列：", f"{rows:,} rows × {columns} columns: ")
    purpose = (
        T(
            f"用 {used} 个属性预测{quoted(target)}，是{task}任务。",
            f"{counted(used, 'attribute')} predict {quoted(target)}, which is {task}.",
        )
        if target
        else T(
            f"{used} 个属性，没有目标，可用于无监督学习。",
            f"{counted(used, 'attribute')} and no target, for unsupervised learning.",
        )
    )
    return Result(Editor("editor", content, own), f"{size}{purpose}")


def _copy(example: Source) -> OwnTable:
    """In the words that the visitor sees, so that what they type matches the other rows."""
    frame = example.table.frame
    words = {name: column.map(plain, na_action="ignore") for name, column in frame.items() if not is_numeric(column)}
    frame = frame.assign(**words).rename(columns=plain)  # type: ignore[arg-type]
    return OwnTable(T("编辑过的例子", "Edited example"), frame, uploaded=False)


def _offer_way_back() -> None:
    page, _, lab = hidden("back").partition(":")
    if lab:
        with placed("tools"):
            label = T("← 回到实验", "← Back to the lab")
            declare("action", "return", "table|return|", label, "", "", action=["open", {"page": page, "lab": lab}])


def _guesses(own: OwnTable) -> dict[str, Any]:
    """The reader's guesses that the user can still overrule."""
    if own.reading is None or own.file is None:
        return {"header": None, "everyRow": None, "sheets": []}
    reading, every_row = own.reading, own.told.get("every_row", False)
    return {
        "header": reading.header,
        "everyRow": every_row if every_row or reading.headings or reading.totals else None,
        "sheets": reading.sheet.names if reading.sheet else [],
        "sheet": reading.sheet and reading.sheet.name,
    }


def _start(key: str, count: int) -> int:
    value = hidden(key, "0")
    return min(int(value[:9]), count - 1) if value.isascii() and value.isdigit() else 0


def _column(own: OwnTable, name: str, rows: slice) -> dict[str, Any]:
    text = own.texts[name].iloc[rows] if name in own.texts else labels(own.frame[name].iloc[rows]).fillna("")
    strays = own.strays[name][1].index if name in own.strays else pd.Index([])
    role, order = own.table.roles[name], own.table.orders.get(name, [])
    return {
        "name": name,
        "role": role,
        "order": order if role == Role.ORDERED and len(order) <= MOST_TO_ORDER else [],
        "na": own.na_kept.get(name),
        "cells": text.tolist(),
        "odd": text.index.isin(strays).tolist(),
    }


def _explain(own: OwnTable) -> None:
    for remark in slips(own)[:3]:
        warn(remark)
    if not own.uploaded and not to_link(own):
        warn(
            T(
                "这张表太大，放不进链接。要发给别人，请下载 CSV。",
                "This table is too long for the link. To share it, download it as CSV.",
            )
        )
    elif not own.uploaded:
        note(
            T(
                "这张表保存在网址里，刷新或分享链接都不会丢",
                "this table is kept in the address: reload it or share the link",
            )
        )
    for decision in decisions(own):
        note(decision)
