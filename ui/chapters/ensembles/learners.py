"""The learners of chapter 8, with few enough members to be cross-validated while one waits."""

from algorithms.ensembles import AdaBoost, Bagging, GradientBoosting, RandomForest, Stacking
from algorithms.trees import DecisionTree
from ui.kit.core.text import T
from ui.kit.learners.base import Learner

LEARNERS = [
    Learner("adaboost", T("AdaBoost", "AdaBoost"), lambda: AdaBoost(20, max_depth=2), mixed=True),
    Learner("bagging", T("Bagging", "Bagging"), lambda: Bagging(lambda: DecisionTree(min_weight=1), 15), mixed=True),
    Learner("random-forest", T("随机森林", "Random forest"), lambda: RandomForest(30), mixed=True),
    Learner("stacking", T("Stacking", "Stacking"), lambda: Stacking(folds=3)),
    Learner(
        "gradient-boosting",
        T("梯度提升", "Gradient boosting"),
        lambda: GradientBoosting(30, 0.2),
        regression=True,
        mixed=True,
    ),
]
