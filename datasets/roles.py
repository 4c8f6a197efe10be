"""What each column is for, guessed from its name and its cells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

import numpy as np
import pandas as pd

FEW_VALUES = 10
ID_NAME = re.compile(
    r"(?i:^(id|no\.?|idx|index|#|name|unnamed.*)$|[_ .-](id|no)$)|[a-z](Id|ID)$|[编序学工]号|^(姓名|索引)$|[^ -~](ID|id)$"
)
TARGET_NAMES = (
    re.compile(r"(?i)^(好瓜|labels?|class(es)?|target|类别|标签|标记|分类|类|目标)$"),
    re.compile(r"(?i)^(survived|outcome|species|diagnosis|result|churn|play.*|品种|结果)$"),
    re.compile(r"(?i)^y$"),
)
DATE_PART = re.compile(r"(?i)^(year|month|day|hour|date|年|年份|月|月份|日|日期)$")
POSITIVE_LABELS = (
    *("是", "好瓜", "正例", "正", "正类", "好", "阳性", "有", "真", "+", "+1"),
    *("yes", "y", "true", "t", "positive", "pos", "good", "1"),
)
SCALES = (
    ("低", "中", "高"),
    ("小", "中", "大"),
    ("矮", "中", "高"),
    ("差", "中", "良", "优"),
    ("少年", "青年", "中年", "老年"),
    ("low", "med", "medium", "high", "vhigh"),
    ("small", "med", "medium", "big", "large"),
)


class Role(StrEnum):
    NUMBER = "number"
    CATEGORY = "category"
    ORDERED = "ordered"
    IGNORED = "ignored"


@dataclass(frozen=True, eq=False)
class Table:
    """A frame and its reading. The target keeps a role, for when another column takes its place."""

    frame: pd.DataFrame
    roles: dict[str, Role]
    target: str
    key: str  # Equal keys mean equal contents and roles.
    orders: dict[str, list[str]] = field(default_factory=dict)

    def features(self, target: str) -> list[str]:
        return [name for name, role in self.roles.items() if role != Role.IGNORED and name != target]


def guess_table(frame: pd.DataFrame, key: str) -> Table:
    roles = {name: guess_role(name, frame[name], first=i == 0) for i, name in enumerate(frame.columns)}
    # In a table as narrow as (x, y), 1, 2, 3… is a feature, however much it looks like an id.
    if len(roles) == 2 and not ID_NAME.search(frame.columns[0]) and is_numeric(frame.iloc[:, 0]):
        roles[frame.columns[0]] = Role.NUMBER
    orders = {name: guess_order(frame[name]) for name, role in roles.items() if role == Role.ORDERED}
    return Table(frame, roles, guess_target(frame, roles), key, orders)


def is_numeric(column: pd.Series) -> bool:
    return pd.api.types.is_numeric_dtype(column)


def is_whole(column: pd.Series) -> bool:
    return is_numeric(column) and bool((column.dropna() % 1 == 0).all())


def is_coded(column: pd.Series) -> bool:
    """Whole numbers with few values, as exam tables write categories."""
    return is_whole(column) and column.nunique() <= FEW_VALUES


def is_continuous(column: pd.Series) -> bool:
    """Whether predicting this column is regression."""
    if not is_numeric(column) or (distinct := column.nunique()) <= 2:
        return False
    return distinct > FEW_VALUES or distinct == column.count() or not is_whole(column)


def labels(column: pd.Series) -> pd.Series:
    """Cells as category names: 1.0 is "1", and a missing cell stays missing."""
    if not is_numeric(column):
        return column
    return column.map({value: f"{value:.15g}" for value in column.dropna().unique()}).astype("str")


def natural_order(label: str) -> tuple[int, float, str]:
    """Numbers by value, then the alphabet. Chinese words tie, and so keep the order they came in."""
    try:
        return 0, float(label), label
    except ValueError:
        return 1, 0, re.sub("[\u4e00-\u9fff]+", "\u4e00", label)


def guess_role(name: str, column: pd.Series, *, first: bool) -> Role:
    known = column.dropna()
    if 2 * len(known) < len(column) or known.empty:
        return Role.IGNORED
    distinct = known.nunique()
    if ID_NAME.search(name) and (distinct > FEW_VALUES or distinct == len(known)):
        return Role.IGNORED
    if not is_numeric(column):
        near_unique = distinct > 0.6 * len(known) and distinct > FEW_VALUES
        if near_unique or distinct > 200 or distinct == len(known) >= 8:
            return Role.IGNORED
        return Role.ORDERED if distinct > 2 and _scale_of(known.unique().tolist()) else Role.CATEGORY
    if first and len(known) >= 5 and is_whole(known):
        counts_rows = known.iloc[0] in (0, 1) and bool((np.diff(known) == 1).all())
        serial_numbers = name.startswith("x") and distinct > max(50, 0.9 * len(known)) and known.min() > 1e4
        if counts_rows or serial_numbers:
            return Role.IGNORED
    return Role.NUMBER


def _scale_of(values: Sequence[str]) -> tuple[str, ...] | None:
    return next((scale for scale in SCALES if all(value.lower() in scale for value in values)), None)


def guess_order(column: pd.Series) -> list[str]:
    values = labels(column).dropna().unique().tolist()
    if scale := _scale_of(values):
        return sorted(values, key=lambda value: scale.index(value.lower()))
    return sorted(values, key=natural_order)


def guess_target(frame: pd.DataFrame, roles: dict[str, Role]) -> str:
    usable = [name for name, role in roles.items() if role != Role.IGNORED] or list(roles)
    distinct = {name: frame[name].nunique() for name in usable}
    varied = [name for name in usable if distinct[name] > 1 and not DATE_PART.match(name)] or usable
    last = varied[-1]
    for pattern in TARGET_NAMES:
        for name in reversed(usable):
            # In (x, y, kind), y is a coordinate.
            coordinate = name.lower() == "y" and is_continuous(frame[name]) and distinct[last] <= FEW_VALUES
            if pattern.match(name) and not coordinate:
                return name
    if _stands_apart(frame, varied):
        return varied[0]
    if not is_continuous(frame[last]):
        return last
    return next((name for name in varied if distinct[name] == 2), last)


def _stands_apart(frame: pd.DataFrame, names: list[str]) -> bool:
    """Whether all columns but the first share their few values, like votes after a party's name."""
    if len(names) < 5 or any(frame[name].nunique() > FEW_VALUES for name in names):
        return False
    first, *others = (frozenset(frame[name].dropna().unique()) for name in names)
    return len(set(others)) == 1 and not first & others[0]


def guess_positive(classes: Sequence[str]) -> str:
    """A label that says so; or else the second of two, or the first of many."""
    by_folded = {label.lower(): label for label in classes}
    ordered = sorted(classes, key=natural_order)
    fallback = ordered[-1] if len(ordered) == 2 else ordered[0]
    return next((by_folded[label] for label in POSITIVE_LABELS if label in by_folded), fallback)
