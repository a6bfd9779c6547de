"""The Jupyter Server extension that passes phones through to a room, on Binder and JupyterHub.

Its handlers are plain tornado ones: they read no Jupyter cookie or token, and set none. Pages come from
this package, never from a room's port, so whatever takes over a dead kernel's port cannot serve a script.
"""

import asyncio
import contextlib
import re
import secrets
from typing import Any, ClassVar

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado import httpclient, web, websocket

from . import limits, pages, records

AWAY = 1013
PATIENCE = 30.0


def _kind_of(code: str) -> str | None:
    record = records.read(code)
    return (record and record["kind"]) or None


class Files(pages.Files):
    """The page of a registered room."""

    @allow_unauthenticated
    def get(self, code: str = "", kind: str | None = None, ending: str | None = None) -> None:
        super().get(code, kind, ending)


class Relay(pages.Guarded, websocket.WebSocketHandler):
    """One phone's socket, joined to a socket of its room."""

    relayed: ClassVar[set["Relay"]] = set()
    room: websocket.WebSocketClientConnection | None = None

    @property
    def max_message_size(self) -> int:
        return limits.MESSAGE

    def check_origin(self, origin: str) -> bool:
        """No cookie counts here, so another site gains nothing; and a proxy may have changed the host."""
        return True

    @allow_unauthenticated
    async def get(self, *args: Any, **kwargs: Any) -> None:
        self.record = records.read(args[0])
        if self.record is None:
            raise web.HTTPError(404)
        if len(self.relayed) >= limits.RELAYED:
            raise web.HTTPError(503)
        self.relayed.add(self)
        try:
            await super().get(*args, **kwargs)  # It returns when the socket has closed.
        finally:
            self.relayed.discard(self)
            if self.room:
                self.room.close()

    async def open(self, *args: str, **kwargs: str) -> None:
        assert self.record
        self.set_nodelay(True)
        request = httpclient.HTTPRequest(
            f"ws://127.0.0.1:{int(self.record['port'])}/relay",
            headers={pages.KEY: self.record["key"]},
            follow_redirects=False,
            request_timeout=PATIENCE,
        )
        with contextlib.suppress(OSError, httpclient.HTTPClientError, websocket.WebSocketError):
            room = await websocket.websocket_connect(request)
            proof = room.headers.get(pages.PROOF, "") if room.headers else ""
            if secrets.compare_digest(proof.encode(), self.record["proof"].encode()):
                assert room.protocol
                room.protocol.set_nodelay(True)
                self.room, self.passing = room, asyncio.ensure_future(self._pass_on(room))
                return
            room.close()
        self.close(AWAY)

    async def _pass_on(self, room: websocket.WebSocketClientConnection) -> None:
        """Each message waits for the last to leave, so a slow phone fills no memory here."""
        while (message := await room.read_message()) is not None:
            try:
                await asyncio.wait_for(self.write_message(message), PATIENCE)
            except (websocket.WebSocketClosedError, TimeoutError):
                room.close()
                self.close(AWAY)
        self.close(room.close_code or AWAY)

    async def on_message(self, message: str | bytes) -> None:
        if self.room and self.room.protocol:
            with contextlib.suppress(websocket.WebSocketClosedError):
                await self.room.write_message(message, binary=isinstance(message, bytes))


def handlers(base_url: str) -> list[Any]:
    """The routes under a server's base URL."""
    prefix = f"{base_url}crosswidgets/"
    return [
        (re.escape(prefix) + pages.SOCKET, Relay),
        (re.escape(prefix) + pages.FILES, Files, {"prefix": prefix, "kind_of": _kind_of}),
        (re.escape(prefix) + ".*", Files, {"prefix": prefix, "kind_of": _kind_of}),
    ]


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    records.sweep()
    server.web_app.add_handlers(".*$", handlers(server.base_url))
