"""Reading cells as a careful person would: which are missing, and which are numbers."""

import re
from collections.abc import Iterable

import numpy as np
import pandas as pd

MISSING = ("", "?", "？", "NA", "N/A", "n/a", "#N/A", "nan", "NaN", "NAN", "NULL", "null", "<NA>", "#DIV/0!")
DASHES = ("-", "－", "−", "–", "—", "―", "--", "——", "――")
# Missing among numbers, but values in their own right among words.
PLACEHOLDERS = (
    *("未知", "缺失", "缺", "缺考", "不详", "不明", "未测", "未填", "暂无", "无", "空", "/", "／", "\\", ".", "*"),
    *("unknown", "missing", "none", "nil", "na", "n.a.", "#value!", "#ref!", "#num!", "#name?"),
)
GUARDED = r"^'([-+=@])"  # How text that looks like a formula is saved for a spreadsheet.
SPACES = " \t\r\n\xa0\u3000\u200b\ufeff"

_SIGN, _UNIT = r"[-+]?[$¥€£]?", r" ?[%€]?"
_POINT = rf"{_SIGN}(([1-9][0-9]{{0,2}}([, '][0-9]{{3}})+|[0-9]+)(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?{_UNIT}"
_COMMA = rf"{_SIGN}([1-9][0-9]{{0,2}}([. '][0-9]{{3}})+|[0-9]+)(,[0-9]+)?([eE][-+]?[0-9]+)?{_UNIT}"
_INFINITY = r"[-+]?(inf|Inf|INF|Infinity|infinity|∞)"
_NUMBER_LIKE = re.compile(rf"\d|{_INFINITY}")


def _plain(cells: Iterable[str] | pd.Series) -> pd.Series:
    text = cells if isinstance(cells, pd.Series) else pd.Series(list(cells), dtype="str")
    return text.str.normalize("NFKC").str.replace("−", "-")


def to_numbers(cells: Iterable[str] | pd.Series, decimal_comma: bool = False) -> pd.Series:
    """1,234.5, 12%, ¥30 and full-width digits as floats; NaN for anything else."""
    text = _plain(cells)
    fits_comma = text.str.fullmatch(_COMMA)
    fits_point = text.str.fullmatch(f"{_POINT}|{_INFINITY}")
    if decimal_comma and fits_comma.sum() >= fits_point.sum():
        text = text.where(fits_comma).str.replace(".", "").str.replace(",", ".")
    else:
        text = text.where(fits_point).str.replace(",", "")
    # Appending an exponent reads 0.7% as exactly 0.007, which dividing does not.
    percent = text.str.endswith("%", na=False)
    exact = percent & ~text.str.contains("[eE]", na=False)
    text = text.str.replace(r"[$¥€£ '%]", "", regex=True).str.replace("∞", "inf")
    numbers = text.where(~exact, text + "e-2").astype(float)
    return numbers.where(exact | ~percent, numbers / 100)


def uses_decimal_commas(cells: Iterable[str], *, in_doubt: bool) -> bool:
    """Cells such as 0,697 or 1,234.5 settle it. 1,234 alone does not."""
    text = _plain(cell for cell in cells if "," in cell)
    comma, point = text.str.fullmatch(_COMMA), text.str.fullmatch(_POINT)
    votes = int((comma & ~point).sum() - (point & ~comma).sum())
    return votes > 0 or (votes == 0 and in_doubt and bool(comma.any()))


def read_column(cells: pd.Series, decimal_comma: bool = False) -> pd.Series:
    """Numbers if every cell that is there is one; else trimmed text, where NA stays since it may be a word."""
    text = cells.str.strip(SPACES)
    text = text.str.replace(r"^'(.*)'$", r"\1", regex=True)
    text = text.str.replace(GUARDED, r"\1", regex=True)
    signs = text.isin(["+", "＋"]).any()
    text = text.mask(text.isin(MISSING if signs else MISSING + DASHES) & (text != "NA"))
    known = text[text != "NA"].dropna()
    if all(map(_NUMBER_LIKE.search, known.head(20))):
        numbers = to_numbers(text, decimal_comma)
        if numbers.count() == len(known):
            return numbers
    return text


def whole_if_possible(column: pd.Series) -> pd.Series:
    if column.dtype.kind != "f":
        return column
    values = column.to_numpy()
    whole = bool((np.abs(values) < 2**53).all() and (values == np.rint(values)).all())
    return column.astype("int64") if whole else column


def column_names(cells: Iterable[str]) -> list[str]:
    """Unnamed columns become x1, x2…, and a repeated name gets (2), (3)…"""
    given = [re.sub(r"\s*\n\s*", " ", re.sub(GUARDED, r"\1", cell.strip(SPACES))) for cell in cells]
    names: list[str] = []
    for position, cell in enumerate(given, 1):
        name = base = cell or f"x{position}"
        repeat = 1
        while name in names or (name != cell and name in given):
            repeat += 1
            name = f"{base} ({repeat})"
        names.append(name)
    return names
