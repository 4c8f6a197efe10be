"""One step of standard BP on a network with one hidden layer, in the notation of figure 5.7."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array
from ..linear.logistic import sigmoid


class Weights(NamedTuple):
    """v (d, q) and γ (q,) feed the hidden layer; w (q, l) and θ (l,) feed the output layer.

    γ and θ are the weights of a `dummy` input: −1 makes them thresholds, +1 biases, and 0 leaves them out.
    """

    v: Array
    gamma: Array
    w: Array
    theta: Array
    dummy: int = -1


class Forward(NamedTuple):
    alpha: Array
    b: Array
    beta: Array
    y_hat: Array
    error: float


class BPStep(NamedTuple):
    x: Array
    y: Array
    rate: float
    old: Weights
    before: Forward
    g: Array
    e: Array
    delta: Weights
    new: Weights
    after: Forward


def forward(net: Weights, x: Array, y: Array) -> Forward:
    alpha = x @ net.v
    b = sigmoid(alpha + net.dummy * net.gamma)
    beta = b @ net.w
    y_hat = sigmoid(beta + net.dummy * net.theta)  # 5.3
    return Forward(alpha, b, beta, y_hat, float(np.sum((y_hat - y) ** 2) / 2))  # 5.4


def bp_step(net: Weights, x: ArrayLike, y: ArrayLike, rate: float) -> BPStep:
    x, y = np.asarray(x, dtype=float), np.asarray(y, dtype=float)
    before = forward(net, x, y)
    b, y_hat = before.b, before.y_hat
    g = y_hat * (1 - y_hat) * (y - y_hat)  # 5.10
    e = b * (1 - b) * (net.w @ g)  # 5.15, with w as it was before the step
    delta = Weights(
        w=rate * np.outer(b, g),  # 5.11
        theta=rate * net.dummy * g,  # 5.12
        v=rate * np.outer(x, e),  # 5.13
        gamma=rate * net.dummy * e,  # 5.14
    )
    new = Weights(net.v + delta.v, net.gamma + delta.gamma, net.w + delta.w, net.theta + delta.theta, net.dummy)
    return BPStep(x, y, rate, net, before, g, e, delta, new, forward(new, x, y))
