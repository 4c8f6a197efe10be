"""Several figures as one, with one legend. Each keeps its gestures."""

from collections.abc import Sequence

from ..core.text import Text
from .figure import Figure
from .theme import INK

Span = tuple[float, float]


def arranged(title: Text, parts: Sequence[tuple[Figure, Span, Span]], *, width: float = 1) -> Figure:
    """Panels of any size, each with its own axes, at these shares of the width and (from the bottom) the height."""
    whole, named = Figure(title, width=width), set()
    whole.stacking = int(len({across for _, across, _ in parts}) > 1 and len(parts) <= 6)
    for i, (part, *spans) in enumerate(parts):
        suffix = _suffix(i)
        refs = {"x": f"x{suffix}", "y": f"y{suffix}"}
        for name, other, span in zip("xy", "yx", spans):
            axis = whole.layout[f"{name}axis{suffix}"] = part.layout[f"{name}axis"] | dict(
                domain=span, anchor=refs[other]
            )
            if "scaleanchor" in axis:
                axis["scaleanchor"] = refs[other]
        for trace in part.traces:
            name = str(trace.get("name", ""))
            legend = dict(showlegend=trace["showlegend"] and name not in named, legendgroup=name)
            named.add(name)
            whole.traces.append(trace | legend | dict(xaxis=refs["x"], yaxis=refs["y"]))
        for kind in ("annotations", "shapes", "images"):
            for item in part.layout.get(kind, ()):
                keys = ("xref", "yref", *(key for key in ("axref", "ayref") if key in item))
                moved = {key: refs[key[-4]] + item.get(key, "x")[1:] for key in keys}
                whole.layout.setdefault(kind, []).append(item | moved)
        if str(part.title):
            above = dict(xref=f"{refs['x']} domain", yref=f"{refs['y']} domain", yanchor="bottom")
            whole.label(0.5, 1, part.title, size=12, color=INK, **above)
        if part.gestures:
            whole.gestures.setdefault("panels", []).append(part.gestures | {"axes": suffix})
    return whole


def panels(title: Text, figures: Sequence[Figure], columns: int, *, width: float = 1) -> Figure:
    """Small multiples. Axis titles go on the outer panels only."""
    rows = -(-len(figures) // columns)
    headroom = 0.065 if any(str(part.title) for part in figures) else 0.015
    parts = []
    for i, part in enumerate(figures):
        row, column = divmod(i, columns)
        across = (column + 0.04 * (column > 0)) / columns, (column + 1 - 0.04 * (column < columns - 1)) / columns
        parts.append((part, across, (1 - (row + 1) / rows + 0.01 * (row < rows - 1), 1 - row / rows - headroom)))
    whole = arranged(title, parts, width=width)
    whole.stacking = 2 if len(figures) > 3 else whole.stacking
    for i in range(len(figures)):
        for name, outer in (("x", i + columns >= len(figures)), ("y", i % columns == 0)):
            if not outer:
                whole.layout[f"{name}axis{_suffix(i)}"] |= dict(title=None, showticklabels=False)
    return whole


def _suffix(index: int) -> str:
    return str(index + 1) if index else ""
