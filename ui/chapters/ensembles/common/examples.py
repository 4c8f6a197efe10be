"""Tables on which ensembles have something to show."""

from dataclasses import replace

import numpy as np
import pandas as pd

from ui.kit import Example, T
from ui.kit.data.examples import EXAMPLES


def _half_useful(size: int, noise: float, seed: int) -> pd.DataFrame:
    attributes, jitter = np.random.default_rng(seed).spawn(2)
    X = attributes.normal(size=(size, 10)).round(2)
    score = X[:, :5] @ [1.5, 1.2, 1, 1, 0.8] + 2 * noise * jitter.normal(size=size)
    names = [f"x{index}" for index in [*"₁₂₃₄₅₆₇₈₉", "₁₀"]]
    return pd.DataFrame(X, columns=names).assign(类别=np.where(score > 0, "正例", "反例"))


NOISY_MOONS = replace(EXAMPLES["moons"], size=300, noise=0.55)
HALF_USEFUL = Example(
    "half-useful", T("十个属性，前五个有用", "Ten attributes, five useful"), _half_useful, "table", 400
)
