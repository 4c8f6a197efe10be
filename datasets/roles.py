"""What each column is for, guessed from its name and its cells."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

import numpy as np
import pandas as pd

FEW_VALUES = 10
MAX_CLASSES = 30
ID_NAME = re.compile(
    r"(?i:^(id|no\.?|idx|index|#|name|unnamed.*)$|[_ .-](id|no)$)|[a-z](Id|ID)$|[编序学工]号|^(姓名|索引)$|[^ -~](ID|id)$"
)
COUNTER_NAME = re.compile(
    r"(?i)^(x1|samples?|examples?|instance|rows?|rownames|obs|case|record|number|num|nr|样本号?|行号)$"
)
DATE_PART = re.compile(r"(?i)^(year|month|week|day|hour|date|time|t|年|年份|月|月份|周|日|天数?|日期|时间)$")
CLASS_NAME = re.compile(r"(?i)^(好瓜|labels?|class(es)?|类别|标签|标记|分类|类)$")
# From the most telling down.
TARGET_NAMES = (
    re.compile(
        r"(?i)^(y_?(true|test)|true([_ ]?(y|label|class|value))?|(ground[_ ]?)?truth|actual|(真实|实际)(值|标[签记]|类别)?)$"
    ),
    re.compile(rf"{CLASS_NAME.pattern}|^(target|目标)$"),
    re.compile(r"(?i)^(survived|outcome|species|diagnosis|result|churn|play|play[_ ]?(tennis|golf)|品种|结果)$"),
    re.compile(r"(?i)^y$"),
)
AMOUNT_NAME = re.compile(
    r"(?i)(price|sales|salary|rent|revenue|cost|demand|^mpg)$|[房总单售]价|价格|销量|销售额|租金|工资|产量"
)
GROUP_NAME = re.compile(r"(?i)^x\d+$|class|label|type|kind|group|categ|cluster|segment|digit|variety|[类型组簇种]")
REMARK_NAME = re.compile(r"(?i)note|remark|comment|memo|reason|^x\d+$|备注|说明|注释|原因")
PREDICTION_NAME = re.compile(
    r"(?i)(^|[_ ])(pred(ict(ed|ion))?|proba?|probability)($|[_ ])|^y_?(score|hat|pred)|预测|概率"
)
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


# Why a column is ignored: it numbers the rows, is mostly empty, hardly repeats a value, or the user said so.
LeftOut = Literal["id", "gaps", "unique", "chosen"]


@dataclass(frozen=True, eq=False)
class Table:
    """A frame and its reading. The target keeps a role, for when another column takes its place."""

    frame: pd.DataFrame
    roles: dict[str, Role]
    target: str  # A guess, which the user may overrule. Empty if there is none.
    key: str  # Equal keys mean equal contents and roles.
    orders: dict[str, list[str]] = field(default_factory=dict)
    left_out: dict[str, LeftOut] = field(default_factory=dict)

    def features(self, target: str) -> list[str]:
        return [name for name, role in self.roles.items() if role != Role.IGNORED and name != target]


def guess_table(frame: pd.DataFrame, key: str, given: Mapping[str, Role] | None = None) -> Table:
    """`given` holds the roles that need no guess."""
    given = given or {}
    left_out: dict[str, LeftOut] = {}
    for name in reversed(frame.columns):  # Whether the first numbers the rows depends on the others.
        if name in given:
            reason: LeftOut | None = "chosen" if given[name] == Role.IGNORED else None
        else:
            reason = _why_useless(name, frame[name])
            if not reason and name == frame.columns[0] and _numbers_the_rows(frame.drop(columns=list(left_out))):
                reason = "id"
        if reason:
            left_out = {name: reason} | left_out
    roles = {
        name: Role.IGNORED if name in left_out else given.get(name) or natural_role(frame[name])
        for name in frame.columns
    }
    orders = {name: guess_order(frame[name]) for name, role in roles.items() if role == Role.ORDERED}
    sparse = [name for name, reason in left_out.items() if reason == "gaps"]
    return Table(frame, roles, guess_target(frame, roles, sparse), key, orders, left_out)


def is_numeric(column: pd.Series) -> bool:
    return pd.api.types.is_numeric_dtype(column)


def is_whole(column: pd.Series) -> bool:
    return is_numeric(column) and bool((column.dropna() % 1 == 0).all())


def is_coded(column: pd.Series) -> bool:
    """Whole numbers with few values, as exam tables write categories."""
    return is_whole(column) and column.nunique() <= FEW_VALUES


def is_continuous(column: pd.Series) -> bool:
    """Whether predicting this column looks like regression."""
    if not is_numeric(column) or (distinct := column.nunique()) < 2:
        return False
    name, count = str(column.name), column.count()
    if CLASS_NAME.match(name) and distinct <= MAX_CLASSES and is_whole(column):
        return False
    if distinct > 2 and (not is_whole(column) or AMOUNT_NAME.search(name)):
        return True
    if count <= 6:  # A few typed points.
        return bool(column.value_counts().min() == 1 and not column.dropna().isin([-1, 0, 1]).all())
    numbered = column.min() in (0, 1) and column.max() - column.min() + 1 == distinct <= min(MAX_CLASSES, count / 2)
    return bool((distinct > FEW_VALUES or distinct == count) and not numbered)


def is_a_score(column: pd.Series) -> bool:
    """Whether whole numbers with few values look like a rating or a count, rather than like numbered classes."""
    named = any(pattern.search(str(column.name)) for pattern in (*TARGET_NAMES, GROUP_NAME))
    return is_numeric(column) and column.nunique() > 2 and not named and not _runs_in_blocks(column)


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


def natural_role(column: pd.Series) -> Role:
    """The role of a column that is used."""
    if is_numeric(column):
        return Role.NUMBER
    values = column.dropna().unique().tolist()
    return Role.ORDERED if len(values) > 2 and _scale_of(values) else Role.CATEGORY


def _why_useless(name: str, column: pd.Series) -> LeftOut | None:
    count = column.count()
    if 2 * count < len(column) or not count:
        return "gaps"
    distinct = column.nunique()
    if ID_NAME.search(name) and (distinct > FEW_VALUES or distinct == count):
        return "id"
    if is_numeric(column) or (CLASS_NAME.match(name) and distinct <= MAX_CLASSES):
        return None
    near_unique = distinct > 0.6 * count and distinct > FEW_VALUES
    return "unique" if near_unique or distinct > 200 or distinct == count >= 8 else None


def _numbers_the_rows(usable: pd.DataFrame) -> bool:
    """Whether the first column is an id. Months, or an exam's x, also run 1, 2, 3…"""
    name, known = usable.columns[0], usable.iloc[:, 0].dropna()
    if usable.shape[1] < 3 or len(known) < 5 or not is_whole(known) or DATE_PART.match(name):
        return False
    if name == "x1" and known.nunique() > max(50, 0.9 * len(known)) and known.min() > 1e4:
        return True
    counts = known.iloc[0] in (0, 1) and bool((np.diff(known) == 1).all())
    only_words = not any(is_numeric(column) for _, column in usable.iloc[:, 1:].items())
    exam_x = name == "x1" and len(known) <= FEW_VALUES and usable.columns[-1].lower() == "y"
    return counts and not exam_x and bool(COUNTER_NAME.match(name) or only_words or len(known) > 50)


def _scale_of(values: Sequence[str]) -> tuple[str, ...] | None:
    return next((scale for scale in SCALES if all(value.lower() in scale for value in values)), None)


def guess_order(column: pd.Series) -> list[str]:
    values = labels(column).dropna().unique().tolist()
    if scale := _scale_of(values):
        return sorted(values, key=lambda value: scale.index(value.lower()))
    return sorted(values, key=natural_order)


def guess_target(frame: pd.DataFrame, roles: dict[str, Role], sparse: list[str]) -> str:
    """A column with a telling name; or else the last, unless the first has a better claim."""
    usable = [name for name, role in roles.items() if role != Role.IGNORED] or list(roles)
    distinct = {name: frame[name].nunique() for name in usable}
    unlikely = [name for name in usable if distinct[name] < 2 or DATE_PART.match(name) or PREDICTION_NAME.search(name)]
    varied = [name for name in usable if name not in unlikely] or usable
    first, last = varied[0], varied[-1]
    partly_filled = [name for name in sparse if frame[name].nunique() > 1]
    for pattern in TARGET_NAMES:
        for name in reversed(partly_filled + usable):
            # In (x, y, kind), y is a coordinate.
            coordinate = name.lower() == "y" and is_continuous(frame[name]) and distinct[last] <= FEW_VALUES
            if pattern.match(name) and not coordinate:
                return name
    if frame.columns[-1] in partly_filled and _has_a_few_labels(frame.iloc[:, -1]):
        return frame.columns[-1]
    if _stands_apart(frame, varied):
        return first
    if AMOUNT_NAME.search(last) or not is_numeric(frame[last]) or distinct[last] <= 2:
        return last
    if AMOUNT_NAME.search(first) and is_numeric(frame[first]):
        return first
    unnamed_pair = distinct[first] == 2 and re.fullmatch(r"x\d+", last)
    return first if is_continuous(frame[last]) and (unnamed_pair or _runs_in_blocks(frame[first])) else last


def _has_a_few_labels(column: pd.Series) -> bool:
    """Whether a mostly empty column holds classes, as in a table for semi-supervised learning."""
    return column.nunique() <= FEW_VALUES and not is_continuous(column) and not REMARK_NAME.search(str(column.name))


def _runs_in_blocks(column: pd.Series) -> bool:
    """Whether the rows are listed class by class."""
    known = column.dropna()
    sizes = known.value_counts()
    blocks = (known != known.shift()).sum()
    return bool(blocks == len(sizes) <= MAX_CLASSES and sizes.min() > 1 and not is_continuous(column))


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
