"""Chapter 8: ensembles."""

from .adaboost import AdaBoost
from .bagging import Bagging, RandomForest
from .diversity import Contingency, error_ambiguity, kappa_error
from .gradient_boosting import GradientBoosting
from .stacking import Stacking
from .voting import majority_vote, plurality_vote, soft_vote, vote_error

__all__ = [
    "AdaBoost", "Bagging", "Contingency", "GradientBoosting", "RandomForest", "Stacking",
    "error_ambiguity", "kappa_error", "majority_vote", "plurality_vote", "soft_vote", "vote_error",
]  # fmt: skip
