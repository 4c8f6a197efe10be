"""Samples in order of score: the ROC, P-R and cost curves (sections 2.3.2 to 2.3.4)."""

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import AlgorithmError, Array, ClassCountError, NotFiniteError, encode_classes


class ScoreCountError(AlgorithmError):
    def __init__(self, labels: int, scores: int) -> None:
        super().__init__(f"{labels} labels but {scores} scores")
        self.labels, self.scores = labels, scores


class Ranking:
    """What happens as the threshold comes down through the scores.

    A score at the threshold is positive, so tied samples move together. Entry 0 of `thresholds`, `tp`
    and `fp` is the start, where nothing is positive; then there is one entry for each distinct score.
    """

    def __init__(self, y: ArrayLike, scores: ArrayLike) -> None:
        if not np.size(y):
            raise ClassCountError(0)
        self.y = encode_classes(y, exactly_two=True)[1].astype(bool)
        self.scores = np.asarray(scores, dtype=float)
        if self.scores.shape != self.y.shape:
            raise ScoreCountError(self.y.size, self.scores.size)
        if not np.isfinite(self.scores).all():
            raise NotFiniteError
        self.order = np.argsort(-self.scores, kind="stable")
        ranked = self.scores[self.order]
        last_of_tie = np.flatnonzero(np.append(ranked[:-1] != ranked[1:], True))
        self.thresholds = np.append(np.inf, ranked[last_of_tie])
        self.tp = np.append(0, np.cumsum(self.y[self.order])[last_of_tie])
        self.fp = np.append(0, last_of_tie + 1) - self.tp
        self.positives, self.negatives = int(self.tp[-1]), int(self.fp[-1])
        self.tpr = self.tp / self.positives  # 2.18
        self.fpr = self.fp / self.negatives  # 2.19

    def position(self, threshold: float) -> int:
        """The entry that a threshold gives."""
        return int((self.thresholds[1:] >= threshold).sum())

    @property
    def precision(self) -> Array:
        """Equation 2.8 at each entry; undefined at the start."""
        return np.append(np.nan, self.tp[1:] / (self.tp + self.fp)[1:])

    @property
    def auc(self) -> float:
        x, y = self.fpr, self.tpr
        return float(np.sum((x[1:] - x[:-1]) * (y[:-1] + y[1:])) / 2)  # 2.20

    def pairs(self) -> tuple[int, int]:
        """How many (positive, negative) pairs are in the wrong order, and how many are tied."""
        new_positives = np.diff(self.tp)
        return int(new_positives @ self.fp[:-1]), int(new_positives @ np.diff(self.fp))

    @property
    def rank_loss(self) -> float:
        wrong, tied = self.pairs()
        return (wrong + tied / 2) / (self.positives * self.negatives)  # 2.21

    @property
    def break_even(self) -> float:
        """P = R when m⁺ samples are called positive. A tie across that place counts in proportion."""
        return float(np.interp(self.positives, self.tp + self.fp, self.tpr))

    def rises_above(self, other: "Ranking") -> bool:
        """Whether this ROC curve is anywhere higher than the other."""
        # Along FPR + TPR both curves are functions, even where they go straight up.
        along = np.union1d(self.fpr + self.tpr, other.fpr + other.tpr)
        own, others = (np.interp(along, curve.fpr + curve.tpr, curve.tpr) for curve in (self, other))
        return bool((own > others + 1e-12).any())

    def costs(self, p: float) -> Array:
        """Each entry's normalised cost at the probability cost `p`."""
        return (1 - self.tpr) * p + self.fpr * (1 - p)  # 2.25

    def hull(self) -> Array:
        """The entries on the ROC curve's convex hull: each is the cheapest for some costs."""
        x, y = self.fp.tolist(), self.tp.tolist()
        kept: list[int] = []
        for c in range(len(x)):
            while len(kept) > 1:
                a, b = kept[-2:]
                if (x[b] - x[a]) * (y[c] - y[a]) < (y[b] - y[a]) * (x[c] - x[a]):
                    break
                kept.pop()
            kept.append(c)
        return np.array(kept)

    def cost_curve(self) -> tuple[Array, Array]:
        """The corners of the lower envelope of all the cost lines (figure 2.5)."""
        hull = self.hull()
        x, y = self.fpr[hull], self.tpr[hull]
        p = np.diff(x) / (np.diff(x) + np.diff(y))  # Where neighbouring lines cross.
        return np.r_[0, p, 1], np.r_[0, (1 - y[1:]) * p + x[1:] * (1 - p), 0]

    @property
    def expected_cost(self) -> float:
        """The area under the cost curve."""
        p, cost = self.cost_curve()
        return float(np.diff(p) @ (cost[:-1] + cost[1:]) / 2)


def probability_cost(p: float, cost_fn: float, cost_fp: float) -> float:
    """P(+)cost, where `p` is the chance of a positive."""
    return p * cost_fn / (p * cost_fn + (1 - p) * cost_fp)  # 2.24
