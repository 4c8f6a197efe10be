"""Making and training the members of an ensemble."""

from copy import deepcopy
from typing import Any

import numpy as np

from ..core.base import Array, ClassCountError
from ..core.tables import as_table
from ..evaluation.baselines import Majority
from ..trees.nodes import leaves_reached
from ..trees.tree import RegressionTree

Learner = Any  # An estimator to copy, or a class or function that makes one.


def fresh(learner: Learner) -> Any:
    return learner() if callable(learner) else deepcopy(learner)


def trained(learner: Learner, X: Any, y: Array) -> Any:
    """A small sample may hold one class, and then its member always answers with that class."""
    try:
        return fresh(learner).fit(X, y)
    except ClassCountError as error:
        if error.found > 1:
            raise
        return Majority().fit(X, y)


def estimate_together(members: list[RegressionTree], cells: Array) -> Array:
    """(members, m). On a few rows of numbers with no gaps, the samples go down all the trees in one pass."""
    trees = [member.tree_ for member in members]
    if not trees[0].continuous.all() or np.isnan(cells).any() or len(trees) * cells.shape[1] > 30_000:
        return np.array([member.estimate(cells) for member in members])
    means = [member.low_ + member.span_ * member.tree_.proba[:, 1] for member in members]
    return np.concatenate(means)[leaves_reached(trees, cells)]


def rows_of(X: Any, rows: Array | slice = slice(None)) -> Any:
    """A DataFrame stays one, and so keeps its names and categories."""
    return X.iloc[rows] if hasattr(X, "columns") else as_table(X)[rows]


def classifies(member: Any, y: Array) -> bool:
    return hasattr(member, "classes_") or np.asarray(y[:1].tolist()).dtype.kind not in "fiu"


def check_count(name: str, count: int, fitted: int = 1) -> None:
    if count < fitted or count % 1:
        raise ValueError(f"{name} must be a whole number from {fitted}, not {count!r}")
