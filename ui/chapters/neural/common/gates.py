"""The logic gates of section 5.2, as tables and as points."""

from dataclasses import dataclass

import numpy as np

from algorithms.core.base import Array
from datasets.samples import Attribute
from ui.kit import Example, Points, T, fixed
from ui.kit.core.cache import digest

CORNERS = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
INPUTS = ("x₁", "x₂")


def binary_points(raw: Array, y: Array, bounds: Array, names: tuple[str, str] = INPUTS) -> Points:
    """Points labelled 0 or 1 that come from no table."""
    attributes, ids, key = tuple(map(Attribute, names)), np.arange(1, len(y) + 1), digest(raw, y, bounds)
    return Points(raw, y, ids, attributes, "y", ("0", "1"), (1, 0), np.zeros(2), np.ones(2), bounds, True, key, key)


@dataclass(frozen=True)
class Gate:
    """`truth` is the output at each of `CORNERS`, and `weights` the book's (w₁, w₂, θ)."""

    id: str
    name: T
    formula: str
    truth: tuple[int, int, int, int]
    weights: tuple[float, float, float]

    @property
    def title(self) -> T:
        return T(f"“{self.name.zh}”（{self.formula}）", f"{self.name.en} ({self.formula})")

    @property
    def points(self) -> Points:
        return binary_points(CORNERS, np.array(self.truth), np.array([[-0.5, 1.5], [-0.5, 1.5]]))

    @property
    def example(self) -> Example:
        columns = dict(zip(INPUTS, CORNERS.T.tolist())) | {"y": list(self.truth)}
        return fixed(f"{self.id}-gate", T(f"“{self.name.zh}”问题", f"{self.name.en} gate"), columns)


AND = Gate("and", T("与", "AND"), "x₁ ∧ x₂", (0, 0, 0, 1), (1, 1, 2))
OR = Gate("or", T("或", "OR"), "x₁ ∨ x₂", (0, 1, 1, 1), (1, 1, 0.5))
NOT = Gate("not", T("非", "NOT"), "¬x₁", (1, 1, 0, 0), (-0.6, 0, -0.5))
XOR = Gate("xor", T("异或", "XOR"), "x₁ ⊕ x₂", (0, 1, 1, 0), OR.weights)  # None work; OR's miss one corner.
GATES = {gate.id: gate for gate in (AND, OR, NOT, XOR)}
