"""The test file, matched to the training table by column name."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from algorithms.core.base import Array
from datasets.roles import is_numeric, labels
from datasets.samples import Attribute
from datasets.slips import numbers_and_words
from ui.kit import Notice, Source, T, cached, counted, listed, note, quoted
from ui.kit.core.run import current
from ui.kit.data.own_table import OwnTable

from .rows import Rows


@dataclass(frozen=True, eq=False)
class Second:
    """`y` is NaN where the file has no target. A class that training lacks has an index past the known ones."""

    key: str
    X: Array
    y: Array
    ids: pd.Series
    gaps: int
    unseen: int


def second_file(chosen: Source, rows: Rows, file: OwnTable) -> Second:
    if absent := [quoted(name) for name in rows.table.names if name not in file.frame.columns]:
        title, has = quoted(file.title), listed(file.frame.columns, 5)
        raise Notice(
            T(
                f"{title}和训练的表没有相同的属性，它的列是 {has}。是不是传错了文件？",
                f"{title} shares no feature with the training table: its columns are {has}. Is it the wrong file?",
            )
            if len(absent) == len(rows.table.names)
            else T(
                f"{title}缺少{listed(absent, 5)}列。请补上，或在侧栏去掉这些属性。",
                f"{title} lacks {listed(absent, 5)}. Add the column, or leave that feature out in the sidebar.",
            )
        )
    own = current.get().own if chosen.shared else None
    na_kept = [name for name, kept in own.na_kept.items() if kept] if own else []
    id_names = [name for name, reason in chosen.table.left_out.items() if reason == "id"]
    found = _matched(_Keyed(file.content_key, file.frame), rows, na_kept, bool(own and own.merge_case), id_names)
    if found.gaps:
        note(
            T(
                f"测试文件有 {found.gaps:,} 个缺失值，处理方式与训练时相同",
                f"the test file has {counted(found.gaps, 'missing cell')}, handled as in training",
            )
        )
    if found.unseen:
        note(
            T(
                f"测试文件有 {found.unseen:,} 个没见过的取值，不算作任何已知取值",
                f"the test file has {counted(found.unseen, 'unseen value')}, matched with no known one",
            )
        )
    return found


@dataclass(frozen=True, eq=False)
class _Keyed:
    key: str
    frame: pd.DataFrame


@cached
def _matched(file: _Keyed, rows: Rows, na_kept: list[str], any_case: bool, id_names: list[str]) -> Second:
    frame = file.frame

    def read(attribute: Attribute) -> pd.Series:
        column = frame[attribute.name]
        if attribute.values is None:
            numbers = column if is_numeric(column) else numbers_and_words(column)[0]
            return numbers.astype(float).where(np.isfinite(numbers))
        words = labels(column).astype(object)
        spellings = {value.casefold(): value for value in attribute.values} if any_case else {}
        words = words.map(lambda word: spellings.get(word.casefold(), word), na_action="ignore")
        return words if attribute.name in na_kept else words.mask(words == "NA")

    columns, unseen, gaps = [], 0, 0
    for attribute in rows.table.attributes:
        column = read(attribute)
        gaps += int(column.isna().sum())
        if attribute.values is not None:
            unseen += int((~column.dropna().isin(attribute.values)).sum())
        ranks = {value: float(rank) for rank, value in enumerate(attribute.values or ())}
        columns.append(column.map(ranks) if attribute.ordered else column)
    X = np.column_stack([column.to_numpy(dtype=rows.X.dtype, na_value=np.nan) for column in columns])

    y, target = np.full(len(frame), np.nan), rows.table.target
    if target in frame.columns:
        column = read(Attribute(target, rows.classes or None))
        if rows.classes:
            names = list(dict.fromkeys([*rows.classes, *column.dropna()]))
            column = column.map({name: float(k) for k, name in enumerate(names)})
        y = column.to_numpy(dtype=float, na_value=np.nan)
    likely = [name for name in (*id_names, *frame.columns[:1]) if name not in (*rows.table.names, target)]
    id = next((name for name in likely if name in frame.columns), None)
    ids = frame[id] if id else pd.Series(np.arange(1, len(frame) + 1), name="#")
    return Second(f"{file.key}{rows.key}{na_kept}{any_case}", X, y, ids, gaps, unseen)
