"""A room's thread and its sockets. It is a thread of its own, so phones play on while a cell is busy."""

import asyncio
import concurrent.futures
import contextlib
import json
import secrets
import socket
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from tornado import httpserver, netutil, web, websocket

from ..core.clock import in_background
from . import limits, pages, phones
from .people import Player
from .protocol import Refused, parse

if TYPE_CHECKING:
    from .venue import Venue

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
        self.loop = asyncio.SelectorEventLoop()  # Windows' default loop does not suit tornado.
        thread = in_background(self._run, "crosswidgets room")
        if thread is None:
            raise ValueError(
                "Phones cannot join here, since this Python has no threads. Pass one device round."
            )
        self._thread = thread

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
        future: concurrent.futures.Future[Result] = concurrent.futures.Future()

        def run() -> None:
            try:
                future.set_result(job())
            except Exception as error:
                future.set_exception(error)

        self.soon(run)
        if not concurrent.futures.wait([future], PATIENCE).done:
            raise ValueError("The room does not answer. Is a game's own code stuck in a loop?")
        return future.result()

    def stop(self, wait: bool = True) -> None:
        """End the thread, once the last messages have had a moment to leave."""
        self.soon(lambda: self.loop.call_later(FAREWELL, self.loop.stop))
        if wait and threading.current_thread() is not self._thread:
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


def listen(venue: "Venue", address: str, port: int) -> Listener:
    """Serve a room at an address."""

    def kind_of(code: str) -> str | None:
        return venue.kind if secrets.compare_digest(code, venue.code) else None

    files, sockets = {"prefix": "/", "kind_of": kind_of}, {"venue": venue, "address": address}
    routes: list[Any] = [(f"/{pages.SOCKET}", Phone, sockets), (f"/{pages.FILES}", pages.Files, files)]
    if address == LOOPBACK:
        routes.append(("/relay", Phone, sockets))
    app = web.Application(
        [*routes, (".*", pages.Files, files)],
        compress_response=True,
        websocket_max_message_size=limits.MESSAGE,
        log_function=lambda handler: None,
    )
    bound = bind(address, port)
    listener = Listener(app, idle_connection_timeout=limits.GREETING, body_timeout=5, max_body_size=1024)
    listener.add_sockets(bound)
    listener.address, listener.port = address, bound[0].getsockname()[1]
    return listener


class Phone(pages.Guarded, websocket.WebSocketHandler):
    """One open page: a player's, a second screen's, or that of someone who has given no name yet."""

    def initialize(self, venue: "Venue", address: str) -> None:
        self.venue, self.address = venue, address
        self.player: Player | None = None
        self.greeted = False
        self.watching = False
        self.note = ""
        self.shown: object = None
        """What the last state that was sent depended on."""
        self.unsent = 0
        self.allowance = limits.Allowance()
        self._timeout: asyncio.TimerHandle | None = None

    def check_origin(self, origin: str) -> bool:
        """Only the code and a token count, and another site has neither."""
        return True

    async def get(self, *args: Any, **kwargs: Any) -> None:
        given = args[0].lower() if args else self.request.headers.get(pages.KEY, "")
        if not secrets.compare_digest(given.encode(), (self.venue.code if args else self.venue.key).encode()):
            raise web.HTTPError(404)
        if not args:
            self.set_header(pages.PROOF, self.venue.proof)
        with contextlib.suppress(asyncio.CancelledError):  # The room has closed.
            await super().get(*args, **kwargs)

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        if len(self.venue.phones) >= limits.CONNECTIONS:
            # Idle pages give way, or anyone with the address could keep a seated player from coming back.
            idle = next((phone for phone in self.venue.phones if not phone.player), self)
            idle.drop(BUSY)
            if idle is self:
                return
        self.venue.phones[self] = None
        self._expect_within(limits.GREETING)

    def _expect_within(self, seconds: float) -> None:
        if self._timeout:
            self._timeout.cancel()
        self._timeout = asyncio.get_running_loop().call_later(seconds, self.drop, BUSY)

    def on_message(self, message: str | bytes) -> None:
        if self not in self.venue.phones:
            return None
        allowance = self.player.allowance if self.player else self.allowance
        try:
            parsed = parse(message)
        except Refused as refusal:
            allowance.spend(1)
            if refusal.id is None or allowance.exhausted:
                return self.drop(ABUSE)
            return self.send({"answer": {"id": refusal.id, "problem": {"message": str(refusal)}}})
        if allowance.spend(limits.MOVE if parsed["type"] in phones.COSTLY else 1):
            phones.receive(self.venue, self, parsed)
        elif allowance.exhausted:
            return self.drop(ABUSE)
        else:
            hasty = {"message": "That was too fast. Wait a few seconds, then try again."}
            self.send({"answer": {"id": parsed["id"], "problem": hasty}})
        if self.greeted and self in self.venue.phones:
            self._expect_within(limits.SILENCE)
        return None

    @property
    def behind(self) -> bool:
        """Whether the network has not yet taken what was sent before."""
        return bool(self.ws_connection and self.ws_connection.stream and self.ws_connection.stream.writing())

    def send(self, message: dict[str, Any]) -> None:
        """Never waits. A phone that stops reading gets no more states, and in the end is dropped."""
        if self.behind and self.unsent > limits.BURST:
            return self.drop(BUSY)
        try:
            written = self.write_message(json.dumps(message, separators=(",", ":")))
        except websocket.WebSocketClosedError:
            return None
        self.unsent += 1
        written.add_done_callback(self._sent)
        return None

    def _sent(self, written: "asyncio.Future[None]") -> None:
        self.unsent -= 1
        if not written.cancelled() and not written.exception() and not self.unsent and self.shown is None:
            phones.push(self.venue, self)

    def drop(self, why: int) -> None:
        """Close the socket. Its player keeps their seat."""
        self.on_close()
        self.close(why)

    def on_close(self) -> None:
        if self._timeout:
            self._timeout.cancel()
        self.venue.phones.pop(self, None)
        if self.player and self in self.player.phones:
            self.player.phones.remove(self)
        if self.player or self.watching:
            self.venue.refresh_soon()
