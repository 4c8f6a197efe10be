"""Rows that sum a table up, and so are no samples."""

import numpy as np
import pandas as pd

from .cells import SPACES, to_numbers

TOTAL = r"(?i)(.{0,8}小 *计|[合总共累總] *[计計]|总和|汇总|(grand |sub-? ?)?totals?)[:：]?"
# These are also ordinary values, so the numbers beside them must bear them out.
SUMMARY = r"(?i)(平均[值分数]?|均值|求和|sum|mean|average|avg)[:：]?"
LAST_ROWS = 4


def total_rows(cells: pd.DataFrame, decimal_comma: bool) -> pd.Index:
    """The labels of total rows anywhere, and of sums and means at the foot."""
    cells = cells.dropna(how="all")
    named = _rows_saying(cells, TOTAL)
    summaries = _rows_saying(cells.tail(LAST_ROWS), SUMMARY)
    has_gap = cells.iloc[-1:].isna().any(axis=None)
    if len(cells) < 3 or not (len(named) or len(summaries) or has_gap):
        return named[:0]
    numbers = pd.DataFrame({j: _numbers(column, decimal_comma) for j, column in cells.items()})
    body = numbers.drop(named.union(summaries))
    # Among samples, "total" can be a value like any other, and then it is common and sums nothing.
    found = [i for i in named if numbers.loc[i].notna().any() and (i in cells.index[-LAST_ROWS:] or i > cells.index[1])]
    if 3 * len(found) > len(cells) + 1:
        found = []
    sums, means = body.sum(), body.mean()
    found += [i for i in summaries if _equals(numbers.loc[i], sums, 1e-6) or _equals(numbers.loc[i], means, 0.01)]
    last = numbers.iloc[-1]
    unlabelled = last.count() == cells.iloc[-1].count() and len(body) > 3 and (last.dropna() != 0).all()
    if has_gap and unlabelled and last.name in body.index and _equals(last, body.iloc[:-1].sum(), 1e-9):
        found.append(cells.index[-1])
    return pd.Index(sorted(found))


def _rows_saying(cells: pd.DataFrame, pattern: str) -> pd.Index:
    """A row's label stands in one of its first cells."""
    found = np.zeros(len(cells), dtype=bool)
    for _, column in cells.iloc[:, :2].items():
        if column.dtype.kind not in "ifb":
            words = pd.Series(column.dropna().unique())
            found |= column.isin(words[words.astype("str").str.strip(SPACES).str.fullmatch(pattern)]).to_numpy()
    return cells.index[found]


def _numbers(column: pd.Series, decimal_comma: bool) -> pd.Series:
    if column.dtype.kind in "if":
        return column
    codes, distinct = pd.factorize(column)
    values = to_numbers(pd.Series(distinct).astype("str").str.strip(SPACES), decimal_comma)
    return pd.Series(values.array.take(codes, allow_fill=True), index=column.index)


def _equals(row: pd.Series, expected: pd.Series, tolerance: float) -> bool:
    given = row.notna()
    return bool(given.any() and np.isclose(row[given], expected[given], rtol=tolerance, atol=0).all())
