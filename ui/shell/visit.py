"""All that one visitor has set, typed or uploaded."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from ui.kit.core.lab import Lab, Preset
from ui.kit.core.settings import Settings
from ui.kit.core.text import LANGUAGES, Text
from ui.kit.data.own_table import OwnTable
from ui.kit.data.source import DATA_KEYS
from ui.kit.data.table_link import TABLE_KEYS, from_link, to_link

from .catalog import LAB_PAGES

UNDO_CELLS = 100_000  # What the tables kept for undo may hold, beyond the last.


@dataclass
class Visit:
    language: str
    settings: Settings = field(default_factory=Settings)
    own: OwnTable | None = None
    earlier: list[OwnTable] = field(default_factory=list)
    refusal: Text = ""  # Why the last upload or edit was not taken.
    asked: str = ""
    uploads: int = 0
    open_labs: dict[str, str] = field(default_factory=dict)
    panel: str = ""
    answered: int = 0
    known_links: deque[dict[str, str]] = field(default_factory=lambda: deque(maxlen=200))
    arrival: dict[str, str] | None = None

    def lab(self, page: str) -> Lab:
        return LAB_PAGES[page].lab(self.open_labs.get(page))

    def follow(self, page: str, link: dict[str, str]) -> None:
        """Take the settings in the address, unless it is one that this visit wrote or has taken."""
        if link == self.arrival or link in self.known_links:
            return
        self.arrival = link
        if link.get("lang") in LANGUAGES:
            self.language = link["lang"]
        if self.own is None and (typed := from_link(link)):
            self.adopt(typed)
        values = {key: value for key, value in link.items() if key not in ("lang", *TABLE_KEYS)}
        if page in LAB_PAGES and values:
            self.open(page, values.pop("lab", ""), values)

    def publish(self, parameters: dict[str, str]) -> str:
        link = parameters | {"lang": self.language} | to_link(self.own)
        self.known_links.append(link)
        return urlencode(link, safe=",;*")

    def open(self, page: str, lab: str, values: Mapping[str, Any] | None = None) -> None:
        self.open_labs[page] = LAB_PAGES[page].lab(lab).id
        if values is not None:
            self.settings.start(self.open_labs[page], values)

    def try_preset(self, lab: Lab, preset: Preset) -> None:
        if preset.any_data:
            self.settings.start(lab.id, preset.settings, keep=DATA_KEYS)
        else:
            self.settings.start(lab.id, self.on_example(preset.settings))

    def on_example(self, values: Mapping[str, Any]) -> dict[str, Any]:
        return {"data": "example", **values} if self.own else dict(values)

    def adopt(self, own: OwnTable, *, same_table: bool = False) -> None:
        """Make this the table of every lab. After an edit of the same table, the chosen columns stay."""
        if self.own:
            self.earlier.append(self.own)
        while len(self.earlier) > 1 and sum(old.frame.size + 1000 for old in self.earlier) > UNDO_CELLS:
            del self.earlier[0]
        self.own, self.refusal = own, ""
        if not same_table:
            self.settings.forget_shared()
            self.settings.forget("data")
            self.settings.start("table", {}, keep=("back",))

    def undo(self) -> None:
        if self.earlier:
            undone, self.own, self.refusal = self.own, self.earlier.pop(), ""
            if undone and undone.frame.shape == self.own.frame.shape:
                self.follow_names(undone, self.own)

    def follow_names(self, before: OwnTable, after: OwnTable) -> None:
        self.settings.rename_columns(dict(zip(before.frame.columns, after.frame.columns)))
