"""Choosing a numeric column of the table."""

import math

import numpy as np

from algorithms.core.base import Array
from datasets.samples import Samples
from ui.kit import T, Unsuitable, cached, choice, note
from ui.kit.core.run import placed
from ui.kit.core.text import counted


def numeric_column(data: Samples, preferred: str) -> tuple[str, Array, Array]:
    """The sidebar's setting `column`: its name, its known values, and their classes."""
    numeric = [
        attribute.name
        for attribute, cells in zip(data.attributes, data.cells.T)
        if attribute.values is None and np.fmax.reduce(cells) > np.fmin.reduce(cells)
    ]
    if not numeric:
        raise Unsuitable(
            T(
                "这个实验需要一个有变化的数值属性，这张表里没有。请换一张表，或在“数据”页检查各列的角色。",
                "This lab needs a numeric attribute that varies, and the table has none. Choose another table, or "
                "check the columns’ roles on the Data page.",
            )
        )
    with placed("data"):
        name = choice("column", T("属性", "Attribute"), numeric, preferred, per=data.key, titled=False)
    x = data.cells[:, data.names.index(name)]
    known = ~np.isnan(x)
    if missing := int((~known).sum()):
        note(T(f"{missing:,} 行缺少这个属性，未使用", f"{counted(missing, 'row')} without the attribute left out"))
    return name, x[known], data.y[known]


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
