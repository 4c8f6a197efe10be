"""Learners that all fit the training set and differ off it (section 1.4). `x` is sorted and distinct."""

from collections.abc import Callable
from itertools import product

import numpy as np

from ..core.base import Array


def smoothest(x: Array, y: Array, at: Array) -> Array:
    """The natural cubic spline, which bends least of all curves through the points."""
    h, slopes = np.diff(x), np.diff(y) / np.diff(x)
    bend = np.zeros(len(x))  # Second derivatives, zero at both ends.
    if len(x) > 2:
        system = np.diag(2 * (h[:-1] + h[1:])) + np.diag(h[1:-1], 1) + np.diag(h[1:-1], -1)
        bend[1:-1] = np.linalg.solve(system, 6 * np.diff(slopes))
    i, t = _interval(x, at)
    return shortest(x, y, at) - h[i] ** 2 / 6 * t * (1 - t) * ((2 - t) * bend[i] + (1 + t) * bend[i + 1])


def shortest(x: Array, y: Array, at: Array) -> Array:
    return np.interp(at, x, y)


def nearest(x: Array, y: Array, at: Array) -> Array:
    return y[np.searchsorted((x[:-1] + x[1:]) / 2, at)]


def ripples(x: Array, at: Array, heights: Array) -> Array:
    """A curve that is zero at every point, so adding it to a fit changes no training error.

    `heights[i, n]` is the size of the wave with n + 1 humps between points i and i + 1.
    """
    i, t = _interval(x, at)
    return (heights[i] * np.sin(np.pi * np.outer(t, 1 + np.arange(heights.shape[1])))).sum(axis=1)


def _interval(x: Array, at: Array) -> tuple[Array, Array]:
    """Between which points each place lies, and how far along."""
    i = np.clip(np.searchsorted(x, at) - 1, 0, len(x) - 2)
    return i, (at - x[i]) / (x[i + 1] - x[i])


def every_world(unseen: int) -> Array:
    """All 2ⁿ ways to label the samples outside the training set."""
    return np.array(list(product((0, 1), repeat=unseen)))


def off_training_errors(guess: Array, worlds: Array) -> Array:
    """Equation 1.1 in each world, with the unseen samples equally likely."""
    return (worlds != guess).mean(axis=1)


# Ways to continue a run of 0/1 labels by n more.
GUESSERS: dict[str, Callable[[Array, int], Array]] = {
    "majority": lambda seen, n: np.full(n, int(seen.mean() >= 0.5)),
    "repeat": lambda seen, n: np.resize(seen, n),
    "alternate": lambda seen, n: (seen[-1] + 1 + np.arange(n)) % 2,
    "minority": lambda seen, n: np.full(n, int(seen.mean() < 0.5)),
}
