"""Dear work on a large table is cut down, and the page says how."""

import numpy as np
import pandas as pd
import pytest

from tests.support.harness import check, every_lab, run, sentence, upload
from ui.kit import learners

LABS = {lab.id: lab for _, lab in every_lab()}


def table(rows, columns, classes=2):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(rows, columns)).round(2)).add_prefix("x")
    return upload(frame.assign(label=[f"c{i % classes}" for i in range(rows)]).to_csv(index=False))


def opened(lab, settings, own=None):
    outcome = run(LABS[lab], settings, own, "en")
    check(LABS[lab], outcome)
    return [str(text) for text in outcome.run.notes if "to save time" in str(text)], sentence(outcome)


@pytest.fixture
def tight(monkeypatch):
    """So that modest tables, which are quick to test, count as large."""
    monkeypatch.setattr("ui.kit.data.budget.BUDGET", 50)


def test_the_rows_that_are_left_are_the_rows_that_are_tested(tight):
    cuts, words = opened("splits", {"learner": "lda"}, table(800, 60))
    assert cuts == ["to save time, 800 rows cut to 500, stratified"]  # Ten fits cost 10 + 0.078 for each row.
    assert "50 of the 500 rows" in words


def test_every_class_keeps_five_rows(tight):
    cuts, _ = opened("splits", {"learner": "logistic", "k": 2}, table(900, 100, 30))
    assert cuts == ["to save time, 900 rows cut to 150, stratified"]


def test_the_spread_has_fewer_shuffles_and_no_leave_one_out(tight):
    cuts, words = opened("splits", {"view": "spread", "learner": "lda"}, table(100, 40))
    assert cuts == ["to save time, 12 shuffles cut to 3"]
    assert "3 different shuffles" in words and "Leave-one-out is skipped" in words


@pytest.mark.parametrize("own", [None, table(120, 4)], ids=["example", "small"])
def test_examples_and_small_tables_are_never_cut(tight, own):
    cuts, words = opened("splits", {"view": "spread", "learner": "lda"}, own)
    assert not cuts and "12 different shuffles" in words and "only one value" in words


def test_a_wide_forest_gives_up_large_k(tight):
    cuts, words = opened("forest", {"view": "attributes", "n": 5}, table(60, 70))
    assert cuts == ["to save time, the other values of k stop at 50"]
    assert "Bagging" not in words


def test_more_members_cost_more():
    boosted = learners.offered()["adaboost"]
    larger = boosted.with_values({"members": 60, "depth": 4})
    assert larger.cost.of(500, 20, 3) == pytest.approx(6 * boosted.cost.of(500, 20, 3))
