"""The splits on offer at one node, named for the reader: from a table, or from typed counts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.core.base import Array
from algorithms.trees.criteria import Split, best_of, entropy, error, gini
from algorithms.trees.nodes import branches_of
from ui.kit import Text, cached
from ui.kit.core.text import shortened

from .grown import Classes, Grown


@dataclass(frozen=True, eq=False)
class Offer:
    name: Text
    branches: Sequence[Text]
    split: Split
    continuous: bool = False
    sides: Array | None = None  # The branch of each of the node's samples; NaN if it lacks the attribute.

    @property
    def title(self) -> str:
        """With the cut, if there is one."""
        name = shortened(self.name, 9)
        return name if np.isnan(self.split.cut) else f"{name} {shortened(self.branches[0], 8)}"


@dataclass(frozen=True, eq=False)
class Contest:
    offers: Sequence[Offer]
    criterion: str
    classes: Classes
    counts: Array
    ids: Array | None = None
    weights: Array | None = None
    taken: int = -1  # The attribute that the tree split on.

    @cached_property
    def best(self) -> list[Offer]:
        winners = best_of([offer.split for offer in self.offers], self.criterion)
        return [offer for offer in self.offers if offer.split in winners]

    @property
    def chosen(self) -> Offer | None:
        return self.offer(self.taken) or next(iter(self.best), None)

    @cached_property
    def has_missing(self) -> bool:
        return any(offer.split.missing for offer in self.offers)

    @property
    def lowest_wins(self) -> bool:
        return self.criterion in ("gini", "error") and not self.has_missing

    @property
    def measure(self) -> Callable[[Array], Array]:
        return {"gini": gini, "error": error}.get(self.criterion, entropy)

    @property
    def measure_name(self) -> str:
        return {"gini": "Gini", "error": "Err"}.get(self.criterion, "Ent")

    @property
    def average_gain(self) -> float:
        return float(np.mean([offer.split.gain for offer in self.offers]))

    def offer(self, attribute: int) -> Offer | None:
        return next((offer for offer in self.offers if offer.split.attribute == attribute), None)

    def score(self, offer: Offer) -> float:
        split = offer.split
        if self.criterion == "gini":
            return split.gini_fall if self.has_missing else split.gini_index
        if self.criterion == "error":
            return split.error_fall if self.has_missing else split.error_rate
        return split.gain if self.criterion == "gain" else split.gain_ratio

    def leading(self, most: int) -> list[Offer]:
        """The strongest few, in column order."""
        sign = 1 if self.lowest_wins else -1
        chosen = self.chosen
        ranked = sorted(self.offers, key=lambda o: (o is not chosen, o not in self.best, sign * self.score(o)))
        return [offer for offer in self.offers if offer in ranked[:most]]


def contest_at(grown: Grown, node: int, criterion: str | None = None) -> Contest:
    model = grown.model
    criterion = criterion or model.criterion
    rows, weights = model.samples_at(node)
    offers = [offer_of(grown, split, rows) for split in _candidates(grown, node, criterion)]
    taken = int(model.unpruned_.attribute[node]) if criterion == model.criterion else -1
    return Contest(offers, criterion, grown.classes, grown.tree.counts[node], grown.data.ids[rows], weights, taken)


def offer_of(grown: Grown, split: Split, rows: Array) -> Offer:
    j, table = split.attribute, grown.model.table_
    branches = [grown.branch(j, split.cut, v) for v in range(len(split.counts))]
    sides = branches_of(table.cells[j, rows], np.array(split.cut), table.continuous[j])
    return Offer(grown.name(j), branches, split, bool(table.continuous[j]), sides)


@cached
def _candidates(grown: Grown, node: int, criterion: str) -> list[Split]:
    return grown.model.candidates(node, criterion)
