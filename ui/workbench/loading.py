"""How generated code reads the user's files: as they are if it can, or else as the page cleaned them."""

import io
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from datasets import read_table
from datasets.roles import is_numeric
from datasets.writing import to_excel_csv
from ui.kit import cached
from ui.kit.core.run import current
from ui.kit.data.own_table import OwnTable

from .setup import Setup


@dataclass(frozen=True, eq=False)
class File:
    name: str
    call: str  # The expression that reads it.
    cleaned: pd.DataFrame | None = None

    def text(self) -> str:
        return "" if self.cleaned is None else to_excel_csv(self.cleaned)


def loading(setup: Setup, form: str) -> list[File]:
    """The training file, and the test file if there is one."""
    run, names = current.get(), [*setup.rows.table.names, setup.rows.table.target]
    files = [_file(run.own if setup.source.shared else None, setup.source.table.frame, names, form, "data.csv")]
    if run.second and set(setup.rows.table.names) <= set(run.second.frame.columns):
        files.append(_file(run.second, run.second.table.frame, names, form, "data_test.csv"))
    return files


def _file(own: OwnTable | None, frame: pd.DataFrame, names: list[str], form: str, fallback: str) -> File:
    names = [name for name in names if name in frame.columns]
    if (
        own
        and own.file is not None
        and "." in str(own.title)
        and (call := _call(_Keyed(own), str(own.title), names, form))
    ):
        return File(str(own.title), call)
    return File(fallback, f"pd.read_csv({fallback!r}, keep_default_na=False, na_values=[''])", frame)


@dataclass(frozen=True, eq=False)
class _Keyed:
    own: OwnTable

    @property
    def key(self) -> str:
        return self.own.table.key


@cached
def _call(keyed: _Keyed, name: str, columns: list[str], form: str) -> str:
    """Empty unless the call, tried here, gives the columns that the page uses."""
    own = keyed.own
    data, reading = own.file or b"", own.reading
    options: dict[str, Any]
    try:
        if form == "package":
            options = {key: value for key, value in own.told.items() if key != "every_row"}
            found, function = read_table(data, **options), f"read_table(Path({name!r}).read_bytes()"
        elif reading and reading.sheet:
            options = {"sheet_name": reading.sheet.name}
            found, function = pd.read_excel(io.BytesIO(data), engine="calamine", **options), f"pd.read_excel({name!r}"
        else:
            encoding = reading.encoding if reading else "utf-8"
            options = {} if encoding == "utf-8" else {"encoding": "gbk" if encoding == "gb2312" else encoding}
            if words := sorted(
                {word for _, strays in own.strays.values() for word in strays} | ({"?"} if b"?" in data else set())
            ):
                options["na_values"] = words
            found, function = pd.read_csv(io.BytesIO(data), **options), f"pd.read_csv({name!r}"
    except (ValueError, LookupError):
        return ""
    same = all(column in found.columns and _same(found[column], own.table.frame[column]) for column in columns)
    return "".join([function, *(f", {key}={value!r}" for key, value in options.items()), ")"]) if same else ""


def _same(a: pd.Series, b: pd.Series) -> bool:
    if len(a) != len(b) or is_numeric(a) != is_numeric(b):
        return False
    return (
        bool(np.allclose(a, b, rtol=1e-12, atol=0, equal_nan=True))
        if is_numeric(a)
        else a.fillna("").tolist() == b.fillna("").tolist()
    )
