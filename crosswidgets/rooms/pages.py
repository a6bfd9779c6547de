"""The phone's page, script and style sheet. The room's own server and the relay both serve them."""

import re
import secrets
from collections.abc import Callable
from html import escape
from typing import Any

from tornado import web

from .._registry import GAMES
from ..screens.bundles import bundle, loading
from .records import CODE

KINDS = (*GAMES, "generic")
PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Join the game</title><link rel="icon" href="data:,">
<link rel="stylesheet" nonce="{nonce}" href="{files}.css">
<script type="module" nonce="{nonce}" src="{files}.js"></script>
</head><body data-game="{kind}">{loading}</body></html>
"""
# The page shares Jupyter's origin, so it may run one script only: not even others from the same server.
POLICY = (
    "default-src 'none'; script-src 'nonce-{nonce}'; style-src 'nonce-{nonce}'; img-src data:; "
    "connect-src 'self'{sockets}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")
"""What a policy can name. The Host header is the sender's to write, so nothing else of it goes in."""
KEY, PROOF = "X-Crosswidgets-Key", "X-Crosswidgets-Proof"
"""The headers by which the relay and a room know each other."""


class Guarded(web.RequestHandler):
    """Strict headers, and one answer to every request that is not for an open room."""

    def set_default_headers(self) -> None:
        self.nonce = secrets.token_urlsafe(16)
        # Safari 15 does not count a WebSocket as 'self'. A proxy may have ended TLS, so both kinds are named.
        host = self.request.host
        sockets = f" ws://{host} wss://{host}" if HOST.fullmatch(host) else ""
        self.set_header("Content-Security-Policy", POLICY.format(nonce=self.nonce, sockets=sockets))
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Cache-Control", "no-cache")

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish("There is no room at this address. Check it against the teacher's screen.")

    def log_exception(self, typ: Any, value: Any, tb: Any) -> None:
        # A kernel's log lands in the notebook, where a stranger's request must not write.
        if not isinstance(value, web.HTTPError):
            super().log_exception(typ, value, tb)


class Files(Guarded):
    """`kind_of` gives the game of the room with a code, or None if there is no such room."""

    def initialize(self, prefix: str, kind_of: Callable[[str], str | None]) -> None:
        self.prefix, self.kind_of = prefix, kind_of

    def get(self, code: str = "", kind: str | None = None, ending: str | None = None) -> None:
        usual = self.kind_of(code.lower())
        # In a room of several games, the page asks for that of its table.
        kind = kind or self.get_query_argument("game", usual)
        if usual is None or kind not in KINDS:
            raise web.HTTPError(404)
        self.set_header("X-Crosswidgets", "room")
        if ending:
            self.set_header(
                "Content-Type", f"text/{'css' if ending == 'css' else 'javascript'}; charset=utf-8"
            )
            self.finish(bundle(f"phone-{kind}.{ending}"))
        else:
            files = escape(f"{self.prefix}{code.lower()}/phone-{kind}")
            self.finish(PAGE.format(nonce=self.nonce, files=files, kind=kind, loading=loading()))


FILES = rf"({CODE})(?:/|/phone-([a-z]+)\.(js|css))?"
SOCKET = rf"({CODE})/socket"
