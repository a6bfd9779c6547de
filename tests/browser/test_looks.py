"""Every board and form, with long names and long words: all fits, and axe-core finds nothing."""

import pytest
from playwright.sync_api import expect

from . import wordy

SETUP = "import crosswidgets as cw\nfrom tests.browser import wordy"


def check_everywhere(board, name, full_screen=True):
    """In the notebook, as narrow as a phone, and on a projector."""
    found = {}

    def look(where):
        board.screenshot(f"looks-{name}-{where}")
        found[where] = board.faults() + board.unreadable()

    look("notebook")
    with board.narrow():
        look("narrow")
    if full_screen:
        with board.full_screen():
            look("full")
    return [f"{name}, {where}: {fault}" for where, faults in found.items() for fault in faults]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_board_and_form(lab, theme):
    nb = lab.open(SETUP, "", "", size=(1280, 720))
    faults = []
    try:
        nb.dark(theme == "dark")
        # The file browser, which is open at first, leaves a board the least width.
        nb.page.evaluate("open => open && jupyterapp.shell.expandLeft()", theme == "dark")
        for kind in wordy.GAMES:
            nb.run(f"whole, game = wordy.played({kind!r}); rules = game.rules")
            nb.run_cell(1, "game")
            board = nb.board()
            board.at_step(nb.value("game.step"))
            faults += check_everywhere(board, f"{kind}-{theme}")
            # Each theme looks at one more screen of each game, which halves the time.
            if theme == "light":
                board.lift(nb.value("game.waiting[0]"))
                faults += check_everywhere(board, f"{kind}-seat")
            else:
                nb.run("game._session.become(whole._session)")
                board.at_step(nb.value("whole.step"))
                faults += check_everywhere(board, f"{kind}-end")
            nb.run_cell(1, "rules")
            assert board.covered(".cw-start") == []
            for summary in board.locator(".cw-form summary").all():
                summary.click()
            expect(board.button("Save as a puzzle")).to_be_visible()
            faults += check_everywhere(board, f"{kind}-form-{theme}", full_screen=False)
    finally:
        nb.dark(False)
    assert not faults, "\n".join(faults)
