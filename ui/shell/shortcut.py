"""A websocket of our own, for changes of a setting. Streamlit's timers and re-rendering would double their time.

It is only ever a shortcut. Whatever it declines, or cannot finish quickly, the browser sends again through Streamlit.
"""

import json
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any
from weakref import WeakValueDictionary

from starlette.concurrency import run_in_threadpool
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from .answer import answer, obey
from .catalog import LAB_PAGES
from .frame import lab_page
from .tuning import add_route
from .visit import Visit

PATIENCE = 0.35  # seconds. Longer work needs Streamlit's progress bar, and its way of interrupting.
CROWDED = 0.3  # The share of the time that others take, from which no steps are worked out ahead.
VISITS: WeakValueDictionary[str, Visit] = WeakValueDictionary()  # By id, which only its own browser knows.
_turn = threading.Lock()
_spent: deque[tuple[float, str, float]] = deque(maxlen=500)  # When, for which visit, and how many seconds.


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
    deadline = time.thread_time() + PATIENCE

    def give_up_if_long(share: float) -> None:
        if time.thread_time() > deadline:
            raise _TooLong

    if (visit := VISITS.get(id)) is None or any(kind not in ("set", "ahead") for _, kind, *_ in actions):
        return "null"
    if all(kind == "ahead" for _, kind, *_ in actions) and _others_load(id) > CROWDED:
        return '"later"'
    with visit.lock, _at_work(id):
        if visit.page != page or page not in LAB_PAGES or visit.asked or visit.served:
            return "null"
        obey(visit, page, actions)
        try:
            _, content = lab_page(visit, page, give_up_if_long)
        except _TooLong:
            return "null"
        reply = json.dumps(answer(visit, page, content), ensure_ascii=False)
        visit.mark_sent()
        return reply


@contextmanager
def _at_work(id: str) -> Iterator[None]:
    """Visitors take turns: threads that share the interpreter slow each other by more than they would wait."""
    my_turn, start = _turn.acquire(timeout=PATIENCE), time.thread_time()
    try:
        yield
    finally:
        _spent.append((time.monotonic(), id, time.thread_time() - start))
        if my_turn:
            _turn.release()


def _others_load(id: str) -> float:
    """The share of the last two seconds that went to other visitors."""
    since = time.monotonic() - 2
    return sum(seconds for when, whose, seconds in list(_spent) if when > since and whose != id) / 2
