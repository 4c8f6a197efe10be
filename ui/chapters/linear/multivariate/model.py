"""A linear regression on encoded rows, with the quantities that its figures and working share."""

from dataclasses import dataclass

import numpy as np

from algorithms.core.base import Array
from algorithms.linear.regression import LinearRegression
from datasets.encoding import Encoder
from datasets.samples import Samples
from ui.kit import cached
from ui.kit.core.numbers import tidy

from ..common.line import weight_decimals


@dataclass(frozen=True)
class Regression:
    rows: Samples
    encoder: Encoder
    X: Array
    model: LinearRegression
    w: Array
    fitted: Array

    @property
    def singular(self) -> bool:
        return self.model.rank_ < self.X.shape[1]

    @property
    def mse(self) -> float:
        return float(np.mean(tidy(self.rows.y - self.fitted, np.ptp(self.rows.y)) ** 2))

    @property
    def b(self) -> float:
        return self._tidied(self.model.intercept_)

    @property
    def in_given_units(self) -> tuple[Array, float]:
        """w and b with the standardising undone."""
        w = self.w / self.encoder.scale
        return w, self._tidied(self.b - float(w @ self.encoder.center))

    @property
    def decimals(self) -> int:
        """For the weights in the given units."""
        reach = np.abs(self.X * self.encoder.scale + self.encoder.center).max(axis=0).sum()
        return weight_decimals(reach, self.rows.y)

    @property
    def design(self) -> Array:
        """The book's X, whose last column is ones."""
        return np.column_stack([self.X, np.ones(len(self.X))])

    @property
    def normal_equation(self) -> tuple[Array, Array]:
        """XᵀX and Xᵀy."""
        design = self.design
        lengths = np.linalg.norm(design, axis=0)
        gram, moments = design.T @ design, design.T @ self.rows.y
        return gram * (np.abs(gram) > 1e-12 * np.outer(lengths, lengths)), moments

    def _tidied(self, b: float) -> float:
        return float(tidy(b, 1e-4 * np.abs(self.rows.y).max()))


@cached
def regress(rows: Samples, one_hot: bool, l2: float) -> Regression:
    encoder, X = _encoded(rows, one_hot)
    model = LinearRegression(l2).fit(X, rows.y)
    w = np.where(np.abs(model.coef_) * np.ptp(X, axis=0) < 1e-12 * np.ptp(rows.y), 0, model.coef_)
    return Regression(rows, encoder, X, model, w, model.predict(X))


@cached
def _encoded(rows: Samples, one_hot: bool) -> tuple[Encoder, Array]:
    encoder = Encoder(rows, one_hot=one_hot)
    return encoder, encoder(rows.cells)
