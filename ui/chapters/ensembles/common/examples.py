"""Tables on which ensembles have something to show."""

from dataclasses import replace

import numpy as np
import pandas as pd

from ui.kit import Example, T
from ui.kit.data.examples import EXAMPLES


def _half_useful(size: int, noise: float, seed: int) -> pd.DataFrame:
    positive = np.arange(size) % 2 == 0
    X = (0.7 + noise) * np.random.default_rng(seed).normal(size=(size, 10))
    X[positive, :5] += [1.4, 1.2, 1.1, 1, 0.9]
    names = [f"x{index}" for index in [*"₁₂₃₄₅₆₇₈₉", "₁₀"]]
    return pd.DataFrame(X.round(2), columns=names).assign(类别=np.where(positive, "正例", "反例"))


WAVE = replace(EXAMPLES["wave"], size=80, noise=0.3)
NOISY_MOONS = replace(EXAMPLES["moons"], size=300, noise=0.55)
HALF_USEFUL = Example(
    "half-useful", T("十个属性，前五个有用", "Ten attributes, five useful"), _half_useful, "table", 400
)
