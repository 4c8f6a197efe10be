"""Chapter 15: rule learning."""

from .covering import SequentialCovering
from .first_order import foil

__all__ = ["SequentialCovering", "foil"]
