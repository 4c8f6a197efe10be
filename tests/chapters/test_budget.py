"""Dear work on a large table is cut down, and the page says how."""

import re

import numpy as np
import pandas as pd
import pytest

from tests.support.harness import check, drawn, every_lab, run, sentence, upload
from ui.kit import learners

LABS = {lab.id: lab for _, lab in every_lab()}


def table(rows, columns, classes=2):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(rows, columns)).round(2)).add_prefix("x")
    return upload(frame.assign(label=[f"c{i % classes}" for i in range(rows)]).to_csv(index=False))


def opened(lab, settings, own=None):
    outcome = run(LABS[lab], settings, own, "en")
    check(LABS[lab], outcome)
    return [str(text) for text in outcome.run.notes + outcome.run.warnings if "to save time" in str(text)], sentence(
        outcome
    )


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
    assert cuts[0] == "to save time, 900 rows cut to 150, stratified"


def test_the_spread_has_fewer_shuffles_and_no_leave_one_out(monkeypatch):
    monkeypatch.setattr("ui.kit.data.budget.BUDGET", 110)
    cuts, words = opened("splits", {"view": "spread", "learner": "lda"}, table(100, 40))
    assert cuts == ["to save time, 12 shuffles cut to 3"]
    assert "3 different shuffles" in words and "Leave-one-out is skipped" in words


@pytest.mark.parametrize("own", [None, table(120, 4)], ids=["example", "small"])
def test_quick_learners_on_examples_and_small_tables_are_not_cut(own):
    cuts, words = opened("splits", {"view": "spread", "learner": "lda"}, own)
    assert not cuts and "12 different shuffles" in words and "only one value" in words


@pytest.mark.parametrize(
    ("lab", "settings", "keys"),
    [
        ("compare", {"learner": "mlp", "learner.epochs": 500}, {"Folds": "k", "BP network: Epochs": "learner.epochs"}),
        (
            "arena",
            {"learners": "bagging", "bagging.members": 200},
            {"Folds": "k", "Bagging: Members": "bagging.members"},
        ),
        ("splits", {"method": "bootstrap", "repeats": 100}, {"Repeats": "repeats"}),
        ("mlp", {"view": "seeds", "epochs": 1000}, {"Epochs": "epochs"}),
        ("backprop", {"view": "compare", "epochs": 2000}, {"Epochs": "epochs"}),
    ],
)
def test_a_cut_gives_what_asking_for_less_would(monkeypatch, lab, settings, keys):
    own = table(40, 2)
    with monkeypatch.context() as patch:
        patch.setattr("ui.kit.data.budget.BUDGET", 80)
        cuts, words = opened(lab, settings, own)
    said = dict(re.match(r"(.+) cut from \d+ to (\d+)", cut).groups() for cut in cuts)
    assert said.keys() == keys.keys()
    assert opened(lab, settings | {keys[name]: value for name, value in said.items()}, own) == ([], words)


def test_attributes_go_last_and_the_figure_says_so(monkeypatch):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(100, 200)).round(2)).add_prefix("x").assign(label=["a", "b"] * 50)
    with monkeypatch.context() as patch:
        patch.setattr("ui.kit.data.budget.BUDGET", 10)
        outcome = run(LABS["splits"], {"learner": "logistic", "k": 20}, frame.to_csv(index=False), "en")
    shown = drawn(LABS["splits"], outcome)
    count = int(re.search(r"Attributes \(evenly spaced\) cut to (\d+)", shown)[1])
    assert "Folds cut to 3" in shown
    fewer = frame.iloc[:, [*np.linspace(0, 199, count).astype(int), 200]].to_csv(index=False)
    assert opened("splits", {"learner": "logistic", "k": 3}, fewer) == ([], sentence(outcome))


def test_leave_one_out_keeps_fewer_rows(tight):
    cuts, words = opened("splits", {"method": "leave-one-out", "learner": "tree"}, table(60, 2))
    assert cuts == ["Rows cut from 60 to 20, to save time."] and "1 of the 20 rows" in words


@pytest.mark.parametrize("lab", ["split", "grow", "prune"])
def test_a_criterion_that_grows_deep_trees_gets_fewer_rows(tight, lab):
    own = table(1000, 6)
    assert not opened(lab, {}, own)[0]
    assert "1,000 rows cut to" in opened(lab, {"criterion": "error"}, own)[0][0]


def test_a_large_penalty_on_many_classes_gets_fewer_rows(monkeypatch):
    monkeypatch.setattr("ui.kit.data.budget.BUDGET", 200)
    own = table(300, 2, 6)
    assert not opened("kernels", {"kernel": "linear", "C": 1}, own)[0]
    assert opened("kernels", {"kernel": "linear", "C": 1e4}, own)[0] == [
        "to save time, 300 rows cut to 100, stratified"
    ]


def test_a_map_of_many_classes_keeps_every_other_width(monkeypatch):
    own = table(60, 2, 6)
    whole = run(LABS["kernels"], {"view": "map"}, own).result.shown[1].traces[0]["z"]
    monkeypatch.setattr("ui.kit.data.budget.BUDGET", 50)
    assert opened("kernels", {"view": "map"}, own)[0] == ["Values of σ cut from 7 to 4, to save time."]
    thinned = run(LABS["kernels"], {"view": "map"}, own).result.shown[1].traces[0]["z"]
    np.testing.assert_array_equal(thinned, np.asarray(whole)[:, ::2])


def test_hundreds_of_slow_learners_are_refused_with_a_way_out():
    _, words = opened("multiclass", {"learner": "stacking"}, table(150, 2, 30))
    assert "435 of “Stacking” would be too slow" in words and "LDA" in words
    rare = pd.DataFrame({"x": np.arange(600) % 7.5, "z": np.arange(600) % 11.5, "label": ["a"] * 596 + ["b"] * 4})
    _, words = opened("imbalance", {"learner": "bagging"}, rare.to_csv(index=False))
    assert "149 learners would be too slow" in words


def test_a_wide_forest_gives_up_large_k(tight):
    cuts, words = opened("forest", {"view": "attributes", "n": 5}, table(60, 70))
    assert cuts == ["to save time, the other values of k stop at 50"]
    assert "Bagging" not in words


def test_more_members_cost_more():
    boosted = learners.offered()["adaboost"]
    larger = boosted.with_values({"members": 60})
    assert larger.cost.of(500, 20, 3) == pytest.approx(3 * boosted.cost.of(500, 20, 3))


@pytest.mark.parametrize(
    ("lab", "typed"), [("prune", {"validation": "1-6"}), ("grow", {"weights": "*", "weighing": "1:2 2:2"})]
)
def test_typed_rows_that_are_not_in_use_are_counted(lab, typed):
    text = "x,label\n1,a\n2,\n" + "".join(f"{i},{'ab'[i % 2]}\n" for i in range(3, 20))
    warnings = " ".join(map(str, run(LABS[lab], typed, text, "en").run.warnings))
    assert f"no effect: 1 of {6 if lab == 'prune' else 2}." in warnings
