"""Everything on a lab's page can be reached and worked without a pointer."""

import pytest

CONTROLS = ".wl :is(button, input, select, textarea, summary)"
UNVISITED = """(all) => all
  .filter((e) => e.checkVisibility() && !e.disabled && !e.visited && !e.closest("[role=tablist], .wl-editor-grid tbody th"))
  .map((e) => e.outerHTML)"""
NAMELESS = """(all) => all
  .filter((e) => !(e.ariaLabel || e.title || e.labels?.length || e.placeholder || e.textContent.trim()))
  .map((e) => e.outerHTML)"""


@pytest.mark.parametrize("page", ["svm?lab=dual", "data", "practice"])
def test_tab_reaches_every_control_and_each_has_a_name(tab, page):
    controls = tab.open(page).page.locator(CONTROLS)
    tab.page.evaluate("addEventListener('focusin', (event) => (event.target.visited = true))")
    assert controls.count() > 5
    for _ in range(controls.count() + 30):
        tab.page.keyboard.press("Tab")
    assert controls.evaluate_all(UNVISITED) == []
    assert controls.evaluate_all(NAMELESS) == []


@pytest.mark.parametrize(
    ("path", "target", "key", "setting"),
    [
        ("svm?lab=margin", "[data-key=C] [type=range]", "ArrowLeft", "C"),
        ("bayes?lab=naive", "[data-key=laplace] [role=switch]", "Space", "laplace"),
        ("trees?lab=split", "[data-key=view] button >> nth=1", "Enter", "view"),
        ("svm?lab=kernels", "[data-key=kernel] select", "ArrowDown", "kernel"),
        ("svm?lab=dual", ".wl-stepper [type=range]", "ArrowRight", "step"),
    ],
)
def test_a_key_changes_the_setting_and_the_focus_stays(tab, path, target, key, setting):
    control = tab.open(path).page.locator(target)
    control.press(key)
    tab.settle().page.wait_for_url(f"**&{setting}=*")
    assert control.evaluate("control => control === document.activeElement")


def test_a_row_is_deleted_from_one_of_its_cells(tab):
    tab.open("data").press("粘贴表格")
    tab.page.locator("dialog textarea").fill("a,b\n1,p\n2,q\n3,r")
    tab.press("读取").page.get_by_label("2, 1", exact=True).press("Alt+Delete")
    assert "2 行 × 2 列" in tab.settle().words
    assert tab.page.evaluate("document.activeElement.value") == "3"
