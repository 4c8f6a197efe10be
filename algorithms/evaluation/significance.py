"""Is one learner really better than another? (Section 2.4.)"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import AlgorithmError, Array, as_matrix
from .distributions import chi2_tail, critical_value, f_tail, range_tail, t_tail


class TooFewResultsError(AlgorithmError):
    def __init__(self) -> None:
        super().__init__("a test needs at least two learners and two results of each")


@dataclass(frozen=True)
class Verdict:
    """The statistic and the p-value are NaN when the learners never differ."""

    statistic: float
    critical: float
    p_value: float

    @property
    def significant(self) -> bool:
        return self.statistic > self.critical


def _verdict(statistic: float, tail: Callable[[float], float], alpha: float) -> Verdict:
    return Verdict(statistic, critical_value(tail, alpha), math.nan if math.isnan(statistic) else tail(statistic))


@dataclass(frozen=True)
class PairedT:
    differences: Array
    mean: float
    deviation: float
    verdict: Verdict


def paired_t_test(errors_a: ArrayLike, errors_b: ArrayLike, alpha: float = 0.05) -> PairedT:
    """Two-sided, on the errors of two learners over the same k folds."""
    errors = as_matrix([errors_a, errors_b])  # type: ignore[arg-type]
    differences, k = errors[0] - errors[1], errors.shape[1]
    if k < 2:
        raise TooFewResultsError
    rounding = 1e-12 * np.abs(errors).max()
    mu, sigma = (float(v) if abs(v) > rounding else 0.0 for v in (differences.mean(), differences.std(ddof=1)))
    tau = abs(math.sqrt(k) * mu / sigma) if sigma else math.inf if mu else math.nan  # 2.31
    return PairedT(differences, mu, sigma, _verdict(tau, lambda t: t_tail(t, k - 1), alpha))


def mcnemar(e01: float, e10: float, alpha: float = 0.05) -> Verdict:
    """From the numbers of samples that only the one, and only the other, gets right."""
    tau = (abs(e01 - e10) - 1) ** 2 / (e01 + e10) if e01 + e10 else math.nan  # 2.33
    return _verdict(tau, chi2_tail, alpha)


@dataclass(frozen=True)
class Friedman:
    ranks: Array
    mean_ranks: Array
    chi2: float
    verdict: Verdict  # Of τF.
    q: float
    critical_difference: float

    def different_pairs(self) -> list[tuple[int, int]]:
        """(better, worse) for each pair that Nemenyi's test tells apart."""
        gaps = self.mean_ranks - self.mean_ranks[:, None]
        return [(i, j) for i, j in np.argwhere(gaps > self.critical_difference).tolist()]


def friedman(errors: ArrayLike, alpha: float = 0.05) -> Friedman:
    """Rows are data sets, columns are learners, and lower is better. As in the book, ties get no correction."""
    table = as_matrix(errors)
    N, k = table.shape
    if min(N, k) < 2:
        raise TooFewResultsError
    others, own = table[:, None, :], table[:, :, None]
    ranks = (others < own).sum(axis=2) + ((others == own).sum(axis=2) + 1) / 2
    r = ranks.mean(axis=0)
    chi2 = max(float(12 * N / (k * (k + 1)) * (r @ r - k * (k + 1) ** 2 / 4)), 0.0)  # 2.34
    room = N * (k - 1) - chi2
    tau_f = (N - 1) * chi2 / room if room > 1e-9 else math.inf  # 2.35
    q = critical_value(lambda q: range_tail(q, k), alpha) / math.sqrt(2)
    cd = q * math.sqrt(k * (k + 1) / (6 * N))  # 2.36
    return Friedman(ranks, r, chi2, _verdict(tau_f, lambda f: f_tail(f, k - 1, (k - 1) * (N - 1)), alpha), q, cd)
