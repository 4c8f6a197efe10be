"""The learners of chapter 10."""

from algorithms.reduction import KNN, PCA, Chained, KNNRegressor
from ui.kit.core.text import T
from ui.kit.learners.base import Learner

LEARNERS = [
    Learner("knn", T("k 近邻", "kNN"), KNN),
    Learner("pca-knn", T("PCA + k 近邻", "PCA + kNN"), lambda: Chained(lambda: PCA(0.95), KNN)),
    Learner("knn-regression", T("k 近邻回归", "kNN regression"), KNNRegressor, regression=True),
]
