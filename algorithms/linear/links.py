"""Generalised linear models in the book's sense (3.14, 3.15): least squares on g(y)."""

from collections.abc import Callable
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import AlgorithmError, Array, as_matrix
from ..core.estimator import Estimator
from .logistic import sigmoid
from .regression import LinearRegression


class Link(NamedTuple):
    g: Callable[[Array], Array]
    inverse: Callable[[Array], Array]  # NaN where no y gives this z.


LINKS = {
    "log": Link(np.log, lambda z: np.exp(np.minimum(z, 300))),
    "identity": Link(np.asarray, np.asarray),
    "sqrt": Link(np.sqrt, lambda z: np.where(z >= 0, z**2, np.nan)),
    "reciprocal": Link(np.reciprocal, lambda z: 1 / np.where(z != 0, z, np.nan)),
    "logit": Link(lambda y: np.log(y / (1 - y)), sigmoid),
}


class LinkDomainError(AlgorithmError):
    def __init__(self, link: str, rows: Array) -> None:
        super().__init__(f"the {link} link is undefined for {len(rows)} value(s) of y")
        self.link, self.rows = link, rows


class LinkedRegression(Estimator):
    """y = g⁻¹(wᵀx + b), where `link` names g in `LINKS`. After `fit`: `coef_`, `intercept_`, `linear_`."""

    def __init__(self, link: str = "log") -> None:
        self.link = link

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        with np.errstate(all="ignore"):
            linked = LINKS[self.link].g(as_matrix(y)[:, 0])
        if not np.isfinite(linked).all():
            raise LinkDomainError(self.link, np.flatnonzero(~np.isfinite(linked)))
        self.linear_ = LinearRegression().fit(X, linked)
        self.coef_, self.intercept_ = self.linear_.coef_, self.linear_.intercept_
        return self

    def predict(self, X: ArrayLike) -> Array:
        return LINKS[self.link].inverse(self.linear_.predict(X))  # 3.15
