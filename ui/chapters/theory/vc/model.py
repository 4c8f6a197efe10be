"""Points in the unit square, and what a family of hypotheses makes of them."""

from dataclasses import dataclass

import numpy as np

from algorithms.core.base import Array
from algorithms.theory.shattering import labellings, witnesses
from ui.kit import T, cached, choice, int_slider, note, warn
from ui.kit.inputs.edits import edited

MOST = 7
FAMILIES = {"intervals": T("区间", "Intervals"), "lines": T("直线", "Lines"), "rectangles": T("矩形", "Rectangles")}
LAYOUTS = {
    "ring": T("围成一圈", "On a circle"),
    "row": T("排成一线", "In a row"),
    "centre": T("一点居中", "One inside"),
}


def laid_out(layout: str, m: int) -> Array:
    if layout == "row":
        along = (np.arange(m) + 0.5) / m
        return np.column_stack([along, 0.25 + along / 2])
    inside = layout == "centre" and m > 1
    angles = 0.3 + 2 * np.pi * np.arange(m - inside) / (m - inside)  # Turned, so that no two share an x or a y.
    ring = 0.5 + 0.38 * np.column_stack([np.sin(angles), np.cos(angles)])
    return np.vstack([ring, [[0.5, 0.5]]] if inside else [ring]).round(4)


def seen_by(family: str, at: Array) -> Array:
    return at[:, :1] if family == "intervals" else at


@dataclass(frozen=True)
class Placed:
    family: str
    at: Array  # (m, 2), as drawn.
    ids: Array
    found: dict[int, Array]

    @property
    def m(self) -> int:
        return len(self.at)

    @property
    def X(self) -> Array:
        return seen_by(self.family, self.at)

    def spelled(self, k: int) -> str:
        return " ".join("−+"[sign] for sign in labellings(self.m)[k].tolist())


def family_choice() -> str:
    return choice("family", T("假设空间", "Hypotheses"), FAMILIES, "lines")


def placed(family: str, default: int) -> Placed:
    """Declares the controls that lay the points out, and the tools that edit them."""
    m = int_slider("m", T("点数 m", "Points m"), 1, MOST, default, per=str(default), titled=False)
    layout = "row" if family == "intervals" else choice("layout", T("摆法", "Layout"), LAYOUTS, titled=False)
    scope = f"{layout} {m} {family == 'intervals'}"
    at, _, ids = edited(laid_out(layout, m), np.zeros(m, dtype=int), np.arange(1, m + 1), (), (), per=scope)
    if len(at) > MOST:
        warn(
            T(
                f"只用前 {MOST} 个点。请删去一个再添加。",
                f"Only the first {MOST} points are used. Delete one before adding more.",
            )
        )
    at, ids = at[:MOST].copy(), ids[:MOST]
    if family == "intervals":
        at[:, 1] = 0.5
    if (np.abs(at - 0.5) > 0.5).any():
        note(T("方框外的点移到了边上", "points outside the square are moved to its edge"))
        at = at.clip(0, 1)
    return Placed(family, at, ids, _witnesses(seen_by(family, at), family))


_witnesses = cached(witnesses)
