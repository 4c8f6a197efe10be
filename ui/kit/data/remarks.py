"""What was guessed about the user's table, said aloud."""

from datasets.reading import Reading
from datasets.slips import lies_sideways

from ..core.text import T, Text, counted, listed, quoted, shortened
from .own_table import OwnTable

LEFT_OUT = {
    "id": T("是编号", "an id"),
    "gaps": T("大半是空的", "mostly empty"),
    "unique": T("取值几乎不重复", "few repeats"),
    "chosen": T("你去掉的", "your choice"),
}
RARE_ENCODINGS = {"big5": "Big5", "cp1252": "Windows-1252"}


def slips(own: OwnTable) -> list[Text]:
    """What looks like a slip, and what was done about it. Whole sentences."""
    found: list[Text] = []
    if own.file is not None and lies_sideways(own.frame):
        found.append(
            T(
                "列比行多。如果每一列才是一个样本，请在“数据”页点“转置”。",
                "There are more columns than rows. If each column is a sample, press “Transpose” on the Data page.",
            )
        )
    if own.reading and own.reading.sheet and (letters := own.reading.sheet.unsaved):
        found.append(
            T(
                f"{listed(letters, 3)} 列的公式没有保存计算结果，所以是空的。请用 Excel 或 WPS 打开，保存后再上传。",
                f"The formulas in column {listed(letters, 3)} have no saved values, so they are empty. Open the file "
                "in Excel or WPS, save it, and upload it again.",
            )
        )
    for name, (_, words) in own.strays.items():
        if len(words):
            word, row = quoted(shortened(words.iloc[0], 8)), words.index[0] + 1
            found.append(
                T(
                    f"{quoted(name)}列有 {len(words):,} 格不是数，按缺失处理，如第 {row} 行的{word}。",
                    f"In {quoted(name)}, {counted(len(words), 'cell')} with no number counted as missing, such as "
                    f"{word} in row {row}.",
                )
            )
    for name, merged in () if own.merge_case else own.variants.items():
        pairs = listed((f"{label} / {into}" for label, into in merged.items()), 3)
        found.append(
            T(
                f"{quoted(name)}列的 {pairs} 只差大小写，现在算作不同的取值。可在“数据”页合并。",
                f"In {quoted(name)}, {pairs} differ only in letter case and count as different values. "
                "Merge them on the Data page.",
            )
        )
    return found


def decisions(own: OwnTable) -> list[Text]:
    """How the file was read. Clauses, for a quiet line."""
    found = _of_reading(own.reading) if own.reading else []
    if names := [quoted(name) for name, kept in own.na_kept.items() if kept]:
        found.append(T(f"{listed(names, 3)}里的 NA 是一个取值", f"NA is a value in {listed(names, 3)}"))
    if names := [quoted(name) for name, kept in own.na_kept.items() if not kept]:
        found.append(T(f"{listed(names, 3)}里的 NA 算作缺失", f"NA counts as missing in {listed(names, 3)}"))
    return found


def _some(rows: list[str]) -> T:
    return listed((quoted(shortened(row, 14)) for row in rows), 2)


def _of_reading(reading: Reading) -> list[Text]:
    sheet, encoding = reading.sheet, RARE_ENCODINGS.get(reading.encoding)
    name, merged = quoted(sheet.name if sheet else ""), sheet.merged if sheet else 0
    titles, headings, totals = _some(reading.titles), _some(reading.headings), _some(reading.totals)
    unnamed = listed(reading.unnamed, 3)
    remarks: list[tuple[object, Text]] = [
        (sheet and len(sheet.names) > 1, T(f"读的是工作表{name}", f"the sheet {name} was read")),
        (reading.titles, T(f"跳过了表上方的{titles}", f"skipped {titles} above the table")),
        (reading.header is False, T("没有表头，列名记作 x1, x2…", "no header: the columns are x1, x2…")),
        (reading.headings, T(f"{headings}算作表头，不是样本", f"{headings} is part of the header, not a sample")),
        (reading.totals, T(f"汇总行{totals}不是样本，已去掉", f"totals set aside: {totals}")),
        (reading.unnamed, T(f"表头里没有名字的列记作 {unnamed}", f"the header has no name for {unnamed}")),
        (merged, T(f"{merged:,} 个合并的单元格已填上", f"{counted(merged, 'merged cell')} filled in")),
        (reading.decimal_comma, T("数字里的逗号读作小数点", "commas in numbers read as decimal points")),
        (reading.libsvm, T("LIBSVM 格式：没写出的属性是 0", "LIBSVM format: an absent feature is 0")),
        (
            encoding,
            T(
                f"按 {encoding} 编码读取，若是乱码请另存为“CSV UTF-8”",
                f"read as {encoding}: if it is garbled, save it as “CSV UTF-8”",
            ),
        ),
    ]
    return [text for applies, text in remarks if applies]
