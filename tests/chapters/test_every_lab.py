"""Every registered lab, found by itself. Select one with `-k "trees and grow"`."""

import pytest

from tests.support.harness import check, every_lab, extremes, run, upload, views
from tests.support.tables import AWKWARD
from ui.kit.core.settings import spell

pytestmark = pytest.mark.parametrize("lab", [pytest.param(lab, id=f"{page}-{lab.id}") for page, lab in every_lab()])


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_opens_on_a_figure_in_every_view(lab, lang):
    for view in views(lab):
        outcome = run(lab, view, lang=lang)
        assert outcome.problem is None
        check(lab, outcome, deep=True)


def test_has_the_anatomy_of_a_lab(lab):
    assert 2 <= sum(preset.tried for preset in lab.presets) <= 4
    assert 0 < len(lab.idea.en.split()) <= 120
    for view in views(lab):
        controls = run(lab, view).run.controls
        assert sum(c.place == "main" and c.kind != "hidden" for c in controls) <= 5


def test_every_preset_takes_effect(lab):
    for preset in lab.presets:
        outcome = run(lab, preset.settings, lang="en")
        values = {control.key: control.value for control in outcome.run.controls}
        assert {key: values.get(key) for key in preset.settings} == {k: spell(v) for k, v in preset.settings.items()}
        check(lab, outcome, deep=True)


def test_every_control_at_both_ends(lab):
    for view in views(lab):
        for setting in extremes(run(lab, view)):
            print(view | setting)
            check(lab, run(lab, view | setting))


def test_awkward_tables_give_a_figure_or_a_message(lab):
    for name, csv in AWKWARD.items():
        own = upload(csv)
        for view in views(lab, own):
            print(name, view)
            check(lab, run(lab, view, own), deep=name in ("titanic", "markup"))
