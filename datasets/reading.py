"""From an uploaded file's bytes to a DataFrame."""

import io
import re
from dataclasses import dataclass, field, replace
from typing import Any

import pandas as pd
from bs4.dammit import UnicodeDammit

from .cells import MISSING, column_names, read_column, whole_if_possible
from .errors import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, TableError
from .formats import arff_as_text, is_arff, is_libsvm, libsvm_frame
from .layout import UNIT, Layout, find_layout, joined_names, unify
from .slips import with_gaps_marked
from .totals import total_rows
from .workbook import OLE, ZIP, Sheet, read_sheet

# The first that fits is taken, since a few labels are too little for statistics. GB2312 is the everyday part
# of GBK: unlike the whole, it rejects Big5.
ENCODINGS = ["utf-8", "gb2312", "big5", "gb18030", "cp1252"]
SPARE_COLUMNS = 3  # Room for trailing separators on some rows.
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x19]|^%PDF")
_MARKDOWN_RULE = re.compile(r"(?m)^\|( *:?-{2,}:? *\|)+ *$")


@dataclass(frozen=True, eq=False)
class Reading:
    """A table, and the decisions taken on the way to it. Words such as NA and 未知 are still in its cells."""

    frame: pd.DataFrame
    header: bool | None = None  # None where the format settles it.
    titles: list[str] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)  # Rows under the header that were set aside,
    totals: list[str] = field(default_factory=list)  # and rows of totals.
    unnamed: list[str] = field(default_factory=list)  # Columns that the header has no name for.
    categories: list[str] = field(default_factory=list)  # Columns that the file declares so.
    decimal_comma: bool = False
    encoding: str = ""
    sheet: Sheet | None = None
    libsvm: bool = False


def read_table(data: bytes, *, header: bool | None = None, sheet: str | None = None) -> pd.DataFrame:
    """A CSV, text, Excel, ARFF or LIBSVM file as a DataFrame, with numbers as numbers and missing cells as NaN.

    `header` says whether the first row holds the names; by default it is guessed. `sheet` names a workbook's
    sheet; by default it is the first visible one that holds a table. Raises `TableError`.
    """
    reading = read(data, header=header, sheet=sheet)
    if sheet is not None and sheet not in (names := reading.sheet.names if reading.sheet else []):
        raise ValueError(f"no sheet named {sheet!r}; the file has {names}")
    return with_gaps_marked(reading.frame)


def read(data: bytes, *, header: bool | None = None, sheet: str | None = None, every_row: bool = False) -> Reading:
    """`every_row` keeps the rows that look like units or totals."""
    if len(data) > MAX_BYTES:
        raise TableError("too_many_bytes", limit=MAX_BYTES // 2**20)
    if data.startswith((ZIP, OLE)):
        text, found = read_sheet(data, sheet)
        return replace(read_text(text, header=header, separator="\t", every_row=every_row), sheet=found)
    decoded = UnicodeDammit(data, user_encodings=ENCODINGS)
    text = decoded.unicode_markup or ""
    if (decoded.contains_replacement_characters and text) or _NOT_TEXT.search(text[:10_000]):
        raise TableError("not_text")
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if is_libsvm(text):
        return Reading(libsvm_frame(text).apply(whole_if_possible), libsvm=True)
    if is_arff(text):
        text, categories = arff_as_text(text)
        return Reading(read_text(text, header=True, separator="\t", every_row=True).frame, categories=categories)
    return replace(read_text(text, header=header, every_row=every_row), encoding=decoded.original_encoding or "")


def read_text(
    text: str, *, header: bool | None = None, separator: str | None = None, every_row: bool = False
) -> Reading:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.startswith("```"):  # A code block copied from a web page.
        text = text.partition("\n")[2].rstrip().removesuffix("```")
    if rule := _MARKDOWN_RULE.search(text[:10_000]):
        text = text[: rule.start()] + text[rule.end() :]
    layout = find_layout(text, separator)
    header = layout.header if header is None else header
    if every_row or not header:
        layout = replace(layout, lower=[], body_line=layout.second_line if header else layout.first_line)
    try:
        cells = _parse(text, layout)
    except TableError as error:
        # Some files line their columns up with runs of tabs.
        if error.reason != "ragged" or layout.separator != "\t" or "\t\t" not in text or separator:
            raise
        return read_text(re.sub("\t+", "\t", text), header=header, separator="\t", every_row=every_row)
    totals = cells.loc[[] if every_row else total_rows(cells, layout.decimal_comma)]
    if len(totals):
        cells = cells.drop(totals.index).reset_index(drop=True)

    given = joined_names([layout.first, *layout.lower]) if header else [""] * layout.width
    columns = [
        (name, column if column.dtype.kind in "if" else _from_text(column, layout))
        for name, (_, column) in zip(given, cells.items())
    ]
    columns = [(name, column) for name, column in columns if name or column.notna().any()]
    if len(columns) > MAX_COLUMNS:
        raise TableError("too_many_columns", limit=MAX_COLUMNS)
    names = column_names(name for name, _ in columns)
    frame = pd.DataFrame(dict(zip(names, (column for _, column in columns))), copy=False).dropna(how="all")
    if frame.empty:
        raise TableError("header_only" if header and any(char.isalnum() for char in text[:1000]) else "empty")
    if len(frame) > MAX_ROWS:
        raise TableError("too_many_rows", limit=MAX_ROWS)
    frame = pd.DataFrame({name: whole_if_possible(frame[name]) for name in names}, copy=False).reset_index(drop=True)
    return Reading(
        frame,
        header,
        layout.titles,
        [" ".join(filter(None, row)) for row in layout.lower],
        [" ".join(str(cell).removesuffix(".0") for cell in row.dropna()) for _, row in totals.iterrows()],
        [name for name, (cell, _) in zip(names, columns) if header and not cell],
        decimal_comma=layout.decimal_comma,
    )


def _from_text(column: pd.Series, layout: Layout) -> pd.Series:
    codes, distinct = pd.factorize(column)
    values = read_column(pd.Series(distinct).astype("str").str.replace(UNIT, "，"), layout.decimal_comma)
    return pd.Series(values.array.take(codes, allow_fill=True))


def _parse(text: str, layout: Layout) -> pd.DataFrame:
    skipped, columns = layout.body_line, range(layout.width + SPARE_COLUMNS)
    among_words = [cell for cell in MISSING if cell != "NA"]
    missing: dict[Any, Any] = {j: among_words if j in layout.text_columns else MISSING for j in columns}
    body, delimiter = unify("".join(text.split("\n", skipped)[skipped:]), layout.separator)
    if body.count("\n") > MAX_ROWS:
        filled = re.compile(rf"(?m)^[ {re.escape(delimiter)}]*[^ \n{re.escape(delimiter)}]")
        if layout.quote not in body and len(filled.findall(body)) > MAX_ROWS:
            raise TableError("too_many_rows", limit=MAX_ROWS)
    # Rows cut short become missing cells, so a small file could otherwise fill the memory.
    most_rows = min(2 * MAX_ROWS, 2 * MAX_BYTES // layout.width)
    try:
        cells = pd.read_csv(
            io.BytesIO(body.encode(errors="replace")),
            sep=r"\s+" if delimiter == " " else delimiter,
            quotechar=layout.quote,
            header=None,
            names=columns,
            index_col=False,
            dtype=dict.fromkeys(layout.text_columns, object),  # Or TRUE would become True.
            na_values=missing,
            keep_default_na=False,
            skipinitialspace=" " in body,  # It slows the parser.
            decimal="," if layout.decimal_comma else ".",
            low_memory=False,
            nrows=most_rows + 1,
        )
    except pd.errors.ParserError as error:
        numbers = [int(digits) for digits in re.findall(r"\d+", str(error))]
        if "Expected" in str(error):
            raise TableError("ragged", line=numbers[1] + skipped, expected=layout.width) from error
        raise TableError("open_quote", line=sum(numbers[:1]) + skipped + 1) from error
    if len(cells) > most_rows:
        raise TableError("too_many_rows", limit=min(MAX_ROWS, most_rows))
    overflow = cells.iloc[:, layout.width :].notna().any(axis=1).to_numpy()
    if overflow.any():
        lines = [number for number, line in enumerate(body.split("\n"), skipped + 1) if line.strip(" ")]
        raise TableError("ragged", line=lines[overflow.argmax()], expected=layout.width)
    return cells.iloc[:, : layout.width]
