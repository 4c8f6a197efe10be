"""Chapter 15: rule learning."""

from .covering import SequentialCovering, likelihood_ratio
from .first_order import foil, foil_gain

__all__ = ["SequentialCovering", "foil", "foil_gain", "likelihood_ratio"]
