"""One sheet of an Excel workbook, as tab-separated text."""

import csv
import datetime
import io
import re
import zipfile
from dataclasses import dataclass
from typing import Any
from xml.etree import ElementTree

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum, load_workbook

from .errors import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, TableError

ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # How .xlsx and .xls files begin.
MAX_UNPACKED = 150 * 2**20
_FILLED_CELL = re.compile(rb'c r="([A-Z]+)\d+"[^>]*(?<!/)>')
_UNSAVED_FORMULA = re.compile(
    rb'<c r="([A-Z]+)\d+"(?![^>]*t="str")[^>]*><f[^>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)


@dataclass(frozen=True)
class Sheet:
    name: str
    names: list[str]  # Of all the sheets, the hidden ones last.
    merged: int  # How many cells took the value of the range that they were merged into.
    unsaved: list[str]  # The letters of columns with formulas whose values were never saved.


def read_sheet(data: bytes, name: str | None) -> tuple[str, Sheet]:
    """The named sheet, or else the first that holds a table."""
    try:
        return _read_sheet(data, name)
    except TableError:
        raise
    except PasswordError as error:
        raise TableError("locked_workbook") from error
    except Exception as error:  # Damage surfaces as zip, zlib, XML, key and value errors.
        raise TableError("broken_workbook") from error


def _read_sheet(data: bytes, wanted: str | None) -> tuple[str, Sheet]:
    archive = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(ZIP) else None
    if archive and sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
        raise TableError("unpacks_too_large", limit=MAX_UNPACKED // 2**20)
    book = load_workbook(io.BytesIO(data))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    names = visible + [sheet.name for sheet in sheets if sheet.name not in visible]
    found = None
    for name in [wanted] if wanted in names else visible:
        xml = _sheet_xml(archive, name) if archive else b""
        _refuse_if_huge(xml)
        rows, merged = _rows(book, name)
        # A cover sheet has a title and a few notes, each alone in its row.
        is_table = sum(len(row) - row.count("") > 1 for row in rows[:200]) > 1
        if rows and (is_table or not found):
            unsaved = sorted({letters.decode() for letters in _UNSAVED_FORMULA.findall(xml)}) if b"<f" in xml else []
            found = rows, Sheet(name, names, merged, unsaved)
        if is_table:
            break
    if not found:
        raise TableError("empty")
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(map(_text, row) for row in found[0])
    return text.getvalue(), found[1]


def _sheet_xml(archive: zipfile.ZipFile, name: str) -> bytes:
    sheet = next(
        e for e in ElementTree.XML(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet") if e.get("name") == name
    )
    id = next(value for key, value in sheet.items() if key.endswith("}id"))
    path = next(
        e.attrib["Target"] for e in ElementTree.XML(archive.read("xl/_rels/workbook.xml.rels")) if e.get("Id") == id
    )
    return archive.read(path[1:] if path.startswith("/") else f"xl/{path}")


def _refuse_if_huge(xml: bytes) -> None:
    """Judge by the corners, since the parser lays out every cell between them, however empty."""
    ends = xml.find(b"</c>"), xml.rfind(b"</c>")
    rows = [re.match(rb'<c r="[A-Z]+(\d+)', xml[xml.rfind(b"<c ", 0, end) : end]) for end in ends]
    height = int(rows[1][1]) - int(rows[0][1]) if rows[0] and rows[1] else 0
    if height > MAX_ROWS:
        raise TableError("too_many_rows", limit=MAX_ROWS)
    last = max(set(_FILLED_CELL.findall(xml)), key=lambda letters: (len(letters), letters), default=b"A")
    width = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(last)))
    if width > MAX_COLUMNS:
        raise TableError("too_many_columns", limit=MAX_COLUMNS)
    if height * width > MAX_BYTES:
        raise TableError("too_many_rows", limit=MAX_BYTES // width)


def _rows(book: CalamineWorkbook, name: str) -> tuple[list[list[Any]], int]:
    """Merged cells are filled down. They are filled across only in rows with numbers, which are not headings."""
    sheet = book.get_sheet_by_name(name)
    rows: list[list[Any]] = sheet.to_python()
    top_edge, left_edge = sheet.start or (0, 0)
    merged = 0
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or []:
        top, bottom, left, right = top - top_edge, bottom - top_edge, left - left_edge, right - left_edge
        if 0 <= top < len(rows) and 0 <= left < len(rows[0]) and (value := rows[top][left]) != "":
            for row in rows[top : bottom + 1]:
                holds_numbers = any(isinstance(cell, int | float) for cell in row)
                for j in range(left, min(right + 1, len(row)) if holds_numbers else left + 1):
                    merged += row[j] == ""
                    row[j] = value
    return [row for row in rows if row.count("") < len(row)], merged


def _text(value: object) -> str:
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return str(value).upper() if isinstance(value, bool) else str(value)
