"""Every registered lab in Chromium at 1366×768, in both languages."""

import re

import pytest

from ui.shell.catalog import CHAPTERS, LAB_PAGES


@pytest.mark.parametrize("lang", ["zh", "en"])
@pytest.mark.parametrize("page", CHAPTERS)
def test_the_figure_is_above_the_fold_and_the_formulas_render(tab, page, lang):
    tab.open(f"{page}?lang={lang}")
    for lab in LAB_PAGES[page].labs:
        tab.press(re.compile(f"^{re.escape(getattr(lab.title, lang))}$"))
        assert tab.page.locator(".wl-plot .main-svg").count(), lab.id
        assert tab.page.locator(".wl-stage .wl-problem").count() == 0, lab.id
        bottom = tab.page.locator(".wl-words").evaluate("words => words.offsetTop + words.offsetHeight")
        assert bottom <= 768, lab.id
        for panel in tab.page.locator(".wl-panels [aria-expanded]").all():
            panel.dispatch_event("click")
            tab.settle().page.locator(".st-key-panel").wait_for()
            assert tab.page.locator(".katex-error").count() == 0, lab.id
        panel.dispatch_event("click")
        tab.settle()
