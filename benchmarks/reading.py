"""Reading a table against `pandas.read_csv`, and how soon a table past the limits is refused."""

import contextlib
import io
import zipfile
from functools import partial

import pandas as pd
from openpyxl import Workbook

from benchmarks.common import large_table, race
from datasets import TableError, read_table


def swollen_workbook(rows: int) -> bytes:
    book, plain, out = Workbook(), io.BytesIO(), io.BytesIO()
    book.save(plain)
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(
                name, source.read(name).replace(b"<sheetData>", b"<sheetData>" + b"<row><c><v>1</v></c></row>" * rows)
            )
    return out.getvalue()


def read_with_pandas(data: bytes, encoding: str) -> None:
    pd.read_csv(io.BytesIO(data), encoding=encoding)


def refuse(data: bytes) -> None:
    with contextlib.suppress(TableError):
        read_table(data)
        raise AssertionError("it was read")


def main() -> None:
    for rows, encoding in ((8_500, "utf-8"), (85_000, "utf-8"), (85_000, "gbk"), (165_000, "utf-8")):
        data = large_table(rows).encode(encoding)
        ours, theirs = race(partial(read_table, data), partial(read_with_pandas, data, encoding), seconds=4)
        print(f"{len(data) / 2**20:4.1f} MB {encoding}: {ours:.2f} s, {ours / theirs:.1f} × read_csv")
    for name, data in {
        "5,000,000 rows": b"1,2\n" * 5_000_000,
        "quoted rows": b'"a",2\n' * 3_000_000,
        "5,000,000 columns": b"1," * 5_000_000,
        "workbook of 1,000,000 rows": swollen_workbook(1_000_000),
        "workbook that unpacks to 250 MB": swollen_workbook(10_000_000),
    }.items():
        print(f"refusing {name}: {race(partial(refuse, data))[0]:.2f} s")


if __name__ == "__main__":
    main()
