"""A figure in three dimensions, which the user can turn. Places are rows of (x, y, z)."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np

from algorithms.core.base import Array

from ..core.text import Text, shortened
from .figure import Figure
from .theme import BLUE, GREEN, MUTED


class Scene(Figure):
    """It cannot be a panel, and takes no gestures."""

    def __init__(
        self,
        title: Text,
        names: Sequence[Text],
        *,
        box: Array | None = None,
        eye: Any = (-0.95, -1.85, 0.6),
        equal: bool = False,
        width: float = 1,
    ) -> None:
        """`box` has a row (low, high) for each axis. The scene is drawn as a cube, unless the scales are `equal`."""
        super().__init__(title, width=width)
        axes = {
            f"{axis}axis": dict(title=dict(text=shortened(name, 10)), nticks=5, range=None if box is None else box[i])
            for i, (axis, name) in enumerate(zip("xyz", names))
        }
        camera = dict(eye=_xyz(eye), center=_xyz((0, 0, -0.12)))
        scene = dict(aspectmode="data" if equal else "cube", camera=camera, **axes)
        self.axes(scene=scene, margin=dict(l=0, r=0, b=0))

    def dots(self, at: Array, name: Text = "", color: Any = BLUE, symbol: str = "circle", **trace: Any) -> Self:
        look = dict(color=color, symbol=symbol, size=3.5 if len(at) <= 200 else 2.5) | trace.pop("marker", {})
        return self.add("scatter3d", **_xyz(at.T), mode="markers", marker=look, name=name, **trace)

    def path(self, at: Array, name: Text = "", color: str = MUTED, width: float = 3) -> Self:
        """NaN breaks the line."""
        look = dict(color=color, width=width)
        return self.add("scatter3d", **_xyz(at.T), mode="lines", line=look, name=name, hoverinfo="skip")

    def segments(self, starts: Array, ends: Array, name: Text = "", color: str = MUTED, width: float = 3) -> Self:
        broken = np.stack([starts, ends, np.full(np.shape(starts), np.nan)], axis=1)
        return self.path(broken.reshape(-1, 3), name, color, width)

    def polygon(self, corners: Array, name: Text = "", color: str = GREEN) -> Self:
        """A see-through piece of a plane, from its corners in order."""
        if len(corners) < 3:
            return self
        fan = dict(i=[0] * (len(corners) - 2), j=range(1, len(corners) - 1), k=range(2, len(corners)))
        look = dict(color=color, opacity=0.35, lighting=dict(ambient=1, diffuse=0), hoverinfo="skip")
        return self.add("mesh3d", **_xyz(corners.T), name=name, **fan, **look)


def _xyz(values: Any) -> dict[str, Any]:
    return dict(zip("xyz", values))
