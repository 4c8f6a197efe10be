"""Continuous attributes cut into bins, for methods that only count."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from algorithms.core.base import Array
from algorithms.core.bins import quantile_cuts
from datasets.samples import Attribute, Samples
from ui.kit import cached
from ui.kit.inputs.typed_sample import Cell

from .columns import rounded


@dataclass(frozen=True)
class Binned:
    data: Samples
    cuts: dict[int, Array]

    def sample(self, cells: list[Cell]) -> list[Cell]:
        def named(j: int, x: float) -> str:
            return (self.data.attributes[j].values or ())[np.searchsorted(self.cuts[j], x)]

        return [named(j, cell) if isinstance(cell, float) else cell for j, cell in enumerate(cells)]


@cached
def binned(data: Samples, bins: int) -> Binned:
    """Bins hold about equally many rows, and include their upper end."""
    cells, attributes, cuts = data.cells.copy(), list(data.attributes), {}
    for j, attribute in enumerate(data.attributes):
        if attribute.values is None:
            known = ~np.isnan(cells[:, j])
            x = cells[known, j]
            cuts[j] = np.unique([rounded(cut, float(x.std())) for cut in quantile_cuts(x, bins)])
            cells[known, j] = np.searchsorted(cuts[j], x)
            attributes[j] = Attribute(attribute.name, _names([f"{cut:.12g}" for cut in cuts[j]]))
    return Binned(replace(data, cells=cells, attributes=tuple(attributes), key=f"{data.key} {bins} bins"), cuts)


def _names(cuts: list[str]) -> tuple[str, ...]:
    if not cuts:
        return ("(−∞, ∞)",)
    return (f"≤{cuts[0]}", *(f"({low}, {high}]" for low, high in pairwise(cuts)), f">{cuts[-1]}")
