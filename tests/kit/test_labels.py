"""Shortened labels still differ, and whole numbers branch in order."""

from algorithms import DecisionTree
from ui.kit.core.text import shortened, text_width, vocabulary


def test_shortened_names_differ():
    for names, width in (
        (["worst concavity", "worst concave points"], 8),
        (["Iris-setosa", "Iris-versicolor", "Iris-virginica"], 4),
    ):
        vocabulary.set(frozenset(names))
        short = [shortened(name, width) for name in names]
        assert len(set(short)) == len(names) and max(map(text_width, short)) <= width


def test_branches_of_integers_are_in_order():
    assert list(DecisionTree().fit(["3", "10", "1"], list("abc")).to_dict()[0]) == ["1", "3", "10"]
