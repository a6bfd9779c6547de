"""Smoke tests beyond JupyterLab in Chromium: Voila, marimo, Firefox, WebKit, and browsers too old."""

import contextlib
import json
import os
import socket
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

import crosswidgets as cw

from ..phones import eventually, tidy  # noqa: F401
from . import engines
from .lab import PATIENCE, ROOT, Board, free_port

LONG_WORDS = [
    "renewable energy source",
    "photosynthesis",
    "river",
    "music",
    "doctor",
    "winter",
    "moon",
    "dog",
]
AGAINST_A_BOT = "cw.CrossClues('express').start(['Ben', 'Ada'], seed=1, bots={'Ben': 'random'})"
# Voila's own page would fetch an icon font from elsewhere.
POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data: ws://127.0.0.1:*"
OWN_FILES_ONLY = "--Voila.tornado_settings=" + json.dumps({"headers": {"Content-Security-Policy": POLICY}})
MARIMO = f"""import marimo
app = marimo.App()

@app.cell
def _():
    import crosswidgets as cw
    game = {AGAINST_A_BOT}
    game
    return
"""


@contextlib.contextmanager
def serving(folder, *command):
    """Run a Python module that listens on `{port}` of loopback, and give its address."""
    port = free_port()
    homes = dict.fromkeys(["JUPYTER_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_STATE_HOME"], str(folder))
    env = {**os.environ, **homes, "PYTHONPATH": str(ROOT), "MARIMO_SERVER_SKIP_UPDATE_CHECK": "1"}
    command = [sys.executable, "-m", *(part.replace("{port}", str(port)) for part in command)]

    def is_up():
        assert server.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, cwd=folder, env=env) as server:
        try:
            eventually(is_up)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def voila(tmp_path_factory):
    folder = tmp_path_factory.mktemp("voila")
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    cell = nbformat.v4.new_code_cell(f"import crosswidgets as cw\n{AGAINST_A_BOT}")
    nbformat.write(nbformat.v4.new_notebook(cells=[cell], metadata=kernel), folder / "game.ipynb")
    with serving(
        folder, "voila", "game.ipynb", "--no-browser", "--port={port}", "--Voila.ip=127.0.0.1", OWN_FILES_ONLY
    ) as url:
        yield url


@pytest.fixture(scope="module", params=["old_firefox", "webkit"])
def window(request):
    with getattr(engines, request.param)() as window:
        yield window


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        yield context.new_page()


# anywidget itself does not run in the old Firefox.
@pytest.mark.parametrize("window", ["firefox", "webkit"], indirect=True)
def test_a_board_in_voila(window, voila):
    window.open(voila, 1280)
    window.click('[data-spot="cell:A1"][aria-disabled="false"]')
    window.click("button", "Ada")
    window.click("button", "I am Ada: show me")
    window.find(".cw-word-input input")
    window.enter(window.driver.switch_to.active_element, "curious")
    window.find(".cw-log", "Ada gives the clue CURIOUS")
    window.screenshot("voila")
    assert window.overflow() <= 1


@pytest.mark.parametrize(
    ("rules", "players", "seat", "button"),
    [
        (cw.CrossClues(words=LONG_WORDS), 2, "Player 1", "Say aloud"),
        (cw.CrossTalk(), 4, "Player 1", "Let the die choose"),
        (cw.Crosscheck(), 2, "Player 1", "Throw the die"),
        (cw.Crosscurrent(), 7, None, "Player"),
    ],
    ids=lambda value: getattr(value, "title", None) if isinstance(value, cw.Rules) else "",
)
def test_a_phone_joins_and_moves(window, rules, players, seat, button):
    game = rules.start(players, seed=1)
    window.open(cw.Room(game, check_seats=False).url, 360)
    window.enter(window.find("input"), "Ada")
    window.click(f'[data-seat="{seat or game.waiting[0]}"]')
    window.find(".cw-stage button:not([aria-disabled=true])", button)
    window.screenshot(f"phone-{rules.front_end.name}")
    assert window.overflow() <= 1
    window.click(".cw-stage button:not([aria-disabled=true])", button)
    window.find('[data-step="1"]')
    assert window.overflow() <= 1


def test_an_exported_lesson_opens_from_a_file(window, tmp_path):
    cw.lesson("crosscheck").to_html(tmp_path / "lesson.html")
    window.open((tmp_path / "lesson.html").as_uri(), 1024)
    first = window.find(".cw-lesson").text
    window.click("button", "Next")
    window.until(lambda _: window.find(".cw-lesson").text != first)
    window.screenshot("lesson")
    assert window.find(".cw-ck-pane svg").get_property("clientWidth") > 250


def test_a_board_in_marimo(page, tmp_path):
    (tmp_path / "game.py").write_text(MARIMO)
    with serving(
        tmp_path, "marimo", "run", "game.py", "--headless", "--host=127.0.0.1", "--port={port}"
    ) as url:
        page.goto(url)
        board = Board(page.locator(".cw-board"))
        board.spot("cell:A1").click()
        board.locator('[data-pass="Ada"]').click()
        board.button("I am Ada: show me").click()
        expect(board.root.get_by_label("Your clue")).to_be_focused()
        page.keyboard.type("curious\n")
        expect(board.locator(".cw-log")).to_contain_text("Ada gives the clue CURIOUS")
        board.button("Rules").click()
        expect(board.locator(".cw-sheet li").first).to_have_css("list-style-type", "decimal")
        board.screenshot("marimo")
        board.host("Make a lesson")
        expect(board.root).to_contain_text("In marimo only a cell can open a lesson")


@pytest.mark.parametrize("lack", ["the script's syntax", "a method", "full screen"])
def test_a_browser_that_lacks_something_is_never_blank(page, lack, tmp_path):
    cw.Lesson(cw.CrossClues(), 2).to_html(tmp_path / "lesson.html")
    room = cw.Room(cw.CrossClues().start(2))
    if lack == "the script's syntax":
        page.context.new_cdp_session(page).send("Emulation.setScriptExecutionDisabled", {"value": True})
    else:
        gone = "Array.prototype.at" if lack == "a method" else "Document.prototype.fullscreenEnabled"
        page.add_init_script(f"delete {gone}")
    for url in room.url, (tmp_path / "lesson.html").as_uri():
        page.goto(url)
        if lack == "full screen":
            expect(page.locator(".cw-board button").first).to_be_visible()
            expect(page.get_by_role("button", name="Full screen")).to_have_count(0)
        else:
            assert "Safari 15.4, Chrome 93 or Firefox 102" in page.locator("body").inner_text()
