"""Decisions of least risk (section 7.1)."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array
from ..core.log_space import log, log_normal


def conditional_risk(loss: ArrayLike, posterior: ArrayLike) -> Array:
    """R(cᵢ | x) = Σⱼ λᵢⱼ P(cⱼ | x), where λᵢⱼ is the loss of calling a cⱼ sample cᵢ (7.1)."""
    return np.asarray(loss) @ np.asarray(posterior)


@dataclass(frozen=True)
class Rule:
    """A decision on a line: `choices[i]` holds between `cuts[i − 1]` and `cuts[i]`."""

    cuts: tuple[float, ...]
    choices: tuple[int, ...]


@dataclass(frozen=True)
class TwoNormals:
    """Two classes with normal densities over one attribute."""

    priors: Array
    means: Array
    deviations: Array

    def log_joint(self, x: ArrayLike) -> Array:
        """(2, points): ln P(c)p(x | c)."""
        return log(self.priors)[:, None] + log_normal(x, self.means[:, None], self.deviations[:, None] ** 2)

    def confusion(self, rule: Rule, decisions: int = 2) -> Array:
        """[i, j] is the probability that a sample is of class j and is called i."""
        shares = np.zeros((decisions, 2))
        for choice, ends in zip(rule.choices, pairwise((-math.inf, *rule.cuts, math.inf))):
            for j, (mean, deviation) in enumerate(zip(self.means, self.deviations)):
                low, high = (math.erfc((mean - end) / deviation / math.sqrt(2)) / 2 for end in ends)
                shares[choice, j] += self.priors[j] * (high - low)
        return shares

    def risk(self, loss: Array, rule: Rule) -> float:
        return float((loss * self.confusion(rule, len(loss))).sum())  # 7.2

    def bayes_rule(self, loss: Array) -> Rule:
        """h*(x), the class of least conditional risk everywhere (7.3). Further rows of `loss` are choices such as rejecting."""
        duels = {pair: self._better_of_two(loss[list(pair)]) for pair in combinations(range(len(loss)), 2)}
        cuts: list[float] = []
        choices: list[int] = []
        for start in (-math.inf, *sorted({cut for duel in duels.values() for cut in duel.cuts})):
            best = 0
            for rival in range(1, len(loss)):
                duel = duels[best, rival]
                best = rival if duel.choices[bisect_right(duel.cuts, start)] else best
            if choices[-1:] != [best]:
                cuts, choices = [*cuts, start], [*choices, best]
        return Rule(tuple(cuts[1:]), tuple(choices))

    def _better_of_two(self, loss: Array) -> Rule:
        # What calling a sample of each class 0 rather than 1 costs. Unless the signs differ, one choice always wins.
        regret = (loss[0] - loss[1]) * self.priors
        if regret[0] * regret[1] >= 0:
            return Rule((), (int(regret.sum() > 0),))
        # In t = (x − μ₀)/σ₀, the log ratio of the two weighted densities is at² + bt + c.
        gap, ratio = (self.means[1] - self.means[0]) / self.deviations[0], self.deviations[0] / self.deviations[1]
        a, b = (ratio**2 - 1) / 2, -gap * ratio**2
        c = (gap * ratio) ** 2 / 2 + math.log(-regret[0] / regret[1] / ratio)
        roots = []
        if (discriminant := b * b - 4 * a * c) > 0:
            q = -(b + math.copysign(math.sqrt(discriminant), b)) / 2
            roots = sorted([c / q, q / a] if a else [c / q])
        first = int((a or -b or c) * regret[0] > 0)
        cuts = tuple(float(self.means[0] + self.deviations[0] * t) for t in roots)
        return Rule(cuts, tuple((first + i) % 2 for i in range(len(cuts) + 1)))
