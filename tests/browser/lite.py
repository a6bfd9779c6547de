"""Drive a built site in Chromium, with no way out: the site's server is the proxy for everything."""

import contextlib
import functools
import threading
import urllib.parse
from pathlib import Path

import nbformat

from crosswidgets.site.serving import Files, Server

from .lab import PANEL, PATIENCE, ROOT, Notebook

PYODIDE = ROOT / "js/node_modules/pyodide"
BASE = "/school/7B games/"
SECURE, PLAIN = "localhost", "laptop.test"
"""A browser trusts the first as it does https. The second is as a teacher's laptop is to her class."""
CHROMIUMS_OWN = "content-autofill."


def write_notebook(path, *cells):
    """With no kernel named, as a notebook from another program may be."""
    nbformat.write(nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)]), path)


class Proxy(Files):
    def parse_request(self):
        if not super().parse_request():
            return False
        address = urllib.parse.urlsplit(self.path)
        path = urllib.parse.unquote(address.path)
        if address.hostname not in (SECURE, PLAIN):
            if not self.path.startswith(CHROMIUMS_OWN):
                self.server.outside.append(self.path)
        elif path.startswith(BASE) and not any(name in path for name in self.server.down):
            self.path = urllib.parse.quote(path.removeprefix(BASE[:-1]))
            return True
        self.send_error(403)
        return False

    def copyfile(self, source, output):
        self.server.sent.append(Path(source.name))
        super().copyfile(source, output)


class Site(Server):
    def __init__(self, folder, browser):
        super().__init__(("127.0.0.1", 0), functools.partial(Proxy, directory=str(folder)))
        self.browser = browser
        self.sent, self.outside, self.down = [], [], []

    def visitor(self):
        """A page in a browser that has not been here before."""
        context = self.browser.new_context(
            proxy={"server": f"http://127.0.0.1:{self.server_port}"},
            viewport={"width": 1280, "height": 900},
            reduced_motion="reduce",
        )
        context.set_default_timeout(PATIENCE * 3)
        return context.new_page()

    def open(self, name, host=SECURE):
        """Open a notebook on a first visit, and wait for its kernel."""
        notebook = LiteNotebook(self, self.visitor(), name)
        notebook.page.goto(f"http://{host}{BASE}lab/index.html?path={name}")
        notebook.wait_for_kernel()
        return notebook


class LiteNotebook(Notebook):
    def saved(self):
        self.page.evaluate(f"{PANEL}.context.save()")


@contextlib.contextmanager
def running_site(folder, browser):
    with Site(folder, browser) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        try:
            yield site
        finally:
            site.shutdown()
