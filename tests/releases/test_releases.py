"""What a release offered keeps working. Each folder here is a release, named by its commit, and never changes.

`names.txt` has a line for each name that was exported or that a Code panel imported: module, name, arguments.
`links.txt` has a link for each view, preset and parameter of each lab.
"""

import inspect
from importlib import import_module
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from tests.support.harness import check, run
from ui.shell.catalog import LAB_PAGES


def lines(file):
    return [line for path in Path(__file__).parent.glob(f"*/{file}") for line in path.read_text("utf-8").splitlines()]


@pytest.mark.parametrize("module", sorted({line.split()[0] for line in lines("names.txt")}))
def test_names_import_and_keep_their_arguments(module):
    for _, name, *arguments in (line.split() for line in lines("names.txt") if line.startswith(f"{module} ")):
        found = getattr(import_module(module), name)
        if arguments:
            assert list(inspect.signature(found).parameters)[: len(arguments)] == arguments, name


@pytest.mark.parametrize("start", sorted({line.split("&")[0] for line in lines("links.txt")}))
def test_links_set_what_they_say(start):
    for link in (line for line in lines("links.txt") if line.split("&")[0] == start):
        page, query = link.split("?", 1)
        settings = dict(parse_qsl(query, keep_blank_values=True))
        lab = LAB_PAGES[page].lab(settings["lab"])
        assert lab.id == settings.pop("lab")
        outcome = run(lab, settings)
        assert outcome.problem is None, link
        check(lab, outcome)
        values = {control.key: control.value for control in outcome.run.controls}
        if "regression" in settings:  # Two keys are now other names for `task` and `target`.
            values["regression"] = str(int(values["task"] == "number"))
        values.setdefault("response", values.get("target"))
        assert {key: values.get(key) for key in settings} == settings, link
