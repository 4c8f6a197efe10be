"""What a lab predicts: the target column, read as classes or as numbers."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from algorithms.core.base import Array
from datasets.roles import MAX_CLASSES, Role, Table, guess_positive, is_a_score, is_numeric, labels, natural_order
from datasets.samples import UNLABELLED

from ..core.cache import cached, digest
from ..core.errors import Unsuitable
from ..core.numbers import median_cut
from ..core.run import current, note, placed, warn
from ..core.text import T, counted, quoted, shortened
from ..inputs.controls import repeat, switch
from .source import Source, likeliest_number

REST = "*"


@dataclass(frozen=True, eq=False)
class Target:
    name: str
    y: Array  # One per row of the table; NaN where the row takes no part, and −1 where it does so unlabelled.
    key: str
    classes: tuple[str, ...] = ()
    styles: tuple[int, ...] = ()
    scarce: bool = False  # Whether a sample of the rows takes the labelled ones first.


def numeric_target(source: Source) -> Target:
    """For regression. If the target is a class, the lab says what it predicts instead."""
    table, name = source.table, _needed(source)
    if not source.regression and not (source.origin == "book" and is_numeric(table.frame[name])):
        name = _stand_in(source)
    y = table.frame[name].to_numpy(dtype=float, na_value=np.nan)
    _entitle(source, name)
    return Target(name, np.where(np.isfinite(y), y, np.nan), digest(table, name))


def _needed(source: Source) -> str:
    if source.target:
        return source.target
    raise Unsuitable(
        T("这个实验需要一个目标列，请在侧栏选一个。", "This lab needs a target. Choose one in the sidebar.")
    )


def no_target(source: Source, fewest_features: int) -> Target:
    """For unsupervised methods. A class is kept out of the features, for comparison; a number is a feature."""
    table, name = source.table, source.target
    if not name or source.regression or (len(source.features) < fewest_features and is_numeric(table.frame[name])):
        return Target("", np.zeros(len(table.frame)), digest(table, ""))
    if not 2 <= len(_classes(table, name, False)[1]) <= MAX_CLASSES:
        return Target(name, np.zeros(len(table.frame)), digest(table, name, "unused"))
    return with_unlabelled(class_target(source, two=False, predicted=False))


def compared_or_used(source: Source) -> Target:
    """For methods that measure distances. The target of the user's table may be a mere guess, so a switch brings it in."""
    target, table = no_target(source, 2), source.table
    if not source.shared or not target.name or table.roles[target.name] == Role.IGNORED:
        return target
    guessed = target.name == table.target
    with placed("data"):
        label, usual = T("目标列也用作属性", "Use the target too"), guessed and _is_a_score(table, target.name)
        used = switch("use_target", label, usual, per=target.name, titled=False, shared=True)
    return no_target(replace(source, target=""), 2) if used else target


@cached
def _is_a_score(table: Table, name: str) -> bool:
    return is_a_score(table.frame[name])


def with_unlabelled(target: Target) -> Target:
    return replace(target, y=np.nan_to_num(target.y, nan=UNLABELLED), key=f"{target.key} and unlabelled")


def _stand_in(source: Source) -> str:
    table, target = source.table, quoted(source.target)
    used = [name for name, role in table.roles.items() if role != Role.IGNORED or name == source.target]
    numeric = [name for name in used if is_numeric(table.frame[name])]
    if not numeric:
        raise Unsuitable(
            T(
                "回归需要一个数值列作为目标，这张表里没有。可在“数据”页检查各列的角色。",
                "Regression needs a column of numbers to predict, and this table has none. "
                "Check the columns' roles on the Data page.",
            )
        )
    with placed("aside"):
        default = source.target if source.target in numeric else likeliest_number(table)
        name = source.pick("response", T("这里预测", "Predict here"), numeric, default)
    if name == source.target:
        warn(
            T(
                f"目标{target}是类别，回归把它当作数值。",
                f"The target {target} is a class; regression takes it for a number.",
            )
        )
    else:
        warn(
            T(
                f"目标{target}是类别，而回归预测数值，所以这里预测{quoted(name)}。",
                f"The target {target} is a class and regression needs a number, so this predicts {quoted(name)}.",
            )
        )
    return name


def _entitle(source: Source, name: str) -> None:
    if source.origin in ("typed", "upload"):
        current.get().captions.append(T(f"目标：{shortened(name, 20)}", f"target: {shortened(name, 20)}"))


def class_target(source: Source, *, two: bool, predicted: bool = True) -> Target:
    """With `two`, a table of many classes gives one against the rest, or against a chosen other."""
    name = _needed(source)
    codes, found, cut = _classes(source.table, name, source.regression)
    if predicted:
        _entitle(source, name)
    if cut:
        warn(
            T(
                f"目标{quoted(name)}是数值，而这里做分类，所以在中位数 {cut} 处把它分成两类。",
                f"The target {quoted(name)} is a number and this lab needs classes, so it is cut in two at its "
                f"median, {cut}.",
            )
        )
        few = source.origin != "book" and source.table.frame[name].head(5000).nunique() <= MAX_CLASSES
        repeat("task" if few else "target", T("改为", "Change to"))
    if len(found) < 2:
        raise Unsuitable(
            T(
                f"目标列{quoted(name)}只有 {len(found)} 种取值，这里至少需要 2 个类别。请在侧栏换一个目标列。",
                f"The target {quoted(name)} has {counted(len(found), 'value')}, and this lab needs at least 2 "
                "classes. Choose another target in the sidebar.",
            )
        )
    if len(found) > MAX_CLASSES:
        raise Unsuitable(
            T(
                f"目标列{quoted(name)}有 {len(found):,} 个类别，最多只能显示 {MAX_CLASSES} 个。请在侧栏换一个目标列。",
                f"The target {quoted(name)} has {len(found):,} classes, and at most {MAX_CLASSES} can be shown. "
                "Choose another target in the sidebar.",
            )
        )
    positive = found[-1] if cut else guess_positive(found)
    if (two or len(found) == 2) and (source.origin != "generated" or len(found) > 2):
        with placed("data"):
            positive = source.pick("positive", T("正类", "Positive"), found, positive, name)
    others = [label for label in found if label != positive]
    style = {label: i for i, label in enumerate([positive, *others])}
    classes, negative = (found if len(found) > 2 else [*others, positive]), None
    if two and len(found) > 2:
        rest = T("其余各类", "the rest")
        with placed("data"):
            negative = source.pick("negative", T("反类", "Negative"), {REST: rest} | {c: c for c in others}, REST, name)
        classes = [f"≠ {positive}" if negative == REST else negative, positive]
        note(
            T(
                f"共 {len(found)} 类，{quoted(positive)}对其余各类",
                f"{len(found)} classes: {quoted(positive)} against the rest",
            )
            if negative == REST
            else T(
                f"只用{quoted(positive)}和{quoted(negative)}两类",
                f"only {quoted(positive)} and {quoted(negative)} are used",
            )
        )
    absent = 0 if negative == REST else np.nan
    recoded = np.array([*(classes.index(label) if label in classes else absent for label in found), np.nan])
    styles = tuple(style.get(label, 1) for label in classes)
    return Target(name, recoded[codes], digest(source.table, name, classes, styles), tuple(classes), styles)


@cached
def _classes(table: Table, name: str, regression: bool) -> tuple[Array, list[str], str]:
    """Each row's index among the classes (−1 if missing), and the median if a number was cut there."""
    column = table.frame[name]
    if regression:
        numbers = column.to_numpy(dtype=float, na_value=np.nan)
        if len(np.unique(known := numbers[np.isfinite(numbers)])) > 2:
            cut, written = median_cut(known)
            return np.where(np.isfinite(numbers), numbers > cut, -1), [f"≤ {written}", f"> {written}"], written
    named = labels(column)
    found = sorted(named.dropna().unique().tolist(), key=natural_order)
    return pd.Index(found).get_indexer(pd.Index(named)), found, ""
