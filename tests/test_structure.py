"""Who may import whom."""

import ast
import sys
from pathlib import Path

import pytest

from ui.shell.catalog import CHAPTERS

ROOT = Path(__file__).parents[1]


def imports(folder):
    """The absolute imports of a folder, cut to the package: `numpy`, `ui.kit`."""
    found = set()
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                found |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                assert node.level <= len(path.relative_to(ROOT / folder).parts), f"{path} reaches out of {folder}"
                found |= {node.module} if node.level == 0 else set()
    return {".".join(name.split(".")[: 1 + name.startswith("ui.")]) for name in found} - sys.stdlib_module_names


def test_algorithms_need_numpy_alone():
    assert imports("algorithms") == {"numpy"}


def test_datasets_know_nothing_of_the_app():
    assert imports("datasets") == {"numpy", "pandas", "bs4", "python_calamine"}


@pytest.mark.parametrize("chapter", [*CHAPTERS, "data"])
def test_a_chapter_imports_no_other_and_no_streamlit(chapter):
    assert imports(f"ui/{chapter}") <= {"numpy", "pandas", "algorithms", "datasets", "ui.kit", f"ui.{chapter}"}


def test_the_kit_knows_no_chapter():
    assert {name for name in imports("ui/kit") if name.startswith("ui.")} <= {"ui.kit"}
