"""SMO on many small problems at once. Thirty classes make 435 pairs, and one by one they spend their time in Python."""

from typing import NamedTuple

import numpy as np

from ..core.base import Array

POLISH_EVERY, MOST_STEPS = 8, 1000


class Solutions(NamedTuple):
    """A row for each problem. One that has not `converged` is left to `SMO`."""

    u: Array
    intercepts: Array
    iterations: Array
    converged: Array


def solve_side_by_side(K: Array, rows: Array, y: Array, C: float, tol: float = 1e-6) -> Solutions:
    """The steps of `SMO.updates`. Each problem takes its `rows` of the kernel matrix; a y of 0 pads a short one."""
    u, gradient, iterations = np.zeros(y.shape), y.astype(float), np.zeros(len(y), dtype=int)
    lower, upper = C * np.minimum(gradient, 0), C * np.maximum(gradient, 0)
    diagonal, scale = K.diagonal()[rows], np.abs(K.diagonal()).max() or 1.0
    going = np.arange(len(y))
    for done in range(MOST_STEPS):
        if done and not done % POLISH_EVERY:
            parts = rows[going], u[going], gradient[going], lower[going], upper[going]
            u[going], gradient[going] = _polished(K, *parts, scale)
        rising = np.where(u[going] < upper[going], gradient[going], -np.inf)
        violation = (rising.max(axis=1, keepdims=True) - gradient[going]) * (u[going] > lower[going])
        unsolved = violation.max(axis=1) >= tol
        going, violation, i = going[unsolved], violation[unsolved], rising.argmax(axis=1)[unsolved]
        if not len(going):
            break
        own, each = rows[going], np.arange(len(going))
        row_i = K.take(own[each, i, None] * len(K) + own)
        curvature = np.maximum(diagonal[going] + (diagonal[going, i, None] - 2 * row_i), 1e-15 * scale)
        j = (violation * np.abs(violation) / curvature).argmax(axis=1)

        room_i, room_j = upper[going, i] - u[going, i], u[going, j] - lower[going, j]
        step = np.minimum(violation[each, j] / curvature[each, j], np.minimum(room_i, room_j))
        u[going, i] = np.where(step == room_i, upper[going, i], u[going, i] + step)
        u[going, j] = np.where(step == room_j, lower[going, j], u[going, j] - step)
        gradient[going] -= step[:, None] * (row_i - K.take(own[each, j, None] * len(K) + own))
        iterations[going] += 1
    converged = 1e-16 * scale * np.abs(u).sum(axis=1) < tol  # Or the KKT test compared rounding errors.
    converged[going] = False
    return Solutions(u, _intercepts(gradient, u < upper, u > lower), iterations, converged)


def _polished(
    K: Array, rows: Array, u: Array, gradient: Array, lower: Array, upper: Array, scale: float
) -> tuple[Array, Array]:
    """One of `SMO._polish`'s Newton steps for each problem: u and the gradient after it."""
    free = (u > lower) & (u < upper)
    n, each = max(int(free.sum(axis=1).max()), 1), np.arange(len(u))[:, None]
    at = each, np.argsort(~free, axis=1, kind="stable")[:, :n]  # The free multipliers, and then some that stay.
    free, slopes = free[at], gradient[at] * free[at]
    columns = K.take(rows[at][..., None] * len(K) + rows[:, None])
    system = np.zeros((len(u), n + 1, n + 1))
    system[:, :n, :n] = np.take_along_axis(columns, at[1][:, None], 2) * (free[:, None] & free[..., None]) / scale
    system[:, n, :n] = system[:, :n, n] = free
    system[:, range(n + 1), range(n + 1)] += np.column_stack([np.where(free, 1e-11, 1), ~free.any(axis=1)])
    direction = np.linalg.solve(system, np.pad(slopes, [(0, 0), (0, 1)])[..., None])[:, :n, 0] * free / scale
    direction -= free * direction.sum(axis=1, keepdims=True) / np.maximum(free.sum(axis=1, keepdims=True), 1)

    wall = np.where(direction > 0, upper[at], lower[at])
    room = np.divide(wall - u[at], direction, out=np.full(wall.shape, np.inf), where=direction != 0)
    length = room.min(axis=1, keepdims=True).clip(max=1) * ((slopes * direction).sum(axis=1, keepdims=True) > 0)
    moved = np.where(room == length, wall, u[at] + length * direction).clip(lower[at], upper[at])
    gradient -= ((moved - u[at])[:, None] @ columns)[:, 0]
    u[at] = moved
    return u, gradient


def _intercepts(gradient: Array, can_rise: Array, can_fall: Array) -> Array:
    """As `SMO.intercept`."""
    free = can_rise & can_fall
    ends = gradient.max(axis=1, where=can_rise, initial=-np.inf) + gradient.min(axis=1, where=can_fall, initial=np.inf)
    return np.where(free.any(axis=1), (gradient * free).sum(axis=1) / np.maximum(free.sum(axis=1), 1), ends / 2)
