"""Fitting any learner to any samples."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from algorithms.core.base import Array
from datasets.encoding import Encoder
from datasets.samples import Samples

from ..core.text import T


@dataclass(frozen=True)
class Learner:
    """`make` builds a fresh estimator. With `mixed` it takes categories and missing cells as they are."""

    id: str
    title: T
    make: Callable[[], Any]
    regression: bool = False
    mixed: bool = False

    @property
    def key(self) -> str:
        return self.id


@dataclass(frozen=True)
class Fitted:
    model: Any
    encoder: Encoder | None

    def inputs(self, rows: Samples) -> Array:
        return rows.X if self.encoder is None else self.encoder(rows.cells)

    def predict(self, rows: Samples) -> Array:
        """Class indices, or numbers."""
        return np.asarray(self.model.predict(self.inputs(rows)))

    def scores(self, rows: Samples) -> Array:
        """Of two classes: how strongly each row is taken for the positive one."""
        if hasattr(self.model, "predict_proba"):
            return self.model.predict_proba(self.inputs(rows))[:, -1]
        return self.model.decision_function(self.inputs(rows))


def fit(learner: Learner, train: Samples) -> Fitted:
    """Not cached and adds no note: call it in a `@cached` function, and `note_encoding` outside it."""
    fitted = Fitted(learner.make(), None if learner.mixed else Encoder(train))
    fitted.model.fit(fitted.inputs(train), train.y)
    return fitted
