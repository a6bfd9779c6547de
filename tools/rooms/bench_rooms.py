"""Load a room on loopback: 30 phones at 6 tables, then 300 at 60, each table at the same pace.

    python -m tools.rooms.bench_rooms [--seconds 30] [--pace 2] [--relay] [--words]

The room runs in a process of its own, autosaves every table, records it in a class book and keeps the
teacher's overview up to date. It plays Crosscurrent, or with --words Cross Clues, whose every guess is
written to the book.
Every fifth tap is sent twice. It fails if a move is lost or doubled, if the 95th percentile from a tap to
the last screen at its table grows more than 3 times, or if memory grows faster than the tables.

Memory is judged by Python's live allocations. The process's growth is printed too, but its ratio says little:
the small room takes about a megabyte, part of which fits in pages that the process already has.
"""

import argparse
import asyncio
import contextlib
import gc
import itertools
import json
import multiprocessing
import os
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import psutil
from tornado import httpserver, netutil, web, websocket

SEATS = 5
PATIENCE = 60


class Run(NamedTuple):
    """What one size of room measured. Times are in milliseconds."""

    moves: int
    miscounted: int
    median: float
    p95: float
    blocks: int
    """Python's live allocations that the room added."""
    megabytes: float
    """How much the process grew."""


def memory() -> tuple[int, int]:
    """This process's live Python allocations, and its resident bytes."""
    gc.collect()
    return sys.getallocatedblocks(), psutil.Process().memory_info().rss


def host(pipe: Any, folder: str, tables: int, words: bool) -> None:
    """The kernel's side: open the room, then report its tables' steps and the memory that it took."""
    import crosswidgets as cw

    os.chdir(folder)
    rules, book = cw.CrossClues(size="expert") if words else cw.Crosscurrent(), cw.Classbook("7B")
    with cw.Room(rules.start(SEATS)) as warm:  # So that imports are not counted as the room's memory.
        warm._venue.thread.call(warm._venue.tell_observers)
    before = memory()
    with cw.Room(
        rules.start(SEATS, autosave=Path(folder) / "class.json"), tables=tables, check_seats=False
    ) as room:
        book.add(room)
        room._venue.observers.append(lambda: json.dumps(room._venue.overview))
        pipe.send(room.url)
        pipe.recv()
        grown = [now - then for now, then in zip(memory(), before, strict=True)]
        pipe.send(([game.step for game in room.games], *grown))


def relay(pipe: Any) -> None:
    """The Jupyter server's side, with the relay's handlers alone."""
    from crosswidgets.rooms.relay import handlers

    async def serve() -> None:
        (bound,) = netutil.bind_sockets(0, "127.0.0.1")
        httpserver.HTTPServer(web.Application(handlers("/"))).add_sockets([bound])
        pipe.send(f"http://127.0.0.1:{bound.getsockname()[1]}/crosswidgets/")
        await asyncio.to_thread(pipe.recv)

    asyncio.run(serve())


@contextlib.contextmanager
def child(job: Callable[..., None], *args: object) -> Iterator[Any]:
    """Run a job in a process of its own, and give this end of its pipe."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=job, args=(theirs, *args), daemon=True)
    process.start()
    theirs.close()
    try:
        yield ours
    finally:
        process.terminate()
        process.join()


class Phone:
    """A socket that remembers the last board it was sent."""

    def __init__(self, socket: websocket.WebSocketClientConnection) -> None:
        self.socket = socket
        self.board: dict[str, Any] = {}
        self._ids = itertools.count()

    def send(self, kind: str, **fields: object) -> None:
        self.socket.write_message(json.dumps({"type": kind, "id": next(self._ids), **fields}))

    async def reach(self, step: int) -> None:
        while self.board.get("step", -1) < step:
            text = await asyncio.wait_for(self.socket.read_message(), PATIENCE)
            if text is None:
                raise ConnectionError("The room dropped a phone.")
            self.board = json.loads(text).get("state", {}).get("board") or self.board


async def sit(url: str, table: int, seat: int) -> Phone:
    phone = Phone(await websocket.websocket_connect(f"{url.replace('http', 'ws', 1)}/socket"))
    assert phone.socket.protocol
    phone.socket.protocol.set_nodelay(True)
    phone.send("hello", token="")
    phone.send("join", name=f"Student {table}.{seat}")
    phone.send("sit", table=table, seat=f"Player {seat}")
    await phone.reach(0)
    return phone


async def play(phones: list[Phone], rng: random.Random, seconds: float, pace: float) -> list[float]:
    """Play one table, and return each move's time from the tap to the last of its screens."""
    delays: list[float] = []
    end = time.monotonic() + seconds
    await asyncio.sleep(rng.uniform(0, pace))
    while time.monotonic() < end and (movers := [phone for phone in phones if phone.board["prompts"]]):
        mover = rng.choice(movers)
        prompt = rng.choice(mover.board["prompts"])
        args = rng.choice(prompt["choices"]) | {field["name"]: None for field in prompt["inputs"]}
        move = {"prompt": prompt["id"], "args": args, "overrule": False}
        tapped = time.perf_counter()
        for _ in range(2 if len(delays) % 5 == 4 else 1):
            mover.send("move", **move)
        for phone in phones:
            await phone.reach(len(delays) + 1)
        delays.append(1000 * (time.perf_counter() - tapped))
        await asyncio.sleep(pace * rng.uniform(0.5, 1.5))
    return delays


async def load(url: str, count: int, seconds: float, pace: float, room: Any) -> tuple[list[list[float]], Any]:
    """Each table's delays, and the room's report, which it makes with every phone still connected."""
    tables = [[await sit(url, table, seat + 1) for seat in range(SEATS)] for table in range(1, count + 1)]
    for phone in itertools.chain(*tables):  # Read what the others' arrival sent, before any timing.
        while any(seat["name"] == seat["id"] for seat in phone.board["seats"]):
            phone.board = {}
            await phone.reach(0)
    games = (play(phones, random.Random(n), seconds, pace) for n, phones in enumerate(tables))
    delays = await asyncio.gather(*games)
    room.send("done")
    return delays, room.recv()


def measure(count: int, seconds: float, pace: float, relayed: bool, words: bool) -> Run:
    with contextlib.ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        os.environ["JUPYTER_RUNTIME_DIR"] = str(Path(folder) / "runtime")
        room = stack.enter_context(child(host, folder, count, words))
        url = room.recv()
        if relayed:
            url = stack.enter_context(child(relay)).recv() + url.rpartition("/")[2]
        tables, (steps, blocks, resident) = asyncio.run(load(url, count, seconds, pace, room))
    delays = [delay for table in tables for delay in table]
    miscounted = sum(abs(len(table) - step) for table, step in zip(tables, steps, strict=True))
    p95 = statistics.quantiles(delays, n=20)[-1]
    return Run(len(delays), miscounted, statistics.median(delays), p95, blocks, resident / 1e6)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=float, default=30, help="how long each room plays, up to 60")
    parser.add_argument("--pace", type=float, default=2, help="mean seconds between a table's moves")
    parser.add_argument("--relay", action="store_true", help="go through the Jupyter Server relay")
    parser.add_argument("--words", action="store_true", help="play Cross Clues")
    given = parser.parse_args()
    runs = []
    for count in 6, 60:
        run = measure(count, min(60, given.seconds), given.pace, given.relay, given.words)
        runs.append(run)
        print(
            f"{count * SEATS:3} phones, {count:2} tables: {run.moves} moves, "
            f"{run.miscounted} lost or doubled, median {run.median:.1f} ms, "
            f"p95 {run.p95:.1f} ms, {run.blocks} allocations, {run.megabytes:.1f} MB"
        )
    small, large = runs
    slower, larger = large.p95 / small.p95, large.blocks / small.blocks
    print(f"p95 x{slower:.2f} (at most 3), allocations x{larger:.2f} (at most 10)")
    return int(bool(small.miscounted or large.miscounted) or slower > 3 or larger > 10)


if __name__ == "__main__":
    raise SystemExit(main())
