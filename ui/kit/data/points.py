"""Two columns of a table as points in the plane, which the user can add to, move and delete."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from algorithms.core.base import Array
from datasets.encoding import center_and_scale
from datasets.roles import Table
from datasets.samples import UNLABELLED, Attribute, Samples, read_attribute

from ..core.cache import cached, digest
from ..core.errors import Unsuitable
from ..core.plane import Points
from ..core.run import current, note, placed
from ..core.text import T, Text, quoted, shortened
from ..draw.marks import plane, scatter
from ..inputs.edits import edited
from .components import AXES, FIRST, SECOND, TITLES, components
from .examples import Example
from .rows import feature_names, gather, read_target, standardising, usable_rows
from .source import Source, source
from .targets import Target, compared_or_used

ECHO = 0.98  # The correlation above which a column makes a poor second axis.


def points(
    example: str | Example | Source,
    task: Literal["two", "classes", "regression", "partial", "none"] = "two",
    *,
    also: Sequence[Example] = (),
    max_rows: int = 1000,
    standardise: bool = False,
    equal: bool = False,
    editable: bool = True,
) -> Points:
    """The chosen table on the two axes picked in the sidebar.

    `standardise` says that the method needs like scales, and `equal` that distances are the point.
    The scaler is fitted before the user's edits, so moving a point never refits it.
    """
    chosen = source(example, "curve" if task == "regression" else "plane", also)
    target = compared_or_used(chosen) if task == "none" else read_target(chosen, task)
    features = feature_names(chosen, target)
    names = choose_axes(chosen, target, features, 1 if task == "regression" else 2)
    if task == "none":
        say_nothing_is_predicted(chosen, target, features)
    if FIRST in names:
        rows, standardise = _on_components(chosen, target, features, max_rows), False
    else:
        rows = _on_columns(chosen, target, names, len(features), max_rows)

    if task != "regression":
        raw, y, attributes = rows.cells, rows.y.astype(int), rows.attributes
    else:
        raw, y = np.column_stack([rows.cells, rows.y]), np.zeros(len(rows), dtype=int)
        attributes = (*rows.attributes, Attribute(target.name))
    center, scale = center_and_scale(raw) if standardise and standardising(chosen) else (np.zeros(2), np.ones(2))
    bounds, ids = plot_bounds(raw, scale, equal), rows.ids
    if editable:
        offered = () if task == "none" else target.classes
        unlabelled = task in ("partial", "none") and bool(target.classes)
        raw, y, ids = edited(raw, y, ids, offered, target.styles, per=rows.key, unlabelled=unlabelled)
        outside = np.column_stack([raw.min(axis=0) < bounds[:, 0], raw.max(axis=0) > bounds[:, 1]])
        bounds = np.where(outside, plot_bounds(raw, scale, equal), bounds)
    key = digest(rows, raw, y, ids, center, scale, bounds)
    about = attributes, target.name, target.classes, target.styles
    found = Points(raw, y, ids, *about, center, scale, bounds, equal, rows.key, key, int(rows.ids.max()))
    current.get().fallback = lambda: scatter(plane(found, T("样本", "Samples")), found)
    return found


def _on_columns(chosen: Source, target: Target, names: list[str], count: int, max_rows: int) -> Samples:
    rows = gather(chosen.table, target, names, usable_rows(chosen.table, target, names, max_rows))
    for attribute in rows.attributes:
        if attribute.values is not None:
            note(T(f"{quoted(attribute.name)}编码为 0, 1, …", f"{quoted(attribute.name)} coded 0, 1, …"))
    if count > len(names):
        _say_which(names, count)
    return rows


def _on_components(chosen: Source, target: Target, features: list[str], max_rows: int) -> Samples:
    """Standardising applies to the columns. Doing it to the scores too would distort their distances."""
    rows = gather(chosen.table, target, features, usable_rows(chosen.table, target, [], max_rows))
    if standardising(chosen):
        rows = replace(rows, standardise=True, key=rows.key + "z")
    count = len(features)
    current.get().captions.append(
        T(f"模型只用 {count} 个属性的前两个主成分", f"the model sees two principal components of {count} attributes")
    )
    return replace(rows, cells=components(rows).scores, attributes=AXES, standardise=False, key=rows.key + FIRST)


def say_nothing_is_predicted(chosen: Source, target: Target, used: list[str]) -> None:
    """What became of the user's target in an unsupervised lab."""
    if chosen.origin not in ("upload", "typed"):
        return
    name = quoted(shortened(chosen.target, 12))
    if target.name:
        note(T(f"目标列{name}不用作属性", f"the target {name} is not used as an attribute"))
    elif chosen.target in used:
        note(T(f"这里不预测目标，{name}也用作属性", f"nothing is predicted here, so {name} is an attribute too"))


def _say_which(names: list[str], count: int) -> None:
    run, used = current.get(), [quoted(shortened(name, 12)) for name in names]
    run.captions.append(T("模型只用图中的属性", "the model sees only the plotted columns"))
    run.caveats.append(
        T(
            f"这里只用了 {count} 个属性中的{'和'.join(name.zh for name in used)}。",
            f"Of the {count} attributes, this uses only {' and '.join(name.en for name in used)}.",
        )
    )


def choose_axes(chosen: Source, target: Target, features: list[str], count: int) -> list[str]:
    """Column names; or, for a plane through more than two, perhaps `FIRST` and `SECOND`."""
    if len(features) < count:
        raise Unsuitable(
            T(
                f"这个实验要在两个属性上作图，而表里只有{quoted(features[0])}。请再加一列，或在“数据”页检查各列的角色。",
                f"This lab draws on two columns, and the table has only {quoted(features[0])}. Add a column, or "
                "check the roles on the Data page.",
            )
        )
    if chosen.origin == "generated" and len(features) == count:
        return features
    ranked = _ranked(chosen.table, target, features)
    guesses = sorted(ranked[:count], key=features.index)
    with placed("data"):
        options: dict[str, Text] = {name: name for name in features}
        if count == 2 < len(features):
            options[FIRST] = TITLES[FIRST]
        x = chosen.pick("x", T("横轴", "x axis"), options, guesses[0])
        if count == 1:
            return [x]
        if x == FIRST:
            return [x, chosen.pick("y", T("纵轴", "y axis"), {SECOND: TITLES[SECOND]}, SECOND)]
        others = [name for name in features if name != x]
        guess = guesses[1] if guesses[1] != x else guesses[0]
        return [x, chosen.pick("y", T("纵轴", "y axis"), others, guess)]


@cached
def _ranked(table: Table, target: Target, features: list[str]) -> list[str]:
    """Columns with many values first, since they spread the points; then by how much of the target they explain."""
    rows = np.flatnonzero(~np.isnan(target.y))
    rows = rows[:: 1 + len(rows) // 5000]
    head = replace(table, frame=table.frame.iloc[rows])
    columns = {name: read_attribute(head, name, coded_as_categories=False) for name in features}

    def merit(name: str) -> tuple[int, float]:
        attribute, x = columns[name]
        known = ~np.isnan(x)
        x, y = x[known], target.y[rows][known]
        distinct = len(np.unique(x))
        if distinct < 2:
            return -1, 0
        x = x / np.abs(x).max()
        x = (x - x.mean()) / np.ptp(x)
        if not np.ptp(y):
            explained = 0.0
        elif target.classes:
            codes = y.astype(int) - UNLABELLED
            explained = (np.bincount(codes, x) ** 2 / np.maximum(np.bincount(codes), 1)).sum() / (x @ x)
        else:
            explained = np.corrcoef(x, (y - y[0]) / np.ptp(y))[0, 1] ** 2
        return (attribute.values is None) * (1 + (distinct >= min(8, len(x) / 2))), explained * known.mean()

    merits = {name: merit(name) for name in features}
    best, *rest = sorted(features, key=merits.__getitem__, reverse=True)

    def echoes_best(name: str) -> bool:
        """Two such columns would put every point on one line."""
        pair = np.array([columns[best][1], columns[name][1]])
        pair = pair[:, ~np.isnan(pair).any(axis=0)]
        if pair.shape[1] < 20 or not np.ptp(pair, axis=1).all():
            return False
        return bool(abs(np.corrcoef(pair / np.abs(pair).max(axis=1, keepdims=True))[0, 1]) > ECHO)

    second = next((name for name in rest[:10] if merits[name][0] == 2 and not echoes_best(name)), None)
    return [best, *sorted(rest, key=lambda name: name != second)]


def plot_bounds(raw: Array, scale: Array, equal: bool) -> Array:
    middle, span = (raw.min(axis=0) + raw.max(axis=0)) / 2, np.ptp(raw, axis=0)
    span = np.where(span > 0, span, np.maximum(np.abs(middle), 1)) * (1.2 if len(raw) > 8 else 1.8)
    if equal:
        span = np.maximum(span / scale, (span / scale)[::-1] * [1.1, 0.6]) * scale
    return np.column_stack([middle - span / 2, middle + span / 2])
