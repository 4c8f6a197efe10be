"""Chapter 7: Bayes classifiers."""

from .em import coin_mixture, gaussian_mixture
from .gaussian import GaussianBayes
from .likelihood import fit_normal
from .naive import NaiveBayes
from .risk import TwoNormals
from .semi_naive import AODE, SPODE, TAN

__all__ = [
    "AODE",
    "SPODE",
    "TAN",
    "GaussianBayes",
    "NaiveBayes",
    "TwoNormals",
    "coin_mixture",
    "fit_normal",
    "gaussian_mixture",
]
