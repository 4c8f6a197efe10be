"""A websocket of our own, for changes of a setting. Streamlit's timers and re-rendering would double their time.

It is only ever a shortcut. Whatever it declines, or cannot finish quickly, the browser sends again through Streamlit.
"""

import gc
import json
import time
from functools import cache
from typing import Any
from weakref import WeakValueDictionary

import streamlit as st
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from .answer import answer, obey
from .catalog import LAB_PAGES
from .frame import lab_page
from .visit import Visit

PATIENCE = 0.35  # seconds. Longer work needs Streamlit's progress bar, and its way of interrupting.
VISITS: WeakValueDictionary[str, Visit] = WeakValueDictionary()  # By id, which only its own browser knows.


class _TooLong(BaseException):
    """Like Streamlit's own interruption, it must pass the guard against faults in labs."""


@cache
def open_shortcut() -> None:
    """`streamlit run` offers no handle on its app, so it is found among the live objects."""
    path = "/".join(filter(None, [st.get_option("server.baseUrlPath").strip("/"), "shortcut"]))
    for app in (candidate for candidate in gc.get_objects() if type(candidate) is Starlette):
        app.router.routes.insert(0, WebSocketRoute(f"/{path}", _serve))


async def _serve(socket: WebSocket) -> None:
    await socket.accept()
    async for message in socket.iter_json():
        reply = await run_in_threadpool(_reply, message["visit"], message["path"], message["actions"])
        try:
            await socket.send_text(reply)
        except WebSocketDisconnect:  # The visitor left meanwhile.
            return


def _reply(id: str, page: str, actions: list[list[Any]]) -> str:
    """The page as JSON, or null."""
    deadline = time.thread_time() + PATIENCE

    def give_up_if_long(share: float) -> None:
        if time.thread_time() > deadline:
            raise _TooLong

    if (visit := VISITS.get(id)) is None or any(kind not in ("set", "ahead") for _, kind, *_ in actions):
        return "null"
    with visit.lock:
        if visit.page != page or page not in LAB_PAGES or visit.asked or visit.served:
            return "null"
        obey(visit, page, actions)
        try:
            _, content = lab_page(visit, page, give_up_if_long)
        except _TooLong:
            return "null"
        reply = json.dumps(answer(visit, page, content), ensure_ascii=False)
        visit.wanted_steps = []
        return reply
