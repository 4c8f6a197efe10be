"""A websocket of our own, for changes of a setting. Streamlit's timers and re-rendering would double their time.

It is only ever a shortcut. Whatever it declines, or cannot finish quickly, the browser sends again through Streamlit.
"""

import json
import time
from functools import cache
from typing import Any
from weakref import WeakValueDictionary

from starlette.concurrency import run_in_threadpool
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from ui.kit.core.cache import before_work

from .answer import answer, obey
from .catalog import LAB_PAGES
from .frame import lab_page
from .tuning import add_route
from .turns import QUANTUM, Turns
from .visit import Visit

PATIENCE = 0.35  # seconds. Longer work needs Streamlit's progress bar, and its way of interrupting.
CROWDED = 0.3  # The share of the time that others take, from which no steps are worked out ahead.
VISITS: WeakValueDictionary[str, Visit] = WeakValueDictionary()  # By id, which only its own browser knows.
_turns = Turns()


class _TooLong(BaseException):
    """Like Streamlit's own interruption, it must pass the guard against faults in labs."""


@cache
def open_shortcut() -> None:
    add_route("shortcut", lambda path: WebSocketRoute(path, _serve))


async def _serve(socket: WebSocket) -> None:
    await socket.accept()
    async for message in socket.iter_json():
        reply = await run_in_threadpool(_reply, message["visit"], message["path"], message["actions"])
        try:
            await socket.send_text(reply)
        except WebSocketDisconnect:  # The visitor left meanwhile.
            return


def _reply(id: str, page: str, actions: list[list[Any]]) -> str:
    """As JSON: the page; null, for the long way; or "later", if steps ahead can wait while others are served."""
    if (visit := VISITS.get(id)) is None or any(kind not in ("set", "ahead") for _, kind, *_ in actions):
        return "null"
    can_wait, crowded = all(kind == "ahead" for _, kind, *_ in actions), _turns.others_share(id) > CROWDED
    if can_wait and crowded:
        return '"later"'
    deadline = time.thread_time() + PATIENCE
    with visit.lock, _turns.taken(id, handicap=QUANTUM * can_wait) as pause:

        def give_up_if_long(share: float) -> None:
            if time.thread_time() > deadline:
                raise _TooLong
            pause()

        if visit.page != page or page not in LAB_PAGES or visit.asked or visit.served:
            return "null"
        obey(visit, page, actions)
        if crowded:
            visit.wanted_steps = []
        before_work.set(pause)
        try:
            _, content = lab_page(visit, page, give_up_if_long)
        except _TooLong:
            return "null"
        reply = json.dumps(answer(visit, page, content), ensure_ascii=False)
        visit.mark_sent()
        return reply
