"""Kernel machines on a lab's points: the split, the fits and the boundary."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.core.base import Array
from algorithms.core.kernels import Kernel
from algorithms.svm.machines import SVC
from ui.kit import Cost, Figure, Points, Text, affordable, cached, progress
from ui.kit.data.validation import Split, split_by
from ui.kit.draw.marks import contour, plane, regions, scatter_split, shade
from ui.kit.draw.theme import MUTED

from ..common.kernel_choice import arguments, span
from ..common.parts import rings, warn_if_unfinished


@dataclass(frozen=True)
class Fit:
    model: SVC
    right: int
    validated: int  # Validation rows that it gets right.

    @property
    def alpha(self) -> Array:
        """Of many classes, each sample's largest α in any pair."""
        return np.atleast_2d(self.model.alpha_).max(axis=0)


def unsplit(data: Points) -> Split[Points]:
    return split_by(data, np.zeros(len(data), dtype=bool))


def solvable(data: Points, kernels: Sequence[Kernel], C: float) -> Points:
    """The rows that there is time for. Where a kernel cannot part the classes, SMO slows down with C and the degree."""
    slowness = sum(
        1
        + max(np.log10(C), 0) * (kernel.name in ("linear", "poly"))
        + max(kernel.degree - 5, 0) * (kernel.name == "poly")
        for kernel in kernels
    )
    return affordable(data, Cost(row=0.2, per_class=0.15) * slowness)


def fitted(rows: Split[Points], kernel: Kernel, C: float) -> Fit:
    fit = _fit(rows, kernel, C)
    warn_if_unfinished(fit.model)
    return fit


@cached
def _fit(rows: Split[Points], kernel: Kernel, C: float) -> Fit:
    model = SVC(C=C, **arguments(kernel)).fit(rows.train.X, rows.train.y)
    right, validated = (int((model.predict(part.X) == part.y).sum()) for part in (rows.train, rows.validation))
    return Fit(model, right, validated)


@cached
def accuracies(rows: Split[Points], kernel: Kernel, sigmas: Array, penalties: Array) -> tuple[Array, int]:
    """Validation accuracy with a row per C and a column per σ, and how many of the fits did not converge."""
    table, unfinished = np.zeros((len(penalties), len(sigmas))), 0
    for done, (i, j) in enumerate(np.ndindex(table.shape)):
        progress(done / table.size)
        model = SVC(kernel.name, penalties.item(i), sigmas.item(j)).fit(rows.train.X, rows.train.y)
        table[i, j] = np.mean(model.predict(rows.validation.X) == rows.validation.y)
        unfinished += not model.converged_
    return table, unfinished


@cached
def _on_mesh(rows: Split[Points], kernel: Kernel, C: float, size: int) -> Array:
    model, mesh = _fit(rows, kernel, C).model, rows.everyone.mesh(size)
    return model.decision_function(mesh).clip(-1e4, 1e4) if len(model.classes_) == 2 else model.predict(mesh)


def boundary_figure(rows: Split[Points], kernel: Kernel, C: float, title: Text, *, small: bool = False) -> Figure:
    data, fit = rows.everyone, fitted(rows, kernel, C)
    figure = plane(data, title)
    if len(fit.model.classes_) > 2:
        regions(figure, data, _on_mesh(rows, kernel, C, 100 if small else 160))
    else:
        narrow = kernel.is_radial and kernel.sigma < span(data, 0) / 30
        values = _on_mesh(rows, kernel, C, 150 if narrow and not small else 60 if small else 90)
        shade(figure, replace(data, styles=tuple(data.styles[k] for k in fit.model.classes_)), values, -2, 2)
        contour(figure, data, values, 0, "f = 0")
        if not small:
            contour(figure, data, values, (-1, 1), "f = ±1", MUTED, 1, "dash")
    rings(figure, rows.train, fit.alpha, zoom=0.55 if small else 0.9)
    return scatter_split(figure, rows.train, rows.validation, 5 if small else 0)
