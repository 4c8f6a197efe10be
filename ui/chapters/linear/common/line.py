"""The least-squares line through a lab's points, with the sums that its figures and working share."""

from dataclasses import dataclass

import numpy as np

from algorithms.core.base import Array
from algorithms.linear.regression import LinearRegression
from ui.kit import Notice, T
from ui.kit.core.numbers import decimals_for, tidy


def weight_decimals(reach: float, y: Array) -> int:
    """Enough for weights that, on inputs of up to `reach`, the printed formula gives the fitted values."""
    return decimals_for(reach, 1e-4 * min(np.ptp(y), 10), 4)


@dataclass(frozen=True)
class Line:
    x: Array
    y: Array
    w: float
    b: float

    @classmethod
    def through(cls, x: Array, y: Array) -> "Line":
        if np.ptp(x) == 0:
            raise Notice(
                T(
                    "所有样本的 x 都相同，式 3.7 的分母为 0，斜率无法确定。请添加或移动一个点，或在侧栏换一个横轴。",
                    "Every sample has the same x, so the denominator of eq. 3.7 is 0 and there is no slope. Add or "
                    "move a point, or change the x axis in the sidebar.",
                )
            )
        model = LinearRegression().fit(x, y)
        w = float(tidy(model.coef_[0], np.ptp(y) / np.ptp(x)))
        return cls(x, y, w, float(tidy(model.intercept_, 1e-4 * np.abs(y).max())))

    @property
    def dx(self) -> Array:
        return tidy(self.x - self.x.mean(), np.ptp(self.x))

    @property
    def dy(self) -> Array:
        return tidy(self.y - self.y.mean(), np.ptp(self.y))

    @property
    def decimals(self) -> int:
        return weight_decimals(np.abs(self.x).max(), self.y)

    @property
    def residuals(self) -> Array:
        return tidy(self.dy - self.w * self.dx, np.ptp(self.y))

    @property
    def least(self) -> float:
        return float(self.residuals @ self.residuals)

    def error(self, w: float, b: float) -> float:
        """E(w, b) of any line."""
        return float(np.square(tidy(self.y - w * self.x - b, np.ptp(self.y))).sum())

    def level_curve(self, excess: float) -> Array:
        """w and b around the ellipse on which E exceeds its least value by `excess`."""
        turn = np.linspace(0, 2 * np.pi, 121)
        dw = np.sqrt(excess / (self.dx @ self.dx)) * np.cos(turn)
        return np.array([self.w + dw, self.b + np.sqrt(excess / len(self.x)) * np.sin(turn) - self.x.mean() * dw])
