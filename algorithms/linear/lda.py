"""Linear discriminant analysis (section 3.4)."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ..core.base import Array, as_matrix, encode_classes, one_per_row
from ..core.estimator import Estimator
from ..core.whitening import whiten

LEAST_SPREAD = 1e-12  # As a share of the total scatter along a direction.


class LDA(Estimator):
    """Projects N classes on at most N − 1 directions, and predicts as Gaussians with one covariance would.

    After `fit`: `means_`, `priors_`, `within_` (Sw), `between_` (Sb of 3.43), `singular_`, the directions as the
    columns of `scalings_`, their `eigenvalues_`, and `coef_`, `intercept_` of the decision function.
    Directions in which no sample varies are left out. One in which only the classes differ has eigenvalue ∞.
    """

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        X = as_matrix(X)
        self.classes_, codes = encode_classes(one_per_row(y, X))
        white = whiten(X)
        X, (m, d), count = white.centred, white.centred.shape, len(self.classes_)
        members = (codes == np.arange(count)[:, None]).astype(float)
        sizes = members.sum(axis=1)
        means = members @ X / sizes[:, None]
        deviations = X.T - means.T @ members
        weighted = np.sqrt(sizes)[:, None] * means
        self._mean, self.means_, self.priors_ = white.mean, white.mean + means, sizes / m
        # Of a wide table, the scatter matrices are far larger than their factors, and so wait until they are read.
        self._wide, self._weighted = d > m, weighted
        self._within = deviations if self._wide else deviations @ deviations.T

        # Sb·w = λ·Sw·w (3.45) has the same solutions as Sb·w = ρ·St·w, which needs no inverse of Sw.
        _, singular, vectors = np.linalg.svd(weighted @ white.basis, full_matrices=False)
        kept = np.flatnonzero(singular[: count - 1] > 1e-9)
        W = white.basis @ vectors[kept].T
        W *= np.where((means[-1] - means[0]) @ W < 0, -1, 1)
        spread = np.square(W.T @ deviations).sum(axis=1)
        flat, spread = spread < LEAST_SPREAD, np.maximum(spread, LEAST_SPREAD)
        self.eigenvalues_ = np.where(flat, np.inf, singular[kept] ** 2 / spread)
        self.singular_ = bool(flat.any() or white.basis.shape[1] < d)
        self.scalings_ = W * np.sqrt(m / spread)  # Each class gets a variance of 1.

        centres = means @ self.scalings_
        self.coef_ = centres @ self.scalings_.T
        self._offset = np.log(self.priors_) - (centres**2).sum(axis=1) / 2
        if count == 2:
            self.coef_, self._offset = self.coef_[1] - self.coef_[0], self._offset[1] - self._offset[0]
        self.intercept_ = self._offset - self.coef_ @ self._mean
        return self

    @property
    def within_(self) -> Array:
        return self._within @ self._within.T if self._wide else self._within  # 3.33, 3.41

    @property
    def between_(self) -> Array:
        return self._weighted.T @ self._weighted  # 3.43

    def _centred(self, X: ArrayLike) -> Array:
        return np.subtract(as_matrix(X, len(self._mean)).T, self._mean[:, None], order="C")

    def transform(self, X: ArrayLike) -> Array:
        return self._centred(X).T @ self.scalings_

    def decision_function(self, X: ArrayLike) -> Array:
        """The log odds of the second class; for more classes, each one's log posterior up to a constant."""
        return (self.coef_ @ self._centred(X)).T + self._offset

    def predict_proba(self, X: ArrayLike) -> Array:
        z = self.decision_function(X)
        z = np.array([-z / 2, z / 2]) if z.ndim == 1 else z.T
        odds = np.exp(z - z.max(axis=0))
        return (odds / odds.sum(axis=0)).T

    def predict(self, X: ArrayLike) -> Array:
        z = self.decision_function(X)
        return self.classes_[(z > 0).astype(int) if z.ndim == 1 else z.argmax(axis=1)]


def fisher_ratio(X: Array, y: Array, W: Array) -> Array:
    """J (3.32) of classes 0 and 1 along each column of W: ∞ if neither class spreads, 0 if nothing does."""
    shadows = (X - X.mean(axis=0)) @ W
    first, second = shadows[y == 0], shadows[y == 1]
    between = (first.mean(axis=0) - second.mean(axis=0)) ** 2
    within = len(first) * first.var(axis=0) + len(second) * second.var(axis=0)
    rounding = 1e-24 * len(X) * (np.ptp(X, axis=0) @ np.abs(W)) ** 2
    flat = within <= rounding
    return np.where(flat, np.where(between > rounding, np.inf, 0), between / np.where(flat, 1, within))
