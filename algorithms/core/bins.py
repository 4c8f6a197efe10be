"""Cutting a continuous attribute into bins."""

import numpy as np

from .base import Array


def quantile_cuts(x: Array, bins: int) -> Array:
    """The upper ends of all but the last of bins that hold about equally many values. Ties make fewer bins.

    A bin includes its upper end, so `np.searchsorted(cuts, x)` numbers them. The last is never empty.
    """
    if not len(x) or not np.ptp(x):
        return np.empty(0)
    return np.unique(np.minimum(np.quantile(x, np.arange(1, bins) / bins), x[x < x.max()].max()))
