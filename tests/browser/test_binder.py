"""Bots and a clock move boards from other threads, which is what some versions of Jupyter break.

CW_PYTHON names the Python to start JupyterLab from. The checks `binder` and `oldest` set it.
"""

import contextlib
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from .lab import KERNEL, running_lab

PYTHON = os.environ.get("CW_PYTHON")
# An error in a thread or a callback need not land under any cell, so take it as the kernel sends it.
LISTEN = f"""() => {{
    window.complaints = [];
    {KERNEL}.iopubMessage.connect((_, {{ content }}) => {{
        if (content.name === "stderr" || content.traceback) complaints.push(content.text ?? content.evalue);
    }});
}}"""
HURRIED = """class Hurried(cw.CrossClues):
    def clock(self, state):
        timer = super().clock(state)
        return timer and cw.Timer(timer.key, 4, timer.expires)
game = Hurried("express", timer=True).start(["Ben", "Ada"], seed=1, bots={"Ben": "random"})"""


@pytest.fixture(scope="module")
def notebook(browser):
    with running_lab(browser, python=PYTHON) as lab:
        nb = lab.open("import crosswidgets as cw", "")
        if PYTHON:
            assert Path(nb.value("cw.__file__")).is_relative_to(Path(PYTHON).parents[1])
        yield nb


@pytest.fixture
def start(notebook):
    """Shows the `game` that some code makes. Afterwards its board must be up to date, and nothing amiss."""

    def start(code):
        notebook.run_cell(1, f"{code}\ngame")
        return notebook.board()

    notebook.page.evaluate(LISTEN)
    yield start
    notebook.run("game.outcome or game.pause()")
    step = notebook.value("game.step")
    assert notebook.page.evaluate("complaints") == []
    assert notebook.errors == []
    notebook.board().at_step(step)
    notebook.run_cell(1, "")
    expect(notebook.page.locator(".cw-board")).to_have_count(0)


@contextlib.contextmanager
def moving(board, moves):
    """Afterwards the board must show so many more moves, or more than that, since bots play on."""
    frame = board.locator(".cw-frame")
    wanted = int(frame.get_attribute("data-step")) + moves
    yield
    reached = "([root, step]) => +root.querySelector('.cw-frame')?.dataset.step >= step"
    board.page.wait_for_function(reached, arg=[board.root.element_handle(), wanted])


def test_a_bot_moves_and_the_clock_runs_out(start, notebook):
    board = start(HURRIED)
    with moving(board, 3):  # Ada's click, Ben's clue, and time.
        board.button("Ready: start the clock").click()
    assert notebook.value("game.outcome.reason") == "time_up"


def test_cross_clues(start):
    board = start("game = cw.CrossClues('express').start(['Ben', 'Ada'], seed=1, bots={'Ben': 'smart'})")
    with moving(board, 1):  # Ada's guess at Ben's clue.
        board.spot("cell:A1").click()
    board.lift("Ada")
    with moving(board, 2):  # Her clue, and his guess.
        board.root.get_by_label("Your clue").fill("curious")
        board.root.get_by_label("Your clue").press("Enter")


def test_crosstalk(start):
    bots, position = dict.fromkeys(["Ada", "Ben", "Cy"], "random"), {"keyword": "lighthouse"}
    board = start(f"game = cw.CrossTalk().start({[*bots, 'Dee']}, seed=1, bots={bots}, position={position})")
    board.root.get_by_label("Blue’s guess").fill("windmill")
    with moving(board, 3):  # Dee's guess, a clue, and Cy's guess.
        board.button("Guess").click()


def test_crosscheck(start):
    bots, position = (
        {"Ben": "expert"},
        {"rolls": [6], "clues": [{"clue": "A slow gallop", "answer": "canter"}]},
    )
    board = start(f"game = cw.Crosscheck().start(['Ada', 'Ben'], seed=1, bots={bots}, position={position})")
    with moving(board, 1):
        board.button("Throw the die").click()
    board.root.get_by_label("Your answer").fill("stroll")
    with moving(board, 2):  # Ada's other word, and Ben's vote on it.
        board.button("Answer").click()


def test_crosscurrent(start):
    bots, position = {f"Player {seat}": "smart" for seat in range(2, 6)}, {"captain": "Player 1"}
    board = start(f"game = cw.Crosscurrent().start(5, seed=1, bots={bots}, position={position})")
    board.button("See the roles").click()
    board.button("I am Player 1: show me").click()
    board.seen_by("Player 1")
    with moving(board, 5):  # The nomination, and four bots' votes.
        board.spot("seat:Player 4").click()
    with moving(board, 1):
        board.button("Approve").click()
