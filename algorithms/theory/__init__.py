"""Chapter 12: computational learning theory."""

from .bounds import finite_gap, sample_complexity, sauer_bound, vc_gap
from .shattering import dichotomies, rademacher_complexity

__all__ = ["dichotomies", "finite_gap", "rademacher_complexity", "sample_complexity", "sauer_bound", "vc_gap"]
