"""A class on one server of our own, over the two websockets that a browser uses. Memory is read on Linux.

Name the number of visitors on the command line, or `turns` for visitors who come one after another.
"""

import asyncio
import json
import random
import re
import sys
import time
from pathlib import Path
from urllib.parse import urlencode

import numpy as np
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

from benchmarks.common import large_table
from tests.support.driver import server
from tests.support.harness import every_lab

VISITORS = int(sys.argv[1]) if sys.argv[1:] and sys.argv[1].isdigit() else 30
SECONDS, PAUSE = 30, 3


class Visitor:
    """Opens one lab with a table of their own, whose column names are a secret, and moves its controls."""

    def __init__(self, number: int, page: str, lab: str) -> None:
        self.secret, self.page, self.rng = f"secret{number}z", page, random.Random(number)
        rows = "".join(f"{self.rng.random() + i % 2:.2f},{self.rng.random():.2f},{i % 2}\n" for i in range(40))
        source = "mine" if number % 2 else "example"
        self.query = urlencode({"lab": lab, "data": source, "mine": f"{self.secret},b,label\n{rows}"})
        self.count = 0

    async def arrive(self, address: str) -> "Visitor":
        address, options = address.replace("http", "ws"), dict(max_size=None, ping_interval=None)
        self.socket = await connect(f"{address}/_stcore/stream", **options)
        await self.act(None)
        self.shortcut = await connect(f"{address}/shortcut", **options)
        return self

    async def leave(self) -> None:
        await self.shortcut.close()
        await self.socket.close()

    async def act(self, action: list | None) -> float:
        message = BackMsg()
        message.rerun_script.query_string, message.rerun_script.page_name = self.query, self.page
        if action:
            self.count += 1
            message.rerun_script.fragment_id, message.rerun_script.page_script_hash = self.fragment, self.script
            state = message.rerun_script.widget_states.widgets.add(id=self.component)
            state.json_value = json.dumps({"actions": [[self.count, *action]]})
        start = time.perf_counter()
        await self.socket.send(message.SerializeToString())
        while (reply := ForwardMsg.FromString(await self.socket.recv())).WhichOneof("type") != "script_finished":
            element = reply.delta.new_element
            assert not element.HasField("exception"), element.exception.message
            if reply.HasField("navigation"):
                self.script = reply.navigation.page_script_hash
            if element.HasField("bidi_component") and reply.delta.fragment_id:
                self.fragment = reply.delta.fragment_id
                self.component, text = element.bidi_component.id, element.bidi_component.json
        elapsed = time.perf_counter() - start
        self.take(json.loads(text))
        return elapsed

    async def act_quickly(self, action: list) -> float:
        """Over the shortcut, or the long way if that declines."""
        start, actions = time.perf_counter(), [[self.count + 1, *action]]
        await self.shortcut.send(json.dumps({"visit": self.shown["visit"], "path": self.page, "actions": actions}))
        text = await self.shortcut.recv()
        elapsed = time.perf_counter() - start
        if text == '"later"':
            return elapsed
        if text == "null":
            return elapsed + await self.act(action)
        self.count += 1
        self.take(text)
        return elapsed

    def take(self, text: str) -> None:
        assert set(re.findall(r"secret\d+z", text)) == {self.secret}, "saw another visitor's data"
        self.shown = json.loads(text)
        assert self.shown["answered"] == self.count and not self.shown.get("crashed")

    async def change_a_control(self) -> float:
        values = {}
        for control in self.shown["lab"]["controls"]:
            if control["kind"] == "stepper":
                values[control["slot"]] = self.rng.randint(0, control["last"])
            elif control["place"] != "main":
                continue
            elif control["kind"] == "slider":
                low, high = control["low"], control["high"]
                value = low * (high / low) ** self.rng.random() if control.get("log") else self.rng.uniform(low, high)
                values[control["slot"]] = round(value) if control.get("whole") else value
            elif control["kind"] in ("select", "buttons", "switch"):
                values[control["slot"]] = self.rng.choice(control.get("options", ["0", "1"]))[0]
        slot, value = self.rng.choice(list(values.items()) or [("", "")])
        return await self.act_quickly(["set", [slot, str(value)]])

    async def work(self, seconds: float) -> list[float]:
        await asyncio.sleep(self.rng.uniform(0, PAUSE))
        times = []
        for _ in range(int(seconds / PAUSE)):
            times.append(await self.change_a_control())
            await asyncio.sleep(0.25)
            ahead = await self.act_quickly(["ahead", [0, 1, 2, 3]]) if self.shown["ahead"] else 0
            await asyncio.sleep(max(0, PAUSE - 0.25 - times[-1] - ahead))
        return times


def megabytes(pid: int, field: str = "VmRSS") -> int:
    """With the server's second process, if it has one."""
    children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")).split()
    statuses = (Path(f"/proc/{each}/status").read_text() for each in [pid, *children])
    return sum(int(re.findall(rf"{field}:\s+(\d+)", status)[0]) for status in statuses) // 1024


def pupils() -> list[Visitor]:
    labs = [(page, lab.id) for page, lab in every_lab()]
    return [Visitor(i, *labs[i * len(labs) // VISITORS]) for i in range(VISITORS)]


async def alone(address: str) -> float:
    """The same visitors making the same changes, each with the server to themselves."""
    times = []
    for visitor in pupils():
        await visitor.arrive(address)
        visitor.rng.random()  # As in `work`, so that the changes are the same.
        times += [await visitor.change_a_control() for _ in range(SECONDS // PAUSE)]
        await visitor.leave()
    return float(np.percentile(times, 95))


async def together(address: str, pid: int, lone: float) -> None:
    visitors = [await visitor.arrive(address) for visitor in pupils()]
    times = np.concatenate(await asyncio.gather(*(visitor.work(SECONDS) for visitor in visitors)))
    p95 = np.percentile(times, 95)
    print(
        f"{len(times)} changes: median {1000 * np.median(times):.0f} ms, 95th percentile {1000 * p95:.0f} ms, {p95 / lone:.1f} × alone; {megabytes(pid)} MB"
    )

    heavy = visitors.pop()
    table = large_table().replace("测量0", heavy.secret, 1)
    upload, *others = await asyncio.gather(heavy.act(["table", ["paste", table]]), *(v.work(6) for v in visitors))
    print(f"during a 100,000-row table ({upload:.1f} s) the others waited at most {np.max(others):.2f} s")
    print(f"peak memory {megabytes(pid, 'VmHWM')} MB")


async def in_turn(address: str, pid: int) -> None:
    """Twenty visitors, one after another, each with a different table of 10 MB."""
    table, used = large_table(), [megabytes(pid)]
    for number in range(20):
        visitor = await Visitor(number, "trees", "grow").arrive(address)
        await visitor.act(["table", ["paste", table.replace("测量0", visitor.secret, 1)]])
        await visitor.act(["hello", None])  # As the browser does, to wipe the long message.
        await visitor.leave()
        await asyncio.sleep(2)
        used.append(megabytes(pid))
    print(
        f"visitors in turn with {len(table.encode()) / 2**20:.0f} MB each: {', '.join(map(str, used))} MB", flush=True
    )


def main() -> None:
    if "turns" in sys.argv:
        with server() as (address, process):
            asyncio.run(in_turn(address, process.pid))
        return
    with server() as (address, _):
        lone = asyncio.run(alone(address))
    print(f"alone: 95th percentile {1000 * lone:.0f} ms", flush=True)
    with server() as (address, process):
        asyncio.run(together(address, process.pid, lone))


if __name__ == "__main__":
    main()
