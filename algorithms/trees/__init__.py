"""Chapter 4: decision trees."""

from .criteria import Split
from .tree import DecisionTree, RegressionTree

__all__ = ["DecisionTree", "RegressionTree", "Split"]
