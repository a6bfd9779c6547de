"""What is done behind the curtain ends with it."""

import io
import re

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from .lab import ROOT

FOCUS = """root => {
    const all = [root, ...root.querySelectorAll("*")];
    const scrolled = [];
    for (let box = root; box; box = box.parentElement) scrolled.push(box.scrollTop);
    return [
        all.indexOf(document.activeElement),
        String(getSelection()),
        [...scrolled, ...all.map((box) => box.scrollTop + box.scrollLeft)],
        all.map((field) => field.value).filter(Boolean),
    ];
}"""
WRITTEN = """
from secrets import token_hex
from typing import Literal
class Bids(cw.Rules):
    hand: tuple[int, ...] = ()
    def setup(self, players): return players, None
    def waiting(self, state): return [state[0][state[1] is not None]]
    @cw.move
    def bid(self, state, seat, card: Literal[1, 2, 3, 4]): return state[0], card
    @cw.move(public=True, optional=True)
    def note(self, state, seat, text: str): return state
    def view(self, state, seat): return {"hand": self.hand if seat == "Ada" else (), "bid": LEAK and state[1]}
    def picture(self, view):
        marked = [place for place in range(4) if place + 1 in (*view.hand, view.bid)]
        return cw.parts.Grid("1234", 2, move="bid", values=[1, 2, 3, 4], marked=marked)
game = Bids(hand=%s).start(["Ada", "Ben"], seed=token_hex())  # A new seed, or the last game would carry on.
"""


def crossclues(board, twin):
    card = ("C3", "B1")[twin]
    board.spot(("column:A", "row:2")[twin]).click()
    board.spot(f"cell:{card}").click()
    expect(board.spot(f"card:{card}")).to_have_attribute("aria-pressed", "true")
    board.root.get_by_label(f"Your clue for {card}").fill("vet")
    board.spot(f"cell:{card}").click()
    board.page.keyboard.press("Enter") if twin else board.button("Give clue").click()


def crosstalk(board, twin):
    board.root.get_by_label("’s guess").fill(("lighthouse", "wild goose")[twin])
    if twin:
        board.button("Rules").click()
        board.root.get_by_label("’s guess").press("Control+a")
    board.hide()


def crosscheck(board, twin):
    board.root.get_by_label("Your answer").fill(("canter", "gallop")[twin])
    if twin:
        board.button("Zoom in").click()
        board.root.get_by_label("Timeline").press("ArrowLeft")
        board.at_step(0)
    board.hide()


def crosscurrent(board, twin):
    if twin:
        board.button("Beliefs").click()
        board.locator(".cw-log button").last.click()
    board.button(("Approve", "Reject")[twin]).click()


def written(board, twin):
    board.root.get_by_label("Text").fill(("mine", "yours")[twin])
    board.spot(f"grid:{(0, 3)[twin]}").click()


ROLES = ["mole", "mastermind", *["alliance"] * 3]
TWINS = {
    crossclues: [
        f"""words = {{"columns": ["bear", "sun", "sea"], "rows": ["doctor", "ice", "king"], "pile": {pile}}}
game = cw.CrossClues("express").start(["Ada", "Ben"], position=words)"""
        for pile in (["A1", "A2", "C3"], ["B2", "C1", "B1"])
    ],
    crosstalk: [
        f"""position = {{"keyword": {word!r}}}
game = cw.CrossTalk().start(["Cy", "Dee", "Ada", "Ben"], chance="manual", position=position)
for giver in game.waiting: game.play(giver, "private_clue", word={clue!r})
game.play(cw.CHANCE, "roll", value=6)
game.play("Dee", "clue", word="garden")"""
        for word, clue in (("lighthouse", "beam"), ("wild goose chase", "pointless"))
    ],
    crosscheck: [
        f"""position = {{"rolls": [6], "clues": [{{"clue": "A horse's pace", "answer": {word!r}}}]}}
game = cw.Crosscheck().start(["Ada", "Ben"], position=position)
game.play("Ada", "throw")"""
        for word in ("canter", "gallop")
    ],
    crosscurrent: [
        f"""position = {{"roles": {roles}, "captain": "Ben"}}
game = cw.Crosscurrent().start(["Ada", "Ben", "Cy", "Dee", "Eli"], position=position)
game.play("Ben", "nominate", partner="Cy")"""
        for roles in (ROLES, ROLES[::-1])
    ],
    written: [f"LEAK = None\n{WRITTEN % (hand,)}" for hand in ((1, 2), (3, 4))],
}


def in_public(show, source, visit, twin, plant="root => {}"):
    """All that the room can see or hear, after Ada has been behind the curtain."""
    board = show(f"{source}\ngame")
    board.lift("Ada")
    visit(board, twin)
    board.seen_by(None)
    board.at_step(show.notebook.value("game.step"))
    board.root.evaluate(plant)
    return {
        "focus": board.root.evaluate(FOCUS),
        "tree": board.root.aria_snapshot(),
        "pixels": Image.open(io.BytesIO(board.page.screenshot(clip=board.root.bounding_box()))).convert(
            "RGB"
        ),
    }


def differences(one, other):
    found = {sense for sense in ("focus", "tree") if one[sense] != other[sense]}
    # Where Chromium repaints part of a shadow, it may round a colour one step the other way.
    furthest = max(high for _, high in ImageChops.difference(one["pixels"], other["pixels"]).getextrema())
    return found | ({"pixels"} if furthest > 2 or one["pixels"].size != other["pixels"].size else set())


@pytest.mark.parametrize("visit", TWINS, ids=lambda visit: visit.__name__)
def test_twin_games_look_the_same_in_public(show, visit):
    one, other = (in_public(show, source, visit, twin) for twin, source in enumerate(TWINS[visit]))
    assert (one["focus"], one["tree"]) == (other["focus"], other["tree"])
    assert differences(one, other) == set()


def test_a_planted_leak_is_found(show):
    leaky = [source.replace("LEAK = None", "LEAK = True") for source in TWINS[written]]
    looks = [in_public(show, source, written, twin) for twin, source in enumerate(leaky)]
    assert differences(*looks) >= {"pixels", "tree"}
    honest = in_public(show, TWINS[written][0], written, 0)
    for sense, plant in {
        "focus": "root => root.querySelector('[data-spot=\"grid:3\"]').focus({preventScroll: true})",
        "tree": "root => { root.querySelector('.cw-log').ariaLabel = 'Ada bids 4' }",
        "pixels": "root => { root.querySelector('[data-spot=\"grid:3\"]').style.opacity = 0.9 }",
    }.items():
        assert sense in differences(honest, in_public(show, TWINS[written][1], written, 1, plant))


def test_no_board_lights_up_under_a_pointer_that_was_left_behind_the_curtain():
    sheets = [path for folder in ("kit", "frame", "games") for path in (ROOT / "js" / folder).rglob("*.css")]
    rules = [
        rule
        for path in sheets
        for rule in re.split("[{}]", path.read_text(encoding="utf-8"))
        if ":hover" in rule
    ]
    assert rules and [rule for rule in rules if ":not([data-resting])" not in rule] == []


def test_a_guess_typed_behind_the_curtain_does_not_outlast_a_pass(show):
    board = show(f"{TWINS[crosstalk][0]}\ngame")
    board.lift("Ada")
    board.root.get_by_label("’s guess").fill("lighthouse")
    board.button("Pass").click()
    board.seen_by(None)
    show.notebook.run("""game.play("Cy", "clue", word="garden"); game.play("Ben", "pass_guess")
game.play("Dee", "clue", word="garden")""")
    expect(board.root.get_by_label("Black’s guess")).to_have_value("")


def test_a_bots_error_goes_behind_the_curtain(show):
    board = show("""def peeks(view, prompts, rng): return {}["".join(["master", "mind"])]
game = Nim().start(["Ada", "Ben"], bots={"Ada": peeks})
game""")
    expect(board.root).to_contain_text("The bot in Ada's seat has stopped")
    assert "mastermind" not in show.notebook.page.inner_text("body")
    board.button("Show the detail").click()
    board.button("Yes, show the detail").click()
    expect(board.root).to_contain_text("KeyError: 'mastermind'")
    assert "KeyError" not in show.notebook.saved()
    board.hide()
    expect(board.root).not_to_contain_text("mastermind")


@pytest.mark.parametrize("mishap", ["restart", "network", "busy"])
def test_hiding_needs_no_python_and_a_dead_board_looks_it(lab, mishap):
    nb = lab.open(f"import crosswidgets as cw\n{TWINS[crosscurrent][0]}\ngame")
    board = nb.board()
    board.lift("Ada")
    expect(board.root).to_contain_text("Ada is a Mole")
    kernel = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
    if mishap == "restart":
        nb.restart_kernel()
    elif mishap == "network":  # As when the Wi-Fi goes: nothing passes, and nothing says so.
        nb.page.evaluate(f"() => {{ Object.assign({kernel}._ws, {{ onmessage() {{}}, send() {{}} }}) }}")
    else:
        nb.page.evaluate(f"() => {{ {kernel}.requestExecute({{ code: 'import time; time.sleep(600)' }}) }}")
    if mishap != "busy":
        expect(board.root).to_contain_class("cw-stalled")
        board.screenshot(f"dead-{mishap}")
    board.hide()
    expect(board.root).to_contain_text("Python is busy or has stopped")
    assert "is a Mole" not in board.root.inner_html() and not board.locator("[data-role]").count()
