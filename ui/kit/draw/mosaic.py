"""Small images in named rows."""

import math
from collections.abc import Sequence

import numpy as np

from algorithms.core.base import Array

from ..core.text import Text
from .figure import Figure, Options

GREYS: Options = dict(colorscale=[[0, "#000000"], [1, "#fefefe"]], zmin=0, zmax=1)


def mosaic(title: Text, strips: Sequence[tuple[Text, Array]], across: int, shading: Options = GREYS) -> Figure:
    """Each strip is a name and up to `across` square images, each laid out as a row."""
    side = math.isqrt(strips[0][1].shape[1])
    pitch = side + 1
    sheet = np.full((pitch * len(strips) - 1, pitch * across - 1), np.nan)
    for i, (_, images) in enumerate(strips):
        for j, image in enumerate(images):
            sheet[i * pitch : i * pitch + side, j * pitch : j * pitch + side] = image.reshape(side, side)
    figure = Figure(title, None, "").add("heatmap", z=sheet.round(2), hoverinfo="skip", showscale=False, **shading)
    ticks = dict(tickvals=pitch * np.arange(len(strips)) + side / 2, ticktext=[name for name, _ in strips], ticks="")
    bare = dict(showgrid=False, showline=False, zeroline=False, constrain="domain")
    return figure.axes(bare, ticks | bare | dict(autorange="reversed")).equal()
