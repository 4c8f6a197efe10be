"""The learners of chapter 4."""

from algorithms.trees.tree import DecisionTree
from ui.kit.core.text import T
from ui.kit.learners.base import Learner

LEARNERS = [
    Learner("tree", T("决策树", "Decision tree"), lambda: DecisionTree(min_weight=1), mixed=True),
    Learner("c45-tree", T("C4.5 决策树", "C4.5 tree"), lambda: DecisionTree("gain_ratio", min_weight=1), mixed=True),
    Learner("stump", T("决策树桩", "Decision stump"), lambda: DecisionTree(max_depth=1), mixed=True),
]
