"""The home page."""

from typing import Any

from ui.kit.core.text import T, plain

from .catalog import CHAPTERS
from .index import entries

LEAD = T(
    "周志华《机器学习》的动手实验：拖一拖看图怎么变，对照每一步手算，再换上你自己的表。选一章就开始。",
    "Hands-on labs for Zhou Zhihua’s Machine Learning: drag and watch, check every line of a hand "
    "calculation, then bring your own table. Pick a chapter to start.",
)


def home_page() -> dict[str, Any]:
    chapters = [
        {
            "id": id,
            "title": str(chapter.title),
            "labs": [
                {"id": lab.id, "title": plain(lab.title), "question": plain(lab.question)} for lab in chapter.labs
            ],
        }
        for id, chapter in CHAPTERS.items()
    ]
    index = [
        {
            "name": plain(entry.name),
            "about": plain(entry.about),
            "words": [entry.name.zh, entry.name.en, entry.about.zh, entry.about.en],
            "kind": entry.kind,
            "number": entry.number,
            "target": {"page": entry.page, "lab": entry.lab, "settings": entry.settings if entry.kind else None},
        }
        for entry in entries()
    ]
    return {"view": "home", "home": {"lead": str(LEAD), "chapters": chapters, "index": index}}
