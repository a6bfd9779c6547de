"""The pages and the sockets that a room serves."""

import asyncio
import contextlib
import secrets
from typing import Any

import msgspec
from tornado import web, websocket

from ..protocol.shown import Problem, Update
from . import limits, pages, phones, server
from .people import Player
from .protocol import Refused, parse
from .server import ABUSE, BUSY, FAREWELL, LOOPBACK, Listener
from .venue import Venue


def listen(venue: Venue, address: str, port: int) -> Listener:
    """Serve a room at an address."""

    def kind_of(code: str) -> str | None:
        return venue.kind if secrets.compare_digest(code, venue.code) else None

    files, sockets = {"prefix": "/", "kind_of": kind_of}, {"venue": venue, "address": address}
    routes: list[Any] = [(f"/{pages.SOCKET}", Socket, sockets), (f"/{pages.FILES}", pages.Files, files)]
    if address == LOOPBACK:
        routes.append(("/relay", Socket, sockets))
    app = web.Application(
        [*routes, (".*", pages.Files, files)],
        compress_response=True,
        websocket_max_message_size=limits.MESSAGE,
        log_function=lambda handler: None,
    )
    bound = server.bind(address, port)
    listener = Listener(app, idle_connection_timeout=limits.GREETING, body_timeout=5, max_body_size=1024)
    listener.add_sockets(bound)
    listener.address, listener.port = address, bound[0].getsockname()[1]
    return listener


class Socket(pages.Guarded, websocket.WebSocketHandler):
    """The connection of one `Phone`."""

    def initialize(self, venue: Venue, address: str) -> None:
        self.venue, self.address = venue, address
        self.player: Player | None = None
        self.greeted = False
        self.watching = False
        self.note = self.taken = ""
        self.shown: object = None
        self.page = self.unsent = 0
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
            number, parsed = parse(message)
        except Refused as refusal:
            allowance.spend(1)
            if refusal.id is None or allowance.exhausted:
                return self.drop(ABUSE)
            return self.send({"answer": {"id": refusal.id, "problem": {"message": str(refusal)}}})
        if allowance.spend(limits.MOVE if isinstance(parsed, phones.COSTLY) else 1):
            phones.receive(self.venue, self, number, parsed)
        elif allowance.exhausted:
            return self.drop(ABUSE)
        else:
            hasty = Problem(message="That was too fast. Wait a few seconds, then try again.")
            self.send({"answer": {"id": number, "problem": hasty}})
        if self.greeted and self in self.venue.phones:
            self._expect_within(limits.SILENCE)
        return None

    @property
    def behind(self) -> bool:
        return bool(self.ws_connection and self.ws_connection.stream and self.ws_connection.stream.writing())

    def send(self, message: Update) -> None:
        """Never waits. A phone that stops reading gets no more states, and in the end is dropped."""
        if self.behind and self.unsent > limits.BURST:
            return self.drop(BUSY)
        try:
            written = self.write_message(msgspec.json.encode(message, enc_hook=str))
        except websocket.WebSocketClosedError:
            return None
        self.unsent += 1
        written.add_done_callback(self._sent)
        return None

    def _sent(self, written: "asyncio.Future[None]") -> None:
        self.unsent -= 1
        if not written.cancelled() and not written.exception() and not self.unsent and self.shown is None:
            self.push()

    def push(self) -> None:
        phones.push(self.venue, self)

    def dismiss(self) -> None:
        self.send({"state": {"stage": "closed"}})
        if self.ws_connection and self.ws_connection.stream:  # Even one that has stopped reading.
            asyncio.get_running_loop().call_later(FAREWELL, self.ws_connection.stream.close)

    def drop(self, why: int) -> None:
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
