"""Every board and form, with long names and long words: nothing clipped, and nothing for axe-core to find."""

import pytest
from playwright.sync_api import expect

SETUP = """
import crosswidgets as cw
names = ["Maximiliana Featherstonehaugh", "Ben", "Ó Súilleabháin", "Dee", "Eli", "Fay", "Gus", "Hal"]
names += ["Ana de la Cruz López", "Mary Ann Wu"]
words = '''photosynthesis electromagnetism onomatopoeia Donaudampfschiff circumference archaeologist
    metamorphosis sustainability thermometer responsibility'''.split()
phrases = ["barking up the wrong tree", *words]
"""
GAMES = {
    "crossclues": ('cw.CrossClues("expert", words)', "names[:3]", 12),
    "crosstalk": ("cw.CrossTalk(phrases, points=2)", "names[:6]", 9),
    "crosscheck": ('cw.Crosscheck("points", points=90)', "names[:4]", 26),
    "crosscurrent": ("cw.Crosscurrent(reminder=90)", "names", 60),
}


def check_everywhere(board, name, full_screen=True):
    """In the notebook, as narrow as a phone, and on a projector."""
    found = {}

    def look(where):
        board.screenshot(f"looks-{name}-{where}")
        found[where] = board.faults()

    look("notebook")
    with board.narrow():
        look("narrow")
    if full_screen:
        with board.full_screen():
            look("full")
    return [f"{name}, {where}: {fault}" for where, faults in found.items() for fault in faults]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_board_and_form(lab, theme):
    nb = lab.open(SETUP, "", "")
    faults = []
    try:
        nb.dark(theme == "dark")
        for kind, (rules, players, step) in GAMES.items():
            nb.run(f"""rules = {rules}
whole = rules.start({players}, seed=2, bots="smart")
game = whole.fork(min({step}, whole.step - 1))
for seat in game.players: game.set_bot(seat, None)""")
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
            for summary in board.locator(".cw-form summary").all():
                summary.click()
            expect(board.button("Save as a puzzle")).to_be_visible()
            faults += check_everywhere(board, f"{kind}-form-{theme}", full_screen=False)
    finally:
        nb.dark(False)
    assert faults == []
