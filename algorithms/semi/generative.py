"""A Gaussian for each class, fitted to labelled and unlabelled rows by EM (section 13.2)."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..core.base import Array, as_count
from ..core.gaussians import Gaussians, fit_gaussians
from ..core.log_space import normalise
from .staged import NO_LABEL, Stage, Staged

SETTLED = 1e-5  # The rise of the log likelihood, per row, below which EM stops.


class Normals(NamedTuple):
    gaussians: Gaussians

    @classmethod
    def fitted(cls, X: Array, shares: Array) -> "Normals":
        """Eq. 13.6–13.8. A few rows say little of the spread, so from n rows no variance is under 1/n of the columns'."""
        return cls(fit_gaussians(X, shares, 1 / shares.sum()))

    def scores(self, X: Array) -> Array:
        return self.gaussians.log_joint(X)


def memberships(labels: Array, count: int) -> Array:
    """(classes, rows): 1 for a row's class. A row with no label is all 0."""
    return 1.0 * (labels == np.arange(count)[:, None])


class GenerativeMixture(Staged):
    """Each stage is a round of EM, and its `value` the log likelihood of eq. 13.4."""

    def __init__(self, max_iter: int = 60) -> None:
        self.max_iter = max_iter

    def _stages(self, X: Array, y: Array, others: Array) -> Iterator[Stage]:
        rows, labels, before = np.vstack([X, others]), np.full(len(others), NO_LABEL), -np.inf
        shares = memberships(np.append(y, labels), len(self.classes_))
        for _ in range(as_count("max_iter", self.max_iter) + 1):
            model = Normals.fitted(rows, shares)
            known, unknown = np.split(model.scores(rows), [len(X)], axis=1)
            likelihood = float(known[y, np.arange(len(y))].sum() + np.logaddexp.reduce(unknown).sum())
            yield Stage(model, labels if before == -np.inf else unknown.argmax(axis=0), likelihood)
            if likelihood - before < SETTLED * len(rows):
                return
            shares[:, len(X) :], before = normalise(unknown), likelihood  # 13.5
