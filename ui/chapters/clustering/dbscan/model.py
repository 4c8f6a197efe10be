"""A run of DBSCAN, and where its queue stands."""

from dataclasses import dataclass

import numpy as np

from algorithms.clustering import DBSCAN
from algorithms.clustering.dbscan import NOISE, k_distances
from algorithms.core.base import Array
from ui.kit import cached
from ui.kit.data.space import Space


@cached
def fit(data: Space, eps: float, min_pts: int, first: tuple[int, ...] = ()) -> DBSCAN:
    return DBSCAN(eps, min_pts, first).fit(data.X)


@cached
def reaches(data: Space, min_pts: int) -> Array:
    return k_distances(data.X, min(min_pts, len(data)))


@dataclass(frozen=True)
class Moment:
    """Step 0 finds the core objects. Step t takes the t-th row from the queue, and one more step ends the run."""

    model: DBSCAN
    step: int

    @property
    def finished(self) -> bool:
        return self.step > len(self.model.order_)

    @property
    def row(self) -> int | None:
        return None if self.finished or not self.step else int(self.model.order_[self.step - 1])

    @property
    def queue(self) -> Array:
        taken, waiting = np.split(self.model.order_, [self.step])
        return waiting[np.isin(self.model.reached_from_[waiting], taken)]

    @property
    def labels(self) -> Array:
        labels, reached = np.full(len(self.model.labels_), NOISE), self.model.order_[: self.step + len(self.queue)]
        labels[reached] = self.model.labels_[reached]
        return labels

    @property
    def core(self) -> Array:
        return self.model.counts_ >= self.model.min_pts

    def added_by(self, row: int) -> Array:
        return np.flatnonzero(self.model.reached_from_ == row)
