"""The busy parts of a figure, as Plotly's shapes and images. They have no hover and no legend.

Plotly makes an element for each marker of a trace, but only one for a whole shape or image.
"""

import base64
import io
from collections.abc import Sequence

import numpy as np
from PIL import Image

from algorithms.core.base import Array

from .figure import Figure
from .theme import INK

POLYGONS = {"circle": (6, 0), "triangle-up": (3, 90), "square": (4, 45), "diamond": (4, 0)}  # Sides, first corner.


def strokes(figure: Figure, lines: Array, color: str = INK, width: float = 2, dash: str = "solid") -> None:
    """Polylines (count, points, 2) as one shape. It lies above the traces: Plotly never clears the layer between."""
    _shape(figure, _path(lines), line=dict(color=color, width=width, dash=dash))


def curves(figure: Figure, xy: Array, color: str = INK, width: float = 2, dash: str = "solid") -> None:
    """What `zero_curves` gives, as one shape."""
    runs = (run[:-1] for run in np.split(xy.T, np.flatnonzero(np.isnan(xy[0]))[:-1] + 1) if len(run) > 1)
    _shape(figure, "".join(_path(run[None]) for run in runs), line=dict(color=color, width=width, dash=dash))


def dots(figure: Figure, centres: Array, radii: Array, color: str, symbol: str) -> None:
    """Markers as one shape of small polygons. `radii` is (2,) or (count, 2), along x and y in the data's units."""
    sides, start = POLYGONS.get(symbol, POLYGONS["circle"])
    angles = np.radians(start + 360 / sides * np.arange(sides))
    corners = centres[:, None] + radii[..., None, :] * np.column_stack([np.cos(angles), np.sin(angles)])
    _shape(figure, _path(corners), fillcolor=color, fillrule="nonzero", line=dict(width=0))


def _shape(figure: Figure, path: str, **look: object) -> None:
    figure.layout["shapes"].append(dict(type="path", path=path or "M0,0", **look))


def _path(lines: Array) -> str:
    count, length, _ = lines.shape
    point = ",".join(f"%.{_digits(values)}g" for values in lines.reshape(-1, 2).T)
    return (f"M{point}" + f"L{point}" * (length - 1)) * count % tuple(lines.ravel().tolist())


def _digits(values: Array) -> int:
    """Enough to place values to a ten-thousandth of their spread, however far from zero they lie."""
    spread = np.ptp(values) if len(values) else 0
    return 5 + max(0, int(np.log10(np.abs(values).max() / spread))) if 0 < spread < np.inf else 12


def picture(figure: Figure, levels: Array, palette: Array, box: Array) -> None:
    """`levels` (rows from the bottom, columns) index `palette`. `box` is [[x from, x to], [y from, y to]]."""
    (left, right), (bottom, top) = box
    source = "data:image/png;base64," + base64.b64encode(_png(levels[::-1], palette)).decode()
    place = dict(x=left, y=top, sizex=right - left, sizey=top - bottom, xref="x", yref="y")
    figure.layout.setdefault("images", []).append(dict(source=source, sizing="stretch", layer="below", **place))


def rgba(colors: Sequence[str], opacity: Array | float) -> Array:
    """A palette (n, 4) of bytes."""
    rgb = np.frombuffer(bytes.fromhex("".join(colors).replace("#", "")), np.uint8).reshape(-1, 3)
    return np.column_stack([rgb, np.broadcast_to(255 * opacity, len(rgb))]).astype(np.uint8)


def diverging(negative: str, positive: str, opacity: float) -> Array:
    """A palette for `levels_of`. It is clear in the middle, and so suits both themes."""
    return rgba([negative] * 127 + [positive] * 128, opacity * np.abs(np.linspace(-1, 1, 255)))


def levels_of(values: Array) -> Array:
    """Values from −1 to 1 as levels from 0 to 254."""
    return np.rint(127 + 127 * values).astype(np.uint8)


def _png(levels: Array, palette: Array) -> bytes:
    image, file = Image.fromarray(levels.astype(np.uint8)), io.BytesIO()
    image.putpalette(palette.tobytes(), "RGBA")
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()
