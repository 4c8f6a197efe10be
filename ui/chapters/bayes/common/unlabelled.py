"""Rows for methods that need no classes, so that a table of bare numbers suits them too."""

import numpy as np

from datasets.roles import MAX_CLASSES, Role, Table
from datasets.samples import Samples
from ui.kit import Points, Source, T, Unsuitable, cached
from ui.kit.core.cache import digest
from ui.kit.data.points import choose_axes, plot_bounds
from ui.kit.data.rows import gather, usable_rows
from ui.kit.data.targets import Target


def has_classes(chosen: Source, attributes: int) -> bool:
    """Whether the target chosen in the sidebar names classes, and leaves so many attributes."""
    return len(chosen.features) >= attributes and not chosen.regression and _names_classes(chosen.table, chosen.target)


@cached
def _names_classes(table: Table, name: str) -> bool:
    return 2 <= table.frame[name].nunique() <= MAX_CLASSES


def _numeric(table: Table) -> list[str]:
    return [name for name, role in table.roles.items() if role == Role.NUMBER]


def _no_target(table: Table, name: str) -> Target:
    """It is named after a column that the rows need anyway."""
    return Target(name, np.zeros(len(table.frame)), digest(table, name, "no target"))


def bare_samples(chosen: Source) -> Samples:
    """Every row of every numeric column."""
    table = chosen.table
    return gather(table, _no_target(table, table.target), _numeric(table), np.arange(len(table.frame)))


def bare_points(chosen: Source, max_rows: int = 1000) -> Points:
    table = chosen.table
    if len(numeric := _numeric(table)) < 2:
        raise Unsuitable(
            T(
                "这个实验要在两个数值属性上作图，而表里不足两个。请再加一列，或在“数据”页检查各列的角色。",
                "This lab draws on two numeric columns, and the table has fewer. Add a column, or check the roles "
                "on the Data page.",
            )
        )
    names = choose_axes(chosen, _no_target(table, numeric[0]), numeric, 2)
    target = _no_target(table, names[0])
    rows = gather(table, target, names, usable_rows(table, target, names, max_rows))
    return Points(
        raw=rows.cells,
        y=np.zeros(len(rows), dtype=int),
        ids=rows.ids,
        attributes=rows.attributes,
        target="",
        classes=(),
        styles=(),
        center=np.zeros(2),
        scale=np.ones(2),
        bounds=plot_bounds(rows.cells, np.ones(2), equal=False),
        equal=False,
        scope=rows.key,
        key=rows.key,
    )
