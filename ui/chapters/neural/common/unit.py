"""A neuron's arithmetic, in plain text and in TeX."""

from algorithms.core.base import Array
from algorithms.neural.by_hand import Neuron
from ui.kit import T, Text
from ui.kit.core.numbers import factor, num, tex_factor, tex_num

STEP_AT_ZERO = T("阶跃函数 sgn(0) = 1", "the step function has sgn(0) = 1")


def products(neuron: Neuron, x: Array) -> str:
    """w₁x₁ + w₂x₂, with the numbers in it."""
    return " + ".join(f"{factor(w)}×{factor(value)}" for w, value in zip(neuron.w, x))


def arithmetic(neuron: Neuron, x: Array) -> str:
    return f"{products(neuron, x)} − {factor(neuron.theta)} = {num(float(neuron.net(x)))}"


def tex_products(w: Array, x: Array) -> str:
    return " + ".join(rf"{tex_factor(a)}\times {tex_factor(b)}" for a, b in zip(w, x))


def tex_net(neuron: Neuron, x: Array) -> str:
    return f"{tex_products(neuron.w, x)} - {tex_factor(neuron.theta)} = {tex_num(float(neuron.net(x)))}"


ACTIVATIONS: dict[str, Text] = {"sigmoid": "Sigmoid", "tanh": "tanh", "relu": "ReLU", "linear": T("线性", "Linear")}
TEX_FUNCTIONS = {
    "sigmoid": r"\frac{1}{1 + e^{-z}}",
    "tanh": r"\frac{e^z - e^{-z}}{e^z + e^{-z}}",
    "relu": r"\max(0, z)",
    "linear": "z",
    "softmax": r"\frac{e^{z_j}}{\sum_k e^{z_k}}",
}
TEX_SLOPES = {"sigmoid": "y(1 - y)", "tanh": "1 - y^2", "relu": r"\mathbb I(z > 0)", "linear": "1"}
