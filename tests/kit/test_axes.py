import numpy as np
import pandas as pd

from tests.support.harness import run
from ui.chapters.svm.margin.lab import margin


def axes(**columns):
    outcome = run(margin, own=pd.DataFrame(columns).round(3).to_csv(index=False))
    return {control.value for control in outcome.run.controls if control.key in ("x", "y")}


def test_the_second_axis_does_not_repeat_the_first():
    label, (a, b, c) = np.arange(80) % 2, np.random.default_rng(0).normal(size=(3, 80))
    metres = 3 * label + a
    chosen = axes(noise=c, metres=metres, feet=3.28 * metres + 0.3 * c, weight=label + b, label=label)
    assert chosen in ({"metres", "weight"}, {"feet", "weight"})
    assert axes(metres=metres, feet=3.28 * metres, label=label) == {"metres", "feet"}
