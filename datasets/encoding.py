"""Turning mixed samples into numbers (section 3.2). Everything is learned from the training rows."""

import numpy as np

from .samples import Array, Samples


class Encoder:
    """Ordered and two-valued categories become 0, 1, 2…; others become one column per value.
    A column that is 1 for one value is named after it: 电梯=无.

    A missing number takes the training mean, and a missing category the commonest value.
    Standardising leaves one-hot columns as they are.
    """

    def __init__(self, train: Samples, *, one_hot: bool = True) -> None:
        self._fill = np.ascontiguousarray(train.cells.T).sum(axis=1) / max(len(train), 1)
        discrete = np.array([attribute.values is not None for attribute in train.attributes], dtype=bool)
        for j in np.flatnonzero(np.isnan(self._fill) | discrete).tolist():
            self._fill[j] = _typical(train.cells[:, j], discrete[j])
        self.names: list[str] = []
        sources: list[int] = []
        values: list[int] = []
        for j, attribute in enumerate(train.attributes):
            if one_hot and attribute.values and len(attribute.values) > 2 and not attribute.ordered:
                self.names += [f"{attribute.name}={value}" for value in attribute.values]
                sources += [j] * len(attribute.values)
                values += range(len(attribute.values))
            else:
                two = attribute.values and len(attribute.values) == 2
                self.names.append(f"{attribute.name}={(attribute.values or ())[1]}" if two else attribute.name)
                sources.append(j)
                values.append(-1)
        self.sources = np.array(sources, dtype=int)  # The attribute behind each column.
        self._values = np.array(values, dtype=int)
        self.center, self.scale = np.zeros(len(sources)), np.ones(len(sources))
        if train.standardise:
            plain = self._values < 0
            self.center[plain], self.scale[plain] = center_and_scale(self(train.cells)[:, plain])

    def __call__(self, cells: Array) -> Array:
        """`Samples.cells`, or new rows in that form, as a matrix of floats."""
        X = np.where(np.isnan(cells), self._fill, cells)[:, self.sources]
        return (np.where(self._values < 0, X, self._values == X) - self.center) / self.scale


def center_and_scale(X: Array) -> tuple[Array, Array]:
    """Each column's mean and standard deviation. A constant column keeps its scale."""
    return X.mean(axis=0), np.where(np.ptp(X, axis=0) > 0, X.std(axis=0), 1.0)


def _typical(column: Array, discrete: bool) -> float:
    known = column[~np.isnan(column)]
    if not len(known):
        return 0.0
    return float(np.bincount(known.astype(int)).argmax() if discrete else known.mean())
