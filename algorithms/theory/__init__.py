"""Chapter 12: computational learning theory."""

from .bounds import sample_complexity, sauer_bound, vc_gap
from .shattering import dichotomies, rademacher_complexity

__all__ = ["dichotomies", "rademacher_complexity", "sample_complexity", "sauer_bound", "vc_gap"]
