"""One neuron with two inputs, and its arithmetic in plain text."""

from dataclasses import dataclass

from algorithms.core.base import Array
from algorithms.linear.logistic import sigmoid
from algorithms.neural.perceptron import net_input, unit_step
from ui.kit import T
from ui.kit.core.numbers import factor, num

STEP_AT_ZERO = T("阶跃函数 sgn(0) = 1", "the step function has sgn(0) = 1")


@dataclass(frozen=True)
class Neuron:
    """`weights` are (w₁, w₂, θ). A `smooth` neuron has the sigmoid for its activation, and any other the step."""

    weights: Array
    smooth: bool = False

    @property
    def w(self) -> Array:
        return self.weights[:-1]

    @property
    def theta(self) -> float:
        return float(self.weights[-1])

    @property
    def activation(self) -> str:
        return "sigmoid" if self.smooth else "sgn"

    def net(self, X: Array) -> Array:
        return net_input(X, self.w, self.theta)

    def fires(self, X: Array) -> Array:
        return unit_step(self.net(X))

    def output(self, X: Array) -> Array:
        return sigmoid(self.net(X)) if self.smooth else self.fires(X)

    def products(self, x: Array) -> str:
        """w₁x₁ + w₂x₂, with the numbers in it."""
        return " + ".join(f"{factor(w)}×{factor(value)}" for w, value in zip(self.w, x))

    def arithmetic(self, x: Array) -> str:
        return f"{self.products(x)} − {factor(self.theta)} = {num(float(self.net(x)))}"
