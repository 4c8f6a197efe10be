"""Choosing one numeric column of the table."""

import numpy as np

from algorithms.core.base import Array
from datasets.samples import Samples

from ..core.errors import Unsuitable
from ..core.run import note, placed
from ..core.text import T, counted
from ..inputs.controls import choice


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
