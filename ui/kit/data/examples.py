"""The examples on offer in the sidebar."""

from collections.abc import Callable
from dataclasses import dataclass

import pandas as pd

from datasets import generators, load

from ..core.text import T


@dataclass(frozen=True)
class Example:
    """A fixed table (`make` takes nothing), or a generator of (size, noise, seed) with these defaults.

    `suits` holds "plane" (classes over two numbers), "table" (classes over anything), "curve" (a number
    to predict) or several. The last column is the target, if it is `labelled`.
    """

    id: str
    title: T
    make: Callable[..., pd.DataFrame]
    suits: str = "plane table"
    size: int | None = None
    noise: float = 0.3
    labelled: bool = True

    @property
    def key(self) -> str:
        return f"{self.id} {self.title.en}"


def fixed(id: str, title: T, columns: dict[str, list]) -> Example:
    """A lab's own small table."""
    return Example(id, title, lambda: pd.DataFrame(columns))


def _book(id: str, version: str, suits: str) -> Example:
    return Example(id, T(f"西瓜数据集 {version}", f"Watermelon {version}"), lambda: load(id), suits)


EXAMPLES = {
    example.id: example
    for example in (
        Example(
            "watermelon_1", T("西瓜数据集（表 1.1）", "Watermelon (table 1.1)"), lambda: load("watermelon_1"), "table"
        ),
        _book("watermelon_2", "2.0", "table"),
        _book("watermelon_2_alpha", "2.0α", "table"),
        _book("watermelon_3", "3.0", "table"),
        _book("watermelon_3_alpha", "3.0α", "plane table curve"),
        Example("iris", T("鸢尾花", "Iris"), lambda: load("iris"), "plane table curve"),
        Example("separable", T("线性可分", "Separable"), generators.separable, size=40),
        Example("overlapping", T("两类重叠", "Overlapping"), generators.overlapping, size=80),
        Example("moons", T("双月", "Moons"), generators.moons, size=120),
        Example("circles", T("同心圆", "Circles"), generators.circles, size=120),
        Example("xor", T("异或", "XOR"), generators.xor, size=120),
        Example("spiral", T("螺旋", "Spiral"), generators.spiral, size=200),
        Example("blobs", T("四类点团", "Four blobs"), generators.blobs, size=120),
        Example("line", T("带噪声的直线", "Noisy line"), generators.line, "curve", size=20),
        Example("wave", T("带噪声的正弦", "Noisy sine"), generators.wave, "curve", size=40, noise=0.2),
    )
}
# The exercise that most courses set for regression trees, and for boosting them.
TEN_VALUES = fixed(
    "ten_values",
    T("十个点", "Ten points"),
    {"x": list(range(1, 11)), "y": [5.56, 5.7, 5.91, 6.4, 6.8, 7.05, 8.9, 8.7, 9.0, 9.05]},
)
# It has no class, so only the labs that ask for it offer it.
MELONS = Example("watermelon_4", T("西瓜数据集 4.0", "Watermelon 4.0"), lambda: load("watermelon_4"), labelled=False)
