"""What the classifiers that learn from unlabelled rows share."""

from collections.abc import Iterator
from typing import Any, NamedTuple, Self

from numpy.typing import ArrayLike

from ..core.base import Array, as_matrix, encode_classes
from ..core.estimator import Estimator

NO_LABEL = -1


class Stage(NamedTuple):
    model: Any  # Its `scores(X)`, by class and row, is largest for the class that it predicts.
    labels: Array  # The pseudo-label of each unlabelled row, as a class's index, or `NO_LABEL`.
    value: float = 0  # What the method watches: the log likelihood, or Cᵤ.


class Staged(Estimator):
    """`fit` takes the book's Dₗ as `X` and `y`, and Dᵤ as `unlabelled`.

    After it: `classes_`, `transduction_` (the classes of Dᵤ), and `stages_`, of which the first has seen only Dₗ.
    """

    def fit(self, X: ArrayLike, y: ArrayLike, unlabelled: ArrayLike | None = None) -> Self:
        X, (self.classes_, codes) = as_matrix(X), encode_classes(y)
        others = X[:0] if unlabelled is None else as_matrix(unlabelled, X.shape[1])
        self.stages_ = list(self._stages(X, codes, others))
        self.transduction_ = self.predict(others)
        return self

    def predict(self, X: ArrayLike, stage: int = -1) -> Array:
        return self.classes_[self.stages_[stage].model.scores(as_matrix(X)).argmax(axis=0)]

    def _stages(self, X: Array, y: Array, others: Array) -> Iterator[Stage]:
        raise NotImplementedError
