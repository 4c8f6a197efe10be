"""The validation split."""

from dataclasses import replace

import numpy as np

from ui.kit import Points
from ui.kit.data.validation import held_out


def dots(y, last_row=np.inf):
    y = np.array(y)
    frame = np.zeros(2), np.ones(2), np.eye(2), False, "", ""
    return Points(np.zeros((len(y), 2)), y, np.arange(len(y)) + 1, (), "", tuple("abc"), (0, 1, 2), *frame, last_row)


def test_each_class_gives_its_share():
    data = dots([0] * 60 + [1] * 30 + [2] * 10)
    assert np.bincount(data.y[held_out(data, 0.3)]).tolist() == [18, 9, 3]
    assert not held_out(data, 0).any()
    assert (held_out(data, 0.3) != held_out(data, 0.3, seed=1)).any()


def test_added_points_unlabelled_rows_and_a_row_of_each_class_train():
    held = held_out(dots([0, 0, 0, 1, -1, -1, 0, 1], last_row=6), 0.6)
    assert held[:3].sum() == 2 and not held[3:].any()


def test_an_edit_does_not_reshuffle_the_rest():
    y = [0, 1, 0] * 30
    data = dots(y, 90)
    held = held_out(data, 0.3)
    assert (held_out(replace(data, raw=data.raw + 1), 0.3) == held).all()
    assert (held_out(dots([*y, 1, 1], 90), 0.3)[:90] == held).all()
    for row in range(90):
        kept = np.arange(90) != row
        assert (held_out(data.take(kept), 0.3) != held[kept]).sum() <= 2
