"""A figure that was updated in place looks as it does when its link is opened afresh."""

import io

import numpy as np
import pytest
from PIL import Image


def stage(tab):
    tab.page.mouse.move(0, 0)
    tab.page.wait_for_timeout(400)
    return np.array(Image.open(io.BytesIO(tab.page.locator(".wl-stage").screenshot())).convert("L"), dtype=int)


@pytest.mark.parametrize(
    ("path", "key", "value"),
    [
        ("evaluation?lab=arena", "k", 3),  # Only the titles change.
        ("linear?lab=imbalance", "ratio", 20),  # Only shapes change in the panels.
        ("svm?lab=kernels", "sigma", 0.2),  # The traces change.
    ],
)
def test_an_update_leaves_nothing_stale(tab, path, key, value):
    before = stage(tab.open(path))
    updated = stage(tab.set(key, value))
    assert (np.abs(updated - before) > 60).sum() > 100
    assert (np.abs(updated - stage(tab.open(f"{path}&{key}={value}"))) > 60).sum() < 20
