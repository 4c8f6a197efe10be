"""Chapter 13: semi-supervised learning."""

from .constrained import ConstrainedKMeans, SeededKMeans
from .generative import GenerativeMixture
from .propagation import affinity, propagate
from .pseudo_labels import CoTraining, SelfTraining
from .tsvm import TSVM

__all__ = [
    "TSVM",
    "CoTraining",
    "ConstrainedKMeans",
    "GenerativeMixture",
    "SeededKMeans",
    "SelfTraining",
    "affinity",
    "propagate",
]
