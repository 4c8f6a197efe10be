"""The transductive support vector machine (section 13.3, figure 13.4)."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..core.base import Array, ClassCountError
from ..core.kernels import Kernel
from ..svm.smo import SMO
from .staged import NO_LABEL, Stage, Staged

FIRST_SHARE = 2.0**-10  # Cᵤ starts at this share of Cₗ.
MOST_STEPS, MOST_SWAPPINGS = 20_000, 50  # For one solution, and for one Cᵤ.


class Line(NamedTuple):
    w: Array
    b: float

    def f(self, X: Array) -> Array:
        return X @ self.w + self.b

    def scores(self, X: Array) -> Array:
        return np.outer([-1, 1], self.f(X))


def swappable(signs: Array, f: Array) -> Array:
    """Line 6, as rows (i, j): opposite labels, both with slack, and ξᵢ + ξⱼ > 2. The worst are paired first."""
    slack = np.maximum(1 - signs * f, 0)
    order = np.argsort(-slack, kind="stable")
    pairs = np.array([*zip(order[signs[order] > 0], order[signs[order] < 0])], dtype=int).reshape(-1, 2)
    return pairs[(slack[pairs].min(axis=1) > 0) & (slack[pairs].sum(axis=1) > 2 + 1e-4)]


def _solved(X: Array, signs: Array, C: Array, start: Array) -> tuple[Line, Array]:
    """Eq. 13.9 for fixed labels, from the signed multipliers `start`. It also returns those that it ends with."""
    middle = X.mean(axis=0)
    solver = SMO(X := X - middle, signs, signs, Kernel("linear"), C, 1e-5)
    solver.u, solver.gradient = start.copy(), signs - X @ (start @ X)
    solver.solve(MOST_STEPS)
    w = solver.u @ X
    return Line(w, solver.intercept - float(w @ middle)), solver.u


class TSVM(Staged):
    """Linear, for two classes. `C` is Cₗ. A stage is one solution, and its `value` is Cᵤ.

    All the pairs that qualify are swapped at once, since each of them lowers the objective. Swaps keep the number
    of positives, which the first SVM sets. With `balanced`, the labelled rows' share of positives sets it instead.
    """

    def __init__(self, C: float = 1, balanced: bool = False) -> None:
        self.C, self.balanced = C, balanced

    def _stages(self, X: Array, y: Array, others: Array) -> Iterator[Stage]:
        if len(self.classes_) != 2:
            raise ClassCountError(len(self.classes_))
        if not 0 < self.C < np.inf:
            raise ValueError("C must be positive and finite")
        line, u = _solved(X, 2.0 * y - 1, np.full(len(X), self.C), np.zeros(len(X)))  # Line 1
        yield Stage(line, np.full(len(others), NO_LABEL))
        f = line.f(others)
        positive = (-f).argsort().argsort() < round(y.mean() * len(f)) if self.balanced else f > 0  # Line 2
        rows, signs = np.vstack([X, others]), 2.0 * np.append(y, positive) - 1
        u, guesses = np.pad(u, (0, len(others))), signs[len(X) :]
        for C_u in self.C * np.geomspace(FIRST_SHARE, 1, 11):  # Doubling, line 11
            C = np.append(np.full(len(X), self.C), np.full(len(others), C_u))
            for _ in range(MOST_SWAPPINGS):
                line, u = _solved(rows, signs, C, u)
                yield Stage(line, 1 * (guesses > 0), float(C_u))
                if not len(pairs := swappable(guesses, line.f(others))):
                    break
                guesses[pairs] *= -1  # Lines 7–8
                u[len(X) + pairs] = u[
                    len(X) + pairs[:, ::-1]
                ]  # Each takes the other's multiplier, which fits its sign.
