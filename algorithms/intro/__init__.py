"""Chapter 1: hypotheses and inductive bias."""

from .hypotheses import VersionSpace, version_space
from .inductive_bias import nearest, shortest, smoothest

__all__ = ["VersionSpace", "nearest", "shortest", "smoothest", "version_space"]
