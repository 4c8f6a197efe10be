"""The book's index, built from what the labs declare."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ui.kit.core.lab import Lab
from ui.kit.core.settings import spell
from ui.kit.core.text import T

from .catalog import CHAPTERS, LAB_PAGES

KINDS = {"式": "Eq.", "图": "Fig.", "表": "Table", "习题": "Exercise"}
_REFERENCE = re.compile(rf"({'|'.join(KINDS)})(\d+\.\d+)(.*)")


@dataclass(frozen=True)
class Entry:
    """Either a numbered thing in the book (`kind` and `number`), or a term."""

    name: T
    about: T
    page: str
    lab: str
    settings: dict[str, str] = field(default_factory=dict)
    kind: str = ""
    number: str = ""


def entries() -> list[Entry]:
    return [entry for page in CHAPTERS for lab in LAB_PAGES[page].labs for entry in _of_lab(page, lab)]


def _of_lab(page: str, lab: Lab) -> Iterator[Entry]:
    for term in (lab.title, *lab.terms):
        yield Entry(term, lab.question, page, lab.id)
    for preset in lab.presets:
        settings = {key: spell(value) for key, value in preset.settings.items()}
        for reference in preset.refs:
            yield _numbered(reference, preset.label, page, lab, settings)
    for number in equation_numbers(lab.equations):
        yield _numbered(f"式{number}", lab.question, page, lab, {})


def _numbered(reference: str, about: T, page: str, lab: Lab, settings: dict[str, str]) -> Entry:
    found = _REFERENCE.fullmatch(reference)
    if found is None:
        raise ValueError(f"{lab.id} cites {reference!r}; write it like 图4.5")
    kind, number, part = found.groups()
    return Entry(
        T(f"{kind} {number}{part}", f"{KINDS[kind]} {number}{part}"), about, page, lab.id, settings, kind, number
    )


def equation_numbers(ranges: str) -> list[str]:
    """ "6.1–6.3, 6.35" is 6.1, 6.2, 6.3 and 6.35."""
    return [
        f"{chapter}.{number}"
        for chapter, first, last in re.findall(r"(\d+)\.(\d+)(?:[–-](?:\d+\.)?(\d+))?", ranges)
        for number in range(int(first), int(last or first) + 1)
    ]
