"""Chapter 5: neural networks."""

from .backprop import Weights, bp_step
from .mlp import MLP, MLPRegressor
from .perceptron import Perceptron, net_input, radial, unit_step

__all__ = ["MLP", "MLPRegressor", "Perceptron", "Weights", "bp_step", "net_input", "radial", "unit_step"]
