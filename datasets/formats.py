"""The file formats of Weka (ARFF) and LIBSVM."""

import csv
import io
import re

import numpy as np
import pandas as pd

from .errors import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, TableError

_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*["]"""
_ATTRIBUTE = re.compile(rf"(?im)^\s*@attribute\s+({_QUOTED}|[^\s{{]+)\s*(\{{[^}}]*\}}|\S+)")
_DATA = re.compile(r"(?im)^[ \t]*@data\b.*$")
_VALUE = re.compile(rf"{_QUOTED}|[^,\s]+")
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_LIBSVM_LINE = re.compile(rf"\s*{_NUMBER}(\s+qid:\d+)?(\s+\d+:{_NUMBER})*\s*")


def is_arff(text: str) -> bool:
    return bool(re.search(r"(?im)^[ \t]*@(relation|attribute)\s", text[:100_000]) and _DATA.search(text))


def arff_as_text(text: str) -> tuple[str, list[str]]:
    """The table as tab-separated text with a header, and the names of its nominal attributes."""
    head, body = _DATA.split(text, maxsplit=1)
    attributes = _ATTRIBUTE.findall(head)
    names = [_unquoted(name) for name, _ in attributes]
    nominal = {j: _values(kind[1:-1]) for j, (_, kind) in enumerate(attributes) if kind.startswith("{")}
    lines = [(i, line.strip()) for i, line in enumerate(body.split("\n"), head.count("\n") + 1)]
    lines = [(i, line) for i, line in lines if line and not line.startswith("%")]
    _refuse_if_huge(len(lines), len(names))
    # A sparse row leaves out zeros, and a nominal attribute's zero is its first value.
    zeros = [[*nominal.get(j, ()), "0"][0] for j in range(len(names))]
    out = io.StringIO()
    writer = csv.writer(out, delimiter="\t", lineterminator="\n")
    writer.writerow(names)
    for number, line in lines:
        if line.startswith("{"):
            pairs = _values(line[1:].partition("}")[0])
            given = dict(zip(pairs[::2], pairs[1::2]))
            row = [given.get(str(j), zero) for j, zero in enumerate(zeros)]
        else:
            row = _values(re.sub(r"(,\s*\{[^{}]*\}|\s%[^'\"]*)$", "", line))  # A weight or a comment may follow.
        if len(row) > len(names):
            raise TableError("ragged", line=number, expected=len(names))
        writer.writerow(row)
    return out.getvalue(), [names[j] for j in nominal]


def _values(text: str) -> list[str]:
    return [_unquoted(value) for value in _VALUE.findall(text)]


def _unquoted(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text[1:-1]) if text[0] in "'\"" and len(text) > 1 else text


def is_libsvm(text: str) -> bool:
    lines = [line for _, line in _libsvm_lines(text[:200_000].rpartition("\n")[0] or text[:200_000])[:20]]
    if not lines or not all(map(_LIBSVM_LINE.fullmatch, lines)):
        return False
    # Times of day look alike, but their hours do not keep to a few rising indices.
    timed = all(re.fullmatch(r"\s*\S+(\s+[0-2]?\d:[0-5]\d){1,2}\s*", line) for line in lines)
    return any(":" in line for line in lines) and (not timed or all(re.search(r"\s1:", line) for line in lines))


def libsvm_frame(text: str) -> pd.DataFrame:
    """The label, then x1, x2… by index. An absent feature is 0."""
    lines = _libsvm_lines(text)
    _refuse_if_huge(len(lines), 1)
    labels, rows, pairs = [], [], []
    for row, (number, line) in enumerate(lines):
        if not _LIBSVM_LINE.fullmatch(line):
            raise TableError("not_libsvm", line=number)
        label, *cells = re.sub(r"qid:\d+", "", line).replace(":", " ").split()
        labels.append(float(label))
        rows += [row] * (len(cells) // 2)
        pairs += cells
    indices, values = np.array(pairs, dtype=float).reshape(-1, 2).T
    first = int(min(indices.min(), 1))
    width = int(min(indices.max(), MAX_COLUMNS)) - first + 1
    _refuse_if_huge(len(lines), width + 1)
    cells_by_row = np.zeros((len(lines), width))
    cells_by_row[rows, indices.astype(int) - first] = values
    return pd.DataFrame({"label": labels} | {f"x{j}": column for j, column in enumerate(cells_by_row.T, first)})


def _libsvm_lines(text: str) -> list[tuple[int, str]]:
    lines = (line.partition("#")[0] for line in text.split("\n"))
    return [(number, line) for number, line in enumerate(lines, 1) if line.strip()]


def _refuse_if_huge(rows: int, columns: int) -> None:
    """A small sparse file can describe more cells than the memory holds."""
    if columns > MAX_COLUMNS:
        raise TableError("too_many_columns", limit=MAX_COLUMNS)
    if rows > (limit := min(MAX_ROWS, MAX_BYTES // max(columns, 1))):
        raise TableError("too_many_rows", limit=limit)
