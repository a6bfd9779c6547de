"""A room's thread and its ports. It is a thread of its own, so phones play on while a cell is busy."""

import asyncio
import concurrent.futures
import contextlib
import socket
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from tornado import httpserver, netutil

from . import limits, require_threads

Result = TypeVar("Result")
LOOPBACK = "127.0.0.1"
PATIENCE = 60.0
FAREWELL = 0.05
"""Seconds for the last messages to leave a closing room."""
ABUSE, BUSY = 1008, 1013
"""Why a socket is closed."""


class RoomThread:
    """Everything about a room happens here, one thing at a time, so a room needs no lock of its own."""

    def __init__(self) -> None:
        require_threads()
        self.loop = asyncio.SelectorEventLoop()  # Windows' default loop does not suit tornado.
        self._thread = threading.Thread(target=self._run, name="crosswidgets room", daemon=True)
        self._thread.start()

    def _run(self) -> None:
        asyncio.set_event_loop(self.loop)
        self.loop.run_forever()
        if left := asyncio.all_tasks(self.loop):
            for task in left:
                task.cancel()
            self.loop.run_until_complete(asyncio.wait(left, timeout=1))
        self.loop.close()

    def soon(self, job: Callable[[], object]) -> None:
        """Have a job done, from any thread, without waiting."""
        with contextlib.suppress(RuntimeError):  # The room has closed.
            self.loop.call_soon_threadsafe(job)

    def call(self, job: Callable[[], Result]) -> Result:
        """Have a job done, and wait for it. The caller must hold no game's lock."""
        if threading.current_thread() is self._thread:
            return job()
        if not self._thread.is_alive():
            raise ValueError("This room is closed. Open a new one with cw.Room(game).")

        async def run() -> Result:
            return job()

        future = asyncio.run_coroutine_threadsafe(run(), self.loop)
        if not concurrent.futures.wait([future], PATIENCE).done:
            raise ValueError("The room does not answer. Is a game's own code stuck in a loop?")
        return future.result()

    def stop(self) -> None:
        """End the thread, once the last messages have had a moment to leave."""
        self.soon(lambda: self.loop.call_later(FAREWELL, self.loop.stop))
        if threading.current_thread() is not self._thread:
            self._thread.join(PATIENCE)


class Listener(httpserver.HTTPServer):
    """One address and port of one room."""

    address: str
    port: int

    def handle_stream(self, stream: Any, address: Any) -> None:
        if len(self._connections) >= limits.CONNECTIONS:
            stream.close()
        else:
            super().handle_stream(stream, address)

    def shut(self) -> None:
        """Stop listening, and drop the browsers that keep a connection open for more pages."""
        self.stop()
        for connection in list(self._connections):
            connection.stream.close()


def bind(address: str, port: int) -> list[socket.socket]:
    """The port that the room had before, so that its address stays, or failing that any."""
    try:
        return netutil.bind_sockets(port, address, socket.AF_INET, backlog=limits.CONNECTIONS)
    except OSError:
        return netutil.bind_sockets(0, address, socket.AF_INET, backlog=limits.CONNECTIONS)
