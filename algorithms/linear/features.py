"""Features that let a linear model bend."""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array, as_matrix


def monomials(columns: int, degree: int) -> list[tuple[int, ...]]:
    """The columns multiplied in each polynomial feature: (0,), (1,), (0, 0), (0, 1), (1, 1), …"""
    if degree < 1:
        raise ValueError("degree must be at least 1")
    return [term for power in range(1, degree + 1) for term in combinations_with_replacement(range(columns), power)]


def polynomial_features(X: ArrayLike, degree: int) -> Array:
    """x₁, x₂, x₁², x₁x₂, x₂², … up to `degree`. There is no column of ones: models have their own b."""
    X = as_matrix(X)
    place = {term: i for i, term in enumerate(monomials(X.shape[1], degree))}
    features = np.empty((len(place), len(X)))
    with np.errstate(over="ignore", invalid="ignore"):
        for term, i in place.items():
            features[i] = X[:, term[-1]] * (features[place[term[:-1]]] if len(term) > 1 else 1)
    return as_matrix(features.T)
