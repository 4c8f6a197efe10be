"""A tree that finds its own validation rows."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ..core.tables import as_table
from ..evaluation.splits import hold_out
from .tree import DecisionTree

VALIDATION_SHARE = 0.25


class PrunedTree(DecisionTree):
    """Grows on three quarters of the rows, and is pruned on the rest (section 4.3)."""

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:  # type: ignore[override]
        X, y = as_table(X), np.asarray(y)
        train, held = hold_out(len(y), VALIDATION_SHARE, strata=y)[0]
        return super().fit(X[train], y[train], (X[held], y[held]))
