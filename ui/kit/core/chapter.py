"""A page and its labs."""

from dataclasses import dataclass

from .lab import Lab


@dataclass(frozen=True)
class Chapter:
    id: str
    labs: tuple[Lab, ...]

    def lab(self, id: str | None) -> Lab:
        """The lab of this id, or else the first."""
        return next((lab for lab in self.labs if lab.id == id), self.labs[0])
