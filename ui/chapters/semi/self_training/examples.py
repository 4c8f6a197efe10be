"""Data on which the cluster assumption holds, and data on which it does not."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd

from algorithms.core.base import Array
from ui.kit import Example, T


def _bands(size: int, noise: float, seed: int) -> tuple[Array, Array]:
    """Two long clusters, out of step, so that a few labels suggest the wrong direction."""
    side = np.arange(size) % 2
    along, across = np.random.default_rng(seed).normal(size=(size, 2)).T
    X = np.column_stack([1.5 * along + 2 * (side - 0.5), 1.4 * (side - 0.5) + (0.05 + 0.5 * noise) * across])
    return X @ [[0.8, 0.6], [-0.6, 0.8]], side


def _crossed(size: int, noise: float, seed: int) -> tuple[Array, Array]:
    """The clusters lie left and right, and the classes above and below."""
    cluster, (x, y) = np.arange(size) % 2 - 0.5, np.random.default_rng(seed).normal(size=(size, 2)).T
    return np.column_stack([3 * cluster + (0.05 + 0.5 * noise) * x, y + cluster]), y + cluster > 0


def _table(make: Callable[..., tuple[Array, Array]], size: int, noise: float, seed: int) -> pd.DataFrame:
    X, side = make(size, noise, seed)
    return pd.DataFrame(X.round(3), columns=["x₁", "x₂"]).assign(类别=np.where(side, "正例", "反例"))


BANDS = Example("bands", T("一类一簇", "A cluster for each class"), partial(_table, _bands), size=160)
CROSSED = Example("crossed", T("簇与类别无关", "Clusters across the classes"), partial(_table, _crossed), size=160)
