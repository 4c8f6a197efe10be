"""The book's algorithms in NumPy. The public API is the names below, and those that each chapter exports."""

from .bayes.naive import NaiveBayes
from .clustering import AGNES, DBSCAN, GaussianMixture, KMeans
from .core.base import AlgorithmError
from .evaluation.metrics import roc_auc
from .intro.hypotheses import version_space
from .linear.lda import LDA
from .linear.logistic import LogisticRegression
from .linear.regression import LinearRegression
from .ensembles import AdaBoost, Bagging, GradientBoosting, RandomForest
from .trees import RegressionTree
from .moved import keep_old_names
from .neural.mlp import MLP
from .neural.perceptron import Perceptron
from .svm.machines import SVC, SVR
from .trees.tree import DecisionTree

__all__ = [
    "AdaBoost",
    "Bagging",
    "GradientBoosting",
    "RandomForest",
    "RegressionTree",
    "AGNES",
    "DBSCAN",
    "LDA",
    "MLP",
    "SVC",
    "SVR",
    "AlgorithmError",
    "DecisionTree",
    "GaussianMixture",
    "KMeans",
    "LinearRegression",
    "LogisticRegression",
    "NaiveBayes",
    "Perceptron",
    "roc_auc",
    "version_space",
]

keep_old_names(__name__)
