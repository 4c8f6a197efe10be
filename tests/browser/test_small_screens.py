"""A short laptop screen, and a phone."""

import pytest
from playwright.sync_api import expect

SMALLEST = """() => Math.min(...[...document.querySelectorAll(".wl-plot text")].filter((text) => text.textContent).map((text) =>
  parseFloat(getComputedStyle(text).fontSize) * text.closest(".wl-plot").getBoundingClientRect().width / text.closest(".wl-plot").offsetWidth))"""
LABS = ("svm?lab=kernels", "trees?lab=grow", "evaluation?lab=roc")


@pytest.mark.parametrize(("width", "height"), [(1280, 600), (390, 844)])
def test_the_figure_is_on_the_first_screen(new_tab, width, height):
    tab = new_tab(width=width, height=height)
    for path in LABS[: 3 if width < 600 else 1]:
        box = tab.open(path).page.locator(".wl-room").first.bounding_box()
        assert box["x"] + box["width"] <= width and (box["y"] + box["height"] <= height or "roc" in path)
        assert width > 600 or tab.page.evaluate(SMALLEST) >= 9.99


def test_a_point_is_dragged_by_touch(new_tab):
    tab = new_tab(width=390, height=844).open("svm?lab=margin&example=three-points&hard=1")
    before, (x, y), session = tab.words, tab.pixel(1, 1), tab.context.new_cdp_session(tab.page)

    def touch(kind, *points):
        touches = [dict(x=a, y=b) for a, b in points]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

    touch("Start", (x + 8, y + 8))
    touch("Move", (x + 30, y))
    expect(tab.page.locator(".wl-words")).not_to_have_text(before, use_inner_text=True)
    touch("Move", tab.settle().pixel(2, 2))  # The first redraw tightens the axes, so aim after it.
    touch("End")
    assert "2.828" in before and "= 1.4" in tab.settle().words
