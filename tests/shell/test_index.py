import pytest

from tests.support.harness import check, run
from ui.shell.catalog import LAB_PAGES
from ui.shell.index import entries, equation_numbers


def test_equation_ranges():
    assert equation_numbers("6.9–6.11, 6.35") == ["6.9", "6.10", "6.11", "6.35"]


def test_every_entry_opens():
    for page, id, settings in {(entry.page, entry.lab, tuple(entry.settings.items())) for entry in entries()}:
        lab = LAB_PAGES[page].lab(id)
        outcome = run(lab, settings)
        assert outcome.problem is None, (id, settings)
        check(lab, outcome)


@pytest.mark.parametrize("exercise", ["3.3", "3.4", "3.5", "4.3", "4.4", "5.5", "6.2", "6.3", "6.8", "7.3", "7.6"])
def test_programming_exercises_are_listed(exercise):
    assert exercise in [entry.number for entry in entries() if entry.kind == "习题"]
