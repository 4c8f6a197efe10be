"""The table as the pipeline takes it."""

from dataclasses import dataclass, replace

from algorithms.core.base import Array
from datasets.samples import Attribute, Samples
from ui.kit import cached


@dataclass(frozen=True, eq=False)
class Rows:
    """`y` holds indices into `table.classes`, or numbers."""

    table: Samples
    X: Array
    y: Array

    @property
    def key(self) -> str:
        return self.table.key

    @property
    def classes(self) -> tuple[str, ...]:
        return self.table.classes

    @property
    def positive(self) -> int | None:
        return 1 if len(self.classes) == 2 else None

    @property
    def strata(self) -> Array | None:
        return self.y if self.classes else None


def rows_of(table: Samples) -> Rows:
    return Rows(table, _mixed(table), table.y)


@cached
def _mixed(table: Samples) -> Array:
    """Ordered categories count as their ranks."""
    return replace(table, attributes=tuple(Attribute(a.name) if a.ordered else a for a in table.attributes)).X
