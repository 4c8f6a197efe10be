"""Density contours of normal distributions in the plane."""

from collections.abc import Sequence

import numpy as np

from algorithms.core.gaussians import Gaussians

from ..core.plane import Points
from .figure import Figure
from .theme import color

_ANGLES = np.append(np.linspace(0, 2 * np.pi, 49), np.nan)
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_RINGS = np.vstack([_CIRCLE, 2 * _CIRCLE])


def ellipses(figure: Figure, data: Points, gaussians: Gaussians, styles: Sequence[int]) -> Figure:
    """The contours at one and two standard deviations."""
    for mean, root, style in zip(gaussians.means, np.linalg.cholesky(gaussians.covariances), styles):
        figure.line(*data.to_raw(mean + _RINGS @ root.T).T, color=color(style), width=1.6)
    return figure
