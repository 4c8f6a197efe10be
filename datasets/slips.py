"""Likely slips in a table: words among numbers, NA, labels that differ only in letter case, samples in columns."""

import pandas as pd

from .cells import PLACEHOLDERS, to_numbers, uses_decimal_commas, whole_if_possible
from .roles import is_numeric


def numbers_and_words(column: pd.Series) -> tuple[pd.Series, pd.Series]:
    """A column of text as numbers, missing where a cell is none; and those cells."""
    numbers = to_numbers(column, uses_decimal_commas(column.dropna().head(200), in_doubt=False))
    return numbers, column[numbers.isna() & (column != "NA")].dropna()


def is_placeholder(words: pd.Series) -> pd.Series:
    return words.str.lower().isin(PLACEHOLDERS)


def split_strays(column: pd.Series) -> tuple[pd.Series, pd.Series] | None:
    """`numbers_and_words`, if the column is one of numbers spoilt by placeholders or by a few other words."""
    if is_numeric(column):
        return None
    head = column.dropna().head(1000)
    head = head[~is_placeholder(head)].head(200)
    if 2 * head.str.contains(r"\d").sum() <= len(head) or 2 * numbers_and_words(head)[0].count() <= len(head):
        return None
    numbers, words = numbers_and_words(column)
    others = (~is_placeholder(words)).sum()
    # 1, 2, 3, "more" is a category; so is any column where the words are common.
    measured = numbers.nunique() > 5 or bool((numbers.dropna() % 1 != 0).any())
    fits = measured and others <= max(2, 0.05 * column.count()) if others else numbers.nunique() > 1
    return (numbers, words) if fits else None


def has_na(column: pd.Series) -> bool:
    return not is_numeric(column) and bool((column == "NA").any())


def na_is_a_code(column: pd.Series) -> bool:
    """NA beside EU and AS is North America."""
    values = pd.Series(column.dropna().unique())
    return len(values) > 2 and bool(values.str.fullmatch("[A-Z]{2}|APAC|EMEA|LATAM").all())


def with_gaps_marked(frame: pd.DataFrame) -> pd.DataFrame:
    """The frame with NaN for placeholders among numbers, and for NA where it is no code."""
    frame = frame.copy(deep=False)
    for name, column in frame.items():
        if (strays := split_strays(column)) and is_placeholder(strays[1]).all():
            frame[name] = whole_if_possible(strays[0])
        elif has_na(column) and not na_is_a_code(column):
            frame[name] = column.mask(column == "NA")
    return frame


def case_variants(column: pd.Series) -> dict[str, str]:
    """Each label that differs from a commoner one only in letter case, and that one."""
    if is_numeric(column):
        return {}
    commonest: dict[str, str] = {}
    merged = {
        str(label): commonest.setdefault(str(label).casefold(), str(label)) for label in column.value_counts().index
    }
    return {label: into for label, into in merged.items() if label != into}


def lies_sideways(frame: pd.DataFrame) -> bool:
    """More columns than rows, and columns that are numbered rather than named, as samples are."""
    rows, columns = frame.shape
    return columns > max(rows, 5) and bool(frame.columns[1:].str.fullmatch(r"x?\d+").all())
