"""Chapter 14: probabilistic graphical models."""

from .fields import MarkovField
from .hmm import HMM, baum_welch
from .sampling import Peaks, gibbs_sampling, metropolis_hastings

__all__ = ["HMM", "MarkovField", "Peaks", "baum_welch", "gibbs_sampling", "metropolis_hastings"]
