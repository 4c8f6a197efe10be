"""Settings of the server's process that Streamlit has no option for."""

import contextlib
import gc
import socket
import threading
from functools import cache

import pyarrow
import streamlit as st

from ui.kit.data.own_table import OwnTable

LARGE = 100_000  # cells


@cache
def send_without_delay() -> int:
    """Streamlit leaves Nagle's algorithm on, which holds each answer's last packets for about 40 ms.

    It offers no handle on its sockets, so they are found by their port. Later ones inherit the option.
    Returns how many were found.
    """
    port, found = st.get_option("server.port"), 0
    for candidate in gc.get_objects():
        if type(candidate) is socket.socket and candidate.family in (socket.AF_INET, socket.AF_INET6):
            with contextlib.suppress(OSError):  # Closed meanwhile.
                if candidate.getsockname()[1] == port:
                    candidate.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    found += 1
    return found


def give_memory_back(own: OwnTable | None) -> None:
    """Once a visitor with a large table has gone. Its cycles, and Arrow's pool, would hold the memory for long."""

    def collect() -> None:
        gc.collect()
        pyarrow.default_memory_pool().release_unused()

    if own and own.frame.size > LARGE:
        timer = threading.Timer(1, collect)  # The caller still holds the table.
        timer.daemon = True
        timer.start()
