"""Chapter 4: decision trees."""

from .criteria import Split
from .tree import DecisionTree

__all__ = ["DecisionTree", "Split"]
