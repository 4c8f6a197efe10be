"""Numeric columns: which tells the classes apart, and how their values are written."""

import math

import numpy as np

from datasets.samples import Samples
from ui.kit import cached


@cached
def most_telling(data: Samples) -> str:
    """The numeric attribute whose two class means lie the most deviations apart."""

    def gap(j: int) -> float:
        column = data.cells[:, j]
        groups = [column[(data.y == c) & ~np.isnan(column)] for c in range(2)]
        if data.attributes[j].values is not None or not all(len(group) and np.ptp(group) for group in groups):
            return -1
        return abs(groups[0].mean() - groups[1].mean()) / (groups[0].std() + groups[1].std())

    return data.names[max(range(len(data.names)), key=gap)]


def rounded(value: float, scale: float, digits: int = 3) -> float:
    """To the decimal place of `scale`'s last significant digit."""
    return round(float(value), digits - 1 - math.floor(math.log10(scale)))


def written(value: float, scale: float, digits: int = 3) -> str:
    return f"{rounded(value, scale, digits) + 0.0:.12g}".replace("-", "−")
