"""Drive a real JupyterLab in a real Chromium.

Tests use the `lab` fixture. A script can do the same:

    with running_lab() as lab:
        nb = lab.open("import crosswidgets as cw\\ncw.CrossClues().start(2)")
        nb.board().screenshot("crossclues")

Screenshots go to the folder named by CW_SCREENSHOTS, and are skipped without it.
"""

import contextlib
import itertools
import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat
from playwright.sync_api import TimeoutError as BrowserTimeout
from playwright.sync_api import expect, sync_playwright

from tools.browsers import chromium

ROOT = Path(__file__).parents[2]
PATIENCE = 45_000
BASE_URL = "/school/"
SETTINGS = {
    "notebook-extension/tracker": {"windowingMode": "none"},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"autosave": False},
}
OTHERS_EXTENSIONS = ("@jupyterlite/pyodide-kernel-extension", "@voila-dashboards/jupyterlab-preview")
"""Installed for other tests, and slow to load."""
QUIET_CHROMIUM = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
PANEL = "jupyterapp.shell.currentWidget"
KERNEL = f"{PANEL}?.sessionContext?.session?.kernel"
OPEN = """async path => {
    const panel = await jupyterapp.commands.execute("docmanager:open", { path });
    await panel.context.ready;
    jupyterapp.shell.activateById(panel.id);
}"""
# Empty JupyterLab of its notebooks and their styles, unless the test has left the page unfit for the next.
CLEAR = """() => {
    const odd = document.querySelector(".jp-Dialog, [data-jp-theme-light=false], :fullscreen");
    const configured = document.getElementById("jupyter-config-data")?.textContent.includes("appVersion");
    if (odd || !configured || !window.jupyterapp || window.__pwClock || !navigator.onLine) return false;
    for (const panel of [...jupyterapp.shell.widgets("main")]) panel.dispose();
    for (const style of document.querySelectorAll("style"))
        if (style.textContent.includes(".cw-board")) style.remove();
    return true;
}"""
READING = (Path(__file__).parent / "reading.js").read_text(encoding="utf-8")
COVERED = """elements => elements.filter(element => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const seen = y => element.contains(document.elementFromPoint(left + width / 2, y));
    return !seen(top + 2) || !seen(bottom - 2);
}).map(element => element.outerHTML.slice(0, 80))"""

expect.set_options(timeout=PATIENCE)


@contextlib.contextmanager
def running_browser(*flags, light=False):
    """A `light` Chromium has no toolbars or tabs to draw, where that build is installed."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(light), args=[*QUIET_CHROMIUM, *flags])
        yield browser
        browser.close()


@contextlib.contextmanager
def running_lab(browser=None, app="jupyterlab", subshells=False, python=None):
    """A token-protected server on loopback, under a base URL that is not the root.

    Given another `python`, it runs on what is installed there, crosswidgets included, and not on this tree.
    """
    with contextlib.ExitStack() as stack:
        browser = browser or stack.enter_context(running_browser())
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        widgets = {"saveState": True}
        settings = {f"@jupyterlab/{name}": values for name, values in SETTINGS.items()}
        settings["@jupyter-widgets/jupyterlab-manager/plugin"] = widgets
        if subshells:
            settings["@jupyterlab/apputils-extension/kernels-settings"] = {
                "commsOverSubshells": "perCommTarget"
            }
        for name, values in settings.items():
            path = home / "config/lab/user-settings" / f"{name}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values))
        (home / "config/labconfig").mkdir()
        page_config = {"disabledExtensions": dict.fromkeys(OTHERS_EXTENSIONS, True)}
        (home / "config/labconfig/page_config.json").write_text(json.dumps(page_config))
        (home / "work").mkdir()
        folders = {f"JUPYTER_{name.upper()}_DIR": str(home / name) for name in ("config", "data", "runtime")}
        env = {**os.environ, **folders, "IPYTHONDIR": str(home / "ipython"), "PYTHONPATH": str(ROOT)}
        if python:
            del env["PYTHONPATH"]
        token = secrets.token_hex(16)
        command = [
            *(python or sys.executable, "-m", app),
            *("--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={free_port()}"),
            *(f"--IdentityProvider.token={token}", f"--ServerApp.base_url={BASE_URL}"),
            *("--LabApp.expose_app_in_browser=True", "--JupyterNotebookApp.expose_app_in_browser=True"),
            *("--LabApp.extension_manager=readonly", "--ServerApp.terminals_enabled=False"),
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--ServerApp.jpserver_extensions=jupyter_lsp=False",
        ]
        log = stack.enter_context((home / "server.log").open("w"))
        server = subprocess.Popen(command, cwd=home / "work", env=env, stdout=log, stderr=log)
        stack.callback(_stop, server)
        lab = Lab(browser, home, f"http://127.0.0.1:{_port(server, home)}{BASE_URL}", token, app)
        stack.callback(lab.close)
        yield lab


def free_port():
    """Older servers do not say which port 0 gave them. If this one is taken meanwhile, they try the next."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _port(server, home):
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline and server.poll() is None:
        for path in (home / "runtime").glob("jpserver-*.json"):
            with contextlib.suppress(ValueError, ConnectionError):
                port = json.loads(path.read_text())["port"]
                socket.create_connection(("127.0.0.1", port)).close()
                return port
        time.sleep(0.1)
    raise RuntimeError(f"Jupyter did not start:\n{(home / 'server.log').read_text()}")


def _stop(server):
    server.terminate()
    try:
        server.wait(20)
    except subprocess.TimeoutExpired:
        server.kill()


class Lab:
    def __init__(self, browser, home, url, token, app):
        self.browser, self.home, self.url, self.token, self.app = browser, home, url, token, app
        self.notebooks = []
        self._numbers = itertools.count(1)
        self._spare = None

    def open(self, *cells, size=(1280, 900)):
        """Write a notebook in a folder of its own, open it and run it."""
        name = f"test{next(self._numbers)}"
        path = self.home / "work" / name / "notebook.ipynb"
        path.parent.mkdir()
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
        written = [nbformat.v4.new_code_cell(cell) for cell in cells]
        nbformat.write(nbformat.v4.new_notebook(cells=written, metadata=kernel), path)
        page, self._spare = self._spare or self._new_page(), None
        page.set_viewport_size({"width": size[0], "height": size[1]})
        notebook = Notebook(self, page, path)
        self.notebooks.append(notebook)
        if page.url.startswith(self.url):
            page.evaluate(OPEN, f"{name}/notebook.ipynb")
        else:
            route = f"lab/workspaces/{name}/tree" if self.app == "jupyterlab" else "notebooks"
            page.goto(f"{self.url}{route}/{name}/notebook.ipynb?token={self.token}")
        notebook.wait_for_kernel()
        page.evaluate("jupyterapp.shell.collapseLeft?.()")
        notebook.run_all()
        return notebook

    def _new_page(self):
        context = self.browser.new_context(reduced_motion="reduce")
        context.set_default_timeout(PATIENCE)
        return context.new_page()

    def close_notebooks(self):
        """Close the notebooks and their kernels. One page is kept, since JupyterLab is slow to load."""
        headers = {"Authorization": f"token {self.token}"}
        pages = [notebook.page for notebook in self.notebooks]
        self.notebooks.clear()
        for page in pages:
            alone = self.app == "jupyterlab" and page.context.pages == [page]
            if alone and not self._spare and page.evaluate(CLEAR):
                self._spare = page
            else:
                for each in page.context.pages:
                    each.close()
        for page in pages:
            requests = page.context.request
            for session in requests.get(f"{self.url}api/sessions", headers=headers).json():
                requests.delete(f"{self.url}api/sessions/{session['id']}", headers=headers)
            if page is not self._spare:
                page.context.close()

    def close(self):
        self.close_notebooks()
        if self._spare:
            self._spare.context.close()


class Notebook:
    def __init__(self, lab, page, path):
        self.lab, self.page, self.path = lab, page, path
        self.errors = []
        """Uncaught errors of our own scripts, which are loaded from blob URLs."""
        page.on("pageerror", lambda error: "blob:" in (error.stack or "") and self.errors.append(error.stack))

    def wait_for_kernel(self):
        self.page.wait_for_function(f"window.jupyterapp && {KERNEL}?.connectionStatus === 'connected'")
        self.page.evaluate(
            f"async () => {{ await Promise.all([jupyterapp.restored, {PANEL}.revealed, {KERNEL}.info]) }}"
        )
        self.run("pass")

    def command(self, name, **args):
        self.page.evaluate("async call => { await jupyterapp.commands.execute(...call) }", [name, args])

    def run_all(self):
        self._rendering(lambda: self.command("notebook:run-all-cells"))
        failed = self.page.locator('[data-mime-type="application/vnd.jupyter.stderr"]', has_text="Traceback")
        assert not failed.count(), failed.first.inner_text()

    def run_cell(self, index, source=None):
        """Run one cell, after replacing its source if one is given."""
        script = f"""([index, source]) => {{
            const notebook = {PANEL}.content;
            notebook.deselectAll();
            notebook.activeCellIndex = index;
            if (source !== null) notebook.activeCell.model.sharedModel.setSource(source);
        }}"""
        self.page.evaluate(script, [index, source])
        self._rendering(lambda: self.command("notebook:run-cell"))

    def _rendering(self, run):
        """Run cells, and wait until their widgets have been drawn."""
        run()
        drawn = f"""() => {PANEL}.content.widgets.every(cell => {{
            const outputs = cell.model.outputs?.toJSON() ?? [];
            const widgets = outputs.filter(o => o.data?.["application/vnd.jupyter.widget-view+json"]);
            // A progress bar has closed by now, and is never drawn.
            const ours = widgets.some(o => !String(o.data["text/plain"]).includes("%|"));
            return !ours || cell.node.querySelector(".cw-board > *, .jupyter-widgets:not(:empty)");
        }})"""
        try:
            self.page.wait_for_function(drawn)
        except BrowserTimeout:
            raise AssertionError(self.page.locator(".jp-OutputArea").all_inner_texts()) from None

    def run(self, code):
        """Run code in the kernel, outside any cell, and return what it prints."""
        script = f"""async code => {{
            let printed = "";
            const future = {KERNEL}.requestExecute({{ code, store_history: false, stop_on_error: false }});
            future.onIOPub = ({{ content: said }}) => {{ if (said.name === "stdout") printed += said.text }};
            const {{ content }} = await future.done;
            return [printed, content.status === "ok" ? "" : `${{content.ename}}: ${{content.evalue}}`];
        }}"""
        printed, error = self.page.evaluate(script, code)
        assert not error, error
        return printed

    def value(self, expression):
        """The value of a Python expression in the kernel, through JSON."""
        imports = "from json import dumps as _dumps; from crosswidgets.core.shapes import plain as _plain"
        return json.loads(self.run(f"{imports}; print(_dumps(_plain({expression})))"))

    def saved(self):
        """The text of the notebook, saved with its widget state."""
        self.page.evaluate(f"{PANEL}.context.save()")
        return self.path.read_text(encoding="utf-8")

    def reload(self):
        self.saved()
        self.page.reload()
        self.wait_for_kernel()

    def restart_kernel(self):
        self.page.evaluate(f"async () => {{ await {PANEL}.sessionContext.restartKernel() }}")
        self.wait_for_kernel()

    def dark(self, dark=True):
        self.command("apputils:change-theme", theme=f"JupyterLab {'Dark' if dark else 'Light'}")
        expect(self.page.locator("body")).to_have_attribute("data-jp-theme-light", str(not dark).lower())
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def board(self, index=0):
        root = self.page.locator(".cw-board").nth(index)
        expect(root).to_be_visible()
        return Board(root)


class Board:
    """One `.cw-board` on a page."""

    def __init__(self, root):
        self.root, self.page = root, root.page
        self.locator = root.locator

    def button(self, name, exact=True):
        return self.root.get_by_role("button", name=name, exact=exact)

    def spot(self, name):
        return self.locator(f'[data-spot="{name}"]')

    def at_step(self, step):
        expect(self.locator(".cw-frame")).to_have_attribute("data-step", str(step))

    def seen_by(self, seat):
        """Wait until the board shows a seat's secrets, or with None the public view."""
        expect(self.locator(".cw-frame")).to_have_attribute("data-viewer", seat or "")

    def lift(self, seat):
        """Pass the device to a seat and lift the curtain."""
        self.root.get_by_label("View as").select_option(seat)
        self.button(f"I am {seat}: show me").click()
        self.seen_by(seat)

    def hide(self):
        self.spot("hide").click()
        self.seen_by(None)

    def enter(self, target):
        """Press Enter on a control, and mean it: straight after another Enter it would be a double press."""
        target.press("Shift")
        target.press("Enter")

    def host(self, tool):
        self.button("Host").click()
        self.locator(".cw-drawer").get_by_role("button", name=tool, exact=True).click()

    @contextlib.contextmanager
    def full_screen(self):
        """Full screen on a 1280x720 projector."""
        before = self.page.viewport_size
        self.page.set_viewport_size({"width": 1280, "height": 720})
        self.button("Full screen").click()
        self.page.wait_for_function("document.fullscreenElement")
        yield
        self.page.evaluate("document.exitFullscreen()")
        self.page.wait_for_function("!document.fullscreenElement")
        self.page.set_viewport_size(before)

    @contextlib.contextmanager
    def narrow(self):
        """As wide as a phone."""
        self.root.evaluate("root => { root.style.width = '360px' }")
        yield
        self.root.evaluate("root => { root.style.width = '' }")

    def screenshot(self, name):
        if not (folder := os.environ.get("CW_SCREENSHOTS")):
            return
        before = self.page.viewport_size
        box = self.root.bounding_box()
        height = int(box["height"]) + 260
        # Only a screen as narrow as a phone's is taller than its room.
        if grow := height > before["height"] and box["width"] < 480:
            self.page.set_viewport_size({"width": before["width"], "height": height})
        self.root.screenshot(path=Path(folder) / f"{name}.png")
        if grow:
            self.page.set_viewport_size(before)

    def unreadable(self):
        """Whatever does not fit its room, or is too small, cut, broken anywhere or overprinted."""
        return self.root.evaluate(READING)

    def covered(self, selector):
        """Those of some elements that are off the screen or under something else."""
        return self.locator(selector).evaluate_all(COVERED)

    def faults(self):
        """What axe-core finds against WCAG 2.2 AA, and whatever is clipped or needs scrolling."""
        if not self.page.evaluate("!!window.axe"):
            self.page.evaluate((ROOT / "js/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
        return self.root.evaluate((Path(__file__).parent / "faults.js").read_text(encoding="utf-8"))
