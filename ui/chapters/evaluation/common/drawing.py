"""Panels of unequal sizes in one figure."""

from collections.abc import Sequence

from ui.kit import Figure, Text, panels

Span = tuple[float, float]


def arranged(title: Text, parts: Sequence[tuple[Figure, Span, Span]]) -> Figure:
    """Panels of any size, each with its own axes, at these shares of the width and the height."""
    whole = panels(title, [part for part, _, _ in parts], len(parts))
    for i, (part, *spans) in enumerate(parts):
        for name, span in zip(("xaxis", "yaxis"), spans):
            key = name + (str(i + 1) if i else "")
            whole.layout[key] = part.layout[name] | dict(domain=span, anchor=whole.layout[key]["anchor"])
    return whole
