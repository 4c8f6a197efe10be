"""Performance measures (section 2.3). A measure that comes to 0/0 is NaN: undefined, not zero."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array
from .ranking import Ranking


def mean_squared_error(y: ArrayLike, predicted: ArrayLike) -> float:
    return float(np.mean((np.asarray(predicted, dtype=float) - np.asarray(y)) ** 2))  # 2.2


def error_rate(y: ArrayLike, predicted: ArrayLike) -> float:
    return float(np.mean(np.asarray(predicted) != np.asarray(y)))  # 2.4


def accuracy(y: ArrayLike, predicted: ArrayLike) -> float:
    return float(np.mean(np.asarray(predicted) == np.asarray(y)))  # 2.5


def roc_auc(y: ArrayLike, scores: ArrayLike) -> float:
    """The area under the ROC curve. `y` is 0/1 or boolean."""
    return Ranking(y, scores).auc


def confusion_matrix(y: ArrayLike, predicted: ArrayLike, classes: ArrayLike | None = None) -> Array:
    """Counts by true class (rows) and predicted class (columns), in sorted order unless `classes` gives one."""
    y, predicted = np.asarray(y), np.asarray(predicted)
    order = np.union1d(y, predicted) if classes is None else np.asarray(classes)
    rows, columns = ((labels[:, None] == order).astype(float) for labels in (y, predicted))
    return (rows.T @ columns).astype(int)


def ratio(top: float, bottom: float) -> float:
    return top / bottom if bottom else math.nan


@dataclass(frozen=True)
class Confusion:
    """The four counts of table 2.1, and the measures made from them."""

    tp: float
    fn: float
    fp: float
    tn: float

    @classmethod
    def of(cls, y: ArrayLike, predicted: ArrayLike, positive: object = 1) -> "Confusion":
        matrix = confusion_matrix(np.asarray(y) == positive, np.asarray(predicted) == positive, [True, False])
        return cls(*matrix.ravel().tolist())

    @property
    def total(self) -> float:
        return self.tp + self.fn + self.fp + self.tn

    @property
    def error(self) -> float:
        return ratio(self.fn + self.fp, self.total)  # 2.4

    @property
    def accuracy(self) -> float:
        return ratio(self.tp + self.tn, self.total)  # 2.5

    @property
    def precision(self) -> float:
        return ratio(self.tp, self.tp + self.fp)  # 2.8

    @property
    def recall(self) -> float:
        """Also the true positive rate."""
        return ratio(self.tp, self.tp + self.fn)  # 2.9, 2.18

    @property
    def fpr(self) -> float:
        return ratio(self.fp, self.tn + self.fp)  # 2.19

    @property
    def f1(self) -> float:
        return self.f_beta(1)  # 2.10

    def f_beta(self, beta: float) -> float:
        """Equation 2.11 written in counts, which stays defined when only one of P and R is."""
        weighted = (1 + beta**2) * self.tp
        return ratio(weighted, weighted + beta**2 * self.fn + self.fp)


def one_against_rest(matrix: ArrayLike) -> list[Confusion]:
    """A k × k matrix as k two-class ones, each class in turn being the positive one."""
    counts = np.asarray(matrix)
    tp = np.diag(counts)
    fn, fp = counts.sum(axis=1) - tp, counts.sum(axis=0) - tp
    return [Confusion(*row) for row in np.column_stack([tp, fn, fp, counts.sum() - tp - fn - fp]).tolist()]


@dataclass(frozen=True)
class Macro:
    precision: float
    recall: float
    f1: float
    mean_f1: float  # What scikit-learn calls macro-F1.


def macro_average(parts: Sequence[Confusion]) -> Macro:
    P = sum(part.precision for part in parts) / len(parts)  # 2.12
    R = sum(part.recall for part in parts) / len(parts)  # 2.13
    return Macro(P, R, ratio(2 * P * R, P + R), sum(part.f1 for part in parts) / len(parts))  # 2.14


def micro_average(parts: Sequence[Confusion]) -> Confusion:
    """The mean counts, whose P, R and F1 are equations 2.15 to 2.17."""
    return Confusion(*np.mean([[part.tp, part.fn, part.fp, part.tn] for part in parts], axis=0).tolist())
