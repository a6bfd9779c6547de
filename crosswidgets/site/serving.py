"""Serve a site from this computer, with no internet."""

import contextlib
import functools
import sys
import webbrowser
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from ..rooms import network
from . import output

PORT = 8800
"""A browser keeps a site's saved games under its address, so the port must be the same every time."""
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
"""A browser refuses these under any other type, and Windows' registry often has them wrong."""


class Files(SimpleHTTPRequestHandler):
    """The files that the build wrote, and no others that lie beside them."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def send_head(self) -> Any:
        path = Path(self.translate_path(self.path))
        page = path / "index.html" if path.is_dir() else path
        if page.relative_to(self.directory).as_posix() in output.written(Path(self.directory)):
            return super().send_head()
        return self.send_error(404)

    def guess_type(self, path: Any) -> str:
        return TYPES.get(Path(path).suffix) or super().guess_type(path)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # A new build shows at once.
        super().end_headers()

    def log_message(self, *said: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    """A class arrives all at once."""

    request_queue_size = 256
    allow_reuse_address = sys.platform != "win32"  # There it would let two servers share the port.

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def serve(site: Path, port: int = PORT, share: bool = False) -> None:
    """Serve until Ctrl+C: to this computer, or with `share` to everyone on its network too."""
    if not output.is_site(site):
        raise ValueError(f"{site} is not a site. Build one there first, with --site in place of --serve.")
    address = network.choose(True) if share else None
    try:
        server = Server(("" if share else "127.0.0.1", port), functools.partial(Files, directory=str(site)))
    except (OSError, OverflowError) as error:
        raise ValueError(
            f"Port {port} cannot be used: {error}. Is the site being served already? If not, add --port=8801."
        ) from None
    with server, contextlib.suppress(KeyboardInterrupt):
        here = f"http://localhost:{server.server_port}/"
        print(f"On this computer, open {here}")
        if address:
            print(f"On the same network, open http://{address}:{server.server_port}/")
        print("Leave this window open. Press Ctrl+C to stop.", flush=True)
        webbrowser.open(here)
        server.serve_forever()
