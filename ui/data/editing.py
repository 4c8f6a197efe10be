"""Changes to the user's table. Each gives a new table, so that undo only has to keep the old one."""

from dataclasses import replace
from typing import Any

import pandas as pd

from datasets import TableError
from datasets.cells import column_names
from datasets.errors import MAX_COLUMNS, MAX_ROWS
from datasets.roles import Role, is_numeric, natural_role
from datasets.slips import numbers_and_words
from ui.kit import Notice, T, quoted
from ui.kit.data.own_table import OwnTable, parse_cells

MOST_ROWS_BY_HAND = 30


def blank() -> OwnTable:
    names = [str(T(f"属性{j}", f"attribute {j}")) for j in (1, 2, 3)]
    return OwnTable.from_cells([*names, str(T("类别", "class"))], [[""] * 4 for _ in range(6)])


def pasted(text: str) -> OwnTable:
    """A short paste is an exam's table, which travels in the link; a long one is an upload."""
    own = OwnTable.from_file(T("粘贴的表", "Pasted table"), text.encode(errors="replace"))
    return replace(own, uploaded=len(own.frame) > MOST_ROWS_BY_HAND)


def edit(own: OwnTable, change: list[Any]) -> OwnTable:
    names, count = list(own.frame.columns), len(own.frame)
    match change:
        case ["header" | "every_row" as guess, bool(answer)] if own.file is not None:
            return _read_again(own, own.file, {**own.told, guess: answer})
        case ["sheet", str(sheet)] if own.file is not None:
            return OwnTable.from_file(own.title, own.file, uploaded=own.uploaded, sheet=sheet)
        case ["na", str(name), bool(kept)]:
            return replace(own, keep_na={**own.keep_na, name: kept})
        case ["use", str(name), bool(used)] if name in names:
            role = Role.ORDERED if name in own.orders else natural_role(own.table.frame[name])
            return _with_role(own, name, role if used else Role.IGNORED)
        case ["merge", bool(merge)]:
            return replace(own, merge_case=merge)
        case ["role", str(name), str(role)] if name in names and role in list(Role):
            return _with_role(own, name, Role(role))
        case ["order", str(name), list(values)]:
            return replace(own, roles={**own.roles, name: Role.ORDERED}, orders={**own.orders, name: values})
        case ["cells", int(row), int(column), list(block)] if 0 <= row <= count and 0 <= column < len(names):
            changed = _with_cells(own, row, column, block)
        case ["rename", int(column), str(name)] if 0 <= column < len(names):
            changed = _renamed(own, column, name)
        case ["add_row"]:
            changed = _resized(own, count + 1, len(names))
        case ["add_column"]:
            changed = _resized(own, count, len(names) + 1)
        case ["drop_row", int(row)] if 0 <= row < count and count > 1:
            texts = {name: text.drop(row).reset_index(drop=True) for name, text in own.texts.items()}
            frame = own.frame.drop(row).reset_index(drop=True)
            stale = [name for name in names if name in texts or name in own.strays]
            changed = replace(own, frame=frame, texts=texts)
            changed = _retyped(changed, {name: changed.text(name) for name in stale})
        case ["drop_column", int(column)] if 0 <= column < len(names) and len(names) > 1:
            texts = {name: text for name, text in own.texts.items() if name != names[column]}
            changed = replace(own, frame=own.frame.drop(columns=names[column]), texts=texts)
        case ["transpose"]:
            changed = _transposed(own)
        case _:
            return own
    return replace(changed, file=None)


def _read_again(own: OwnTable, file: bytes, told: dict[str, Any]) -> OwnTable:
    """The user's roles stay with the columns that keep their names."""
    again = OwnTable.from_file(own.title, file, uploaded=own.uploaded, **told)
    return replace(again, id=own.id, roles=own.roles, orders=own.orders, keep_na=own.keep_na, merge_case=own.merge_case)


def _with_role(own: OwnTable, name: str, role: Role) -> OwnTable:
    if role == Role.NUMBER and not is_numeric(own.frame[name]) and not numbers_and_words(own.frame[name])[0].count():
        raise Notice(
            T(
                f"{quoted(name)}列里是文字，不能当作数值。若取值有大小之分，请选“有序类别”。",
                f"{quoted(name)} holds text, so it cannot be a number. If its values have an order, choose “Ordered”.",
            )
        )
    return replace(own, roles={**own.roles, name: role})


def _retyped(own: OwnTable, texts: dict[str, pd.Series]) -> OwnTable:
    frame = own.frame.copy(deep=False)
    for name, text in texts.items():
        frame[name] = parse_cells(text)
    return replace(own, frame=frame, texts={**own.texts, **texts})


def _check_size(rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise TableError("too_many_rows", limit=MAX_ROWS)
    if columns > MAX_COLUMNS:
        raise TableError("too_many_columns", limit=MAX_COLUMNS)


def _resized(own: OwnTable, rows: int, columns: int) -> OwnTable:
    _check_size(rows, columns)
    names = column_names([*own.frame.columns, *[""] * (columns - own.frame.shape[1])])
    texts = {name: text.reindex(range(rows), fill_value="") for name, text in own.texts.items()}
    return replace(own, frame=own.frame.reindex(index=range(rows), columns=names), texts=texts)


def _with_cells(own: OwnTable, row: int, column: int, block: list[list[str]]) -> OwnTable:
    """Write a block of cells, growing the table if the block runs past its edge."""
    width = max(map(len, block))
    own = _resized(own, max(len(own.frame), row + len(block)), max(own.frame.shape[1], column + width))
    texts = {}
    for j, name in enumerate(own.frame.columns[column : column + width]):
        texts[name] = own.text(name).copy()
        texts[name].iloc[row : row + len(block)] = [str(line[j]) if j < len(line) else "" for line in block]
    return _retyped(own, texts)


def _renamed(own: OwnTable, column: int, name: str) -> OwnTable:
    old = list(own.frame.columns)
    new = dict(zip(old, column_names([*old[:column], name, *old[column + 1 :]])))
    by_name: dict[str, Any] = {
        field: {new[key]: value for key, value in getattr(own, field).items() if key in new}
        for field in ("texts", "roles", "orders", "keep_na")
    }
    return replace(own, frame=own.frame.rename(columns=new), **by_name)


def _transposed(own: OwnTable) -> OwnTable:
    """A first column of distinct words becomes the header, and real column names become the first column."""
    names = list(own.frame.columns)
    _check_size(len(names), len(own.frame))
    rows = [own.text(name).tolist() for name in names]
    has_names = names != column_names([""] * len(names))
    if has_names:
        rows = [[name, *row] for name, row in zip(names, rows)]
    first = own.frame.iloc[:, 0]
    headed = len(rows) > 1 and (has_names or (not is_numeric(first) and first.is_unique))
    header = rows.pop(0) if headed else [""] * len(rows[0])
    return replace(OwnTable.from_cells(header, rows), title=own.title, uploaded=own.uploaded, id=own.id)
