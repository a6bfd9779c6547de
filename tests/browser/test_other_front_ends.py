"""Notebook 7, and JupyterLab with widget messages on a subshell. Played with Tab and Enter alone."""

import pytest
from playwright.sync_api import expect

from .lab import running_lab

CROSS_CLUES = (
    "import crosswidgets as cw\nclues = cw.CrossClues('express').start(['Ada', 'Ben'], seed=1)\nclues"
)
CROSSCURRENT = """
roles = dict(zip(["Ada", "Ben", "Cy", "Dee", "Eli"], ["mole", "mastermind", *["alliance"] * 3]))
def agreeable(view, prompts, rng): return cw.Move("vote", {"approve": True})
position = {"roles": roles, "captain": "Ada", "mole": 3}
bots = dict.fromkeys(list(roles)[1:], agreeable)
current = cw.Crosscurrent().start(list(roles), position=position, bots=bots)
current._pacing.pace = 0.01
current"""


def press(board, target):
    """Reach a control with the Tab key, and press Enter on it."""
    expect(target).to_be_visible()
    board.root.focus()
    for _ in range(60):
        board.page.keyboard.press("Tab")
        if target.evaluate("target => target === document.activeElement"):
            return board.page.keyboard.press("Enter")
    raise AssertionError(f"Tab does not reach {target}")


@pytest.mark.parametrize(
    "settings", [{"app": "notebook"}, {"subshells": True}], ids=["notebook7", "subshells"]
)
def test_the_boards_by_keyboard(browser, settings):
    with running_lab(browser, **settings) as lab:
        nb = lab.open(CROSS_CLUES, CROSSCURRENT, "cw.CrossTalk().start(4)", "cw.Crosscheck().start(2)")
        clues, current, talk, check = map(nb.board, range(4))
        if settings.get("subshells"):
            assert nb.value("get_ipython().kernel.shell_channel_thread.manager.list_subshell()")

        press(clues, clues.locator('[data-pass="Ada"]'))
        press(clues, clues.button("I am Ada: show me"))
        expect(clues.root.get_by_label("Your clue")).to_be_focused()
        nb.page.keyboard.type("vet\n")
        clues.at_step(1)
        press(clues, clues.spot("cell:A1"))
        clues.at_step(2)

        press(current, current.spot("seat:Ben"))
        current.at_step(5)
        press(current, current.locator('[data-pass="Ada"]'))
        press(current, current.button("I am Ada: show me"))
        press(current, current.button("Approve"))
        expect(current.locator(".cw-caption")).to_contain_text("The Moles win")

        press(talk, talk.button("Let the die choose"))
        talk.at_step(1)
        press(check, check.button("Throw the die"))
        check.at_step(1)
        assert nb.errors == []
