"""One run of the script: read the address and the browser's messages, then draw the page."""

from typing import Any

import streamlit as st

from ui.kit.core.text import T, glossing, language
from ui.kit.draw import theme

from . import bridge
from .actions import act
from .catalog import LAB_PAGES, LABELS, NAME, PAGE_FILES, TITLES
from .frame import lab_page, run_lab, show_panel
from .glance import glance
from .home import home_page
from .tuning import send_without_delay
from .upload import messages, uploader
from .visit import Visit

# Inline, because Streamlit would fetch an emoji icon from another host.
ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><path d="M1 9a15 15 0 0 0 30 0z" fill="#1b7f4d"/>'
    '<path d="M5 9a11 11 0 0 0 22 0z" fill="#ef5350"/></svg>'
)


def serve() -> None:
    """`app.py` calls this, and so does each page's file, which Streamlit runs alone on a cold deep link."""
    if "visit" not in st.session_state:
        send_without_delay()
        st.session_state.visit = Visit("zh" if (st.context.locale or "zh").lower().startswith("zh") else "en")
    visit: Visit = st.session_state.visit
    page = _navigate(visit)
    spoken = visit.language
    visit.follow(page, st.query_params.to_dict())
    _obey(visit, page)
    if visit.language != spoken:
        _navigate(visit)
    st.set_page_config(f"{TITLES[page]} · {NAME}" if page else str(NAME), ICON, "wide")
    uploader(visit)
    bridge.connect()
    _content(visit, page)


@st.fragment
def _content(visit: Visit, page: str) -> None:
    """All that a change of a setting reruns."""
    language.set(visit.language)
    _obey(visit, page)
    if page in LAB_PAGES:
        lab = visit.lab(page)
        outcome = run_lab(visit, lab)
        _draw(visit, page, lab_page(visit, page, lab, outcome))
        show_panel(visit, lab, outcome)
    else:
        _draw(visit, page, {"view": "notes"} if page == "notes" else home_page())


def _obey(visit: Visit, page: str) -> None:
    for number, kind, value in bridge.actions():
        if number > visit.answered:
            visit.answered = number
            if (target := act(visit, page, kind, value)) and target != page:
                st.switch_page(_page(target))


def _page(id: str) -> st.Page:
    return st.Page(PAGE_FILES / f"{id}.py", title=str(LABELS[id]), url_path=id)


def _navigate(visit: Visit) -> str:
    """List the pages in the visitor's language, and return the open one's path."""
    language.set(visit.language)
    home = st.Page(serve, title=str(T("首页", "Home")), default=True)
    return st.navigation([home, *map(_page, TITLES)], expanded=True).url_path


def _draw(visit: Visit, page: str, content: dict[str, Any]) -> None:
    glossed = glossing.set(False)
    sidebar = {"messages": messages(visit), "glance": glance(visit)}
    glossing.reset(glossed)
    shell = {
        "title": str(TITLES.get(page, NAME)),
        "path": page,
        "query": visit.publish(content.pop("parameters", {})),
        "language": visit.language,
        "answered": visit.answered,
        "dark": theme.DARK,
    }
    bridge.draw(shell | sidebar | content)
    visit.asked = ""
