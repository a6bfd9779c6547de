"""A teacher uploads her list, sets no option, and a student plays each word game with bots."""

import re
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from .test_crosscheck_board import click_square

LISTS = Path(__file__).parents[1] / "data/class-lists"
# What a student would type for each entry: no article, note or accent.
TYPED = {
    "spanish.csv": {
        **{f"el {word}": word for word in ("perro", "invierno")},
        **{f"la {word}": word for word in ("casa", "manzana", "playa", "red")},
        "el árbol": "arbol",
        "el médico": "medico",
        "el avión": "avion",
        "el año": "año",
        "alto/a": "alta",
        "comer": "comer",
    },
    "biology.txt": {
        **{f"{word} (n.)": word for word in ("cell membrane", "photosynthesis", "artery")},
        "to digest": "digest",
        "food web": "foodweb",
        "X-ray": "x ray",
    },
}
LANGUAGE = {"spanish.csv": "Spanish", "biology.txt": "English"}
CLUE = {"spanish.csv": "verde", "biology.txt": "hospital"}
GAME = "cw.last_game()"

pytestmark = pytest.mark.parametrize("name", TYPED)


def upload(show, game, name):
    board = show(f"cw.{game}()")
    board.root.get_by_label("Upload a list").first.set_input_files(LISTS / name)
    expect(board.root).to_contain_text(f"{len(TYPED[name])} words read")
    menu = board.root.get_by_role("combobox", name=re.compile("^Language"))
    expect(menu.locator("option:checked")).to_contain_text(LANGUAGE[name])
    expect(board.root.get_by_role("columnheader", name="Played as")).to_be_visible()
    return board


def start(show, board, seats, hers):
    """Ada has one seat, and bots the others."""
    board.root.get_by_label(f"Player {hers}", exact=True).fill("Ada")
    for seat in {*range(1, seats + 1)} - {hers}:
        board.root.get_by_label(f"Who plays seat {seat}").select_option(label="Smart bot")
    # The form has no field for a seed.
    show.notebook.run(
        "from unittest import mock; seed = mock.patch('secrets.randbits', lambda n: 2); seed.start()"
    )
    board.button("Start").click()
    expect(board.locator(".cw-frame")).to_be_visible()
    show.notebook.run(f"seed.stop(); {GAME}._pacing.pace = 0.01")


def wait_for(show, condition):
    """Wait until the bots have brought the game to a state."""
    deadline = time.monotonic() + 60
    while not show.notebook.value(f"bool({condition})"):
        assert time.monotonic() < deadline, condition
    assert show.notebook.value(f"{GAME}.faults") in ([], {})


def test_crosstalk(show, name):
    board = upload(show, "CrossTalk", name)
    board.screenshot(f"list-form-{name}")
    start(show, board, 4, hers=4)
    wait_for(show, f"'Ada' in {GAME}.waiting")
    keyword = show.notebook.value(f"{GAME}.state.keyword")
    board.root.get_by_label("Blue’s guess").fill(TYPED[name][keyword])
    board.button("Guess").click()
    expect(board.locator(".cw-caption")).to_contain_text("Blue scores!")
    expect(board.spot("keyword")).to_contain_text(keyword, ignore_case=True)
    board.screenshot(f"list-crosstalk-{name}")


def test_cross_clues(show, name):
    board = upload(show, "CrossClues", name)
    start(show, board, 2, hers=2)
    wait_for(show, f"{GAME}.state.pending")
    clue = show.notebook.value(f"{GAME}.state.pending._asdict()")
    assert show.notebook.value(f"{clue['word']!r} in cw.Dictionary(language={GAME}.rules.language)")
    board.spot(f"cell:{clue['card']}").click()
    wait_for(show, f"{GAME}.view().score == 1")
    board.lift("Ada")
    board.root.get_by_label("Your clue for").fill(CLUE[name])
    expect(board.locator(".cw-verdict")).to_contain_text("Legal")
    board.screenshot(f"list-crossclues-{name}")
    board.button("Give clue").click()
    wait_for(show, f"len({GAME}.state.played) > 1")


def test_crosscheck(show, name):
    board = upload(show, "Crosscheck", name)
    expect(board.root).not_to_contain_text("left out", ignore_case=True)
    board.screenshot(f"list-crosscheck-form-{name}")
    start(show, board, 2, hers=1)
    while True:  # A 1 or a 2 draws no clue.
        board.button("Throw the die").click()
        expect(board.button("Pass").or_(board.button("Skip"))).to_be_visible()
        if show.notebook.value(f"{GAME}.state.phase") == "answer":
            break
        board.button("Skip").click()
    board.root.get_by_label("Your answer").fill(TYPED[name][show.notebook.value(f"{GAME}.state.entry")])
    board.button("Answer").click()
    expect(board.locator(".cw-ck-roll")).to_contain_text("Right")
    turns = show.notebook.value(f"{GAME}.state.turns")
    place = show.notebook.value(f"{GAME}.prompts('Ada')[0].choices[0]")
    click_square(board, place["row"], place["col"])
    board.button(f"Turn {place['direction']}").click()
    board.screenshot(f"list-crosscheck-{name}")
    board.button("Write it").click()
    wait_for(show, f"{GAME}.outcome or {GAME}.state.turns == {turns + 2}")
    assert show.notebook.value(f"[laid.seat for laid in {GAME}.state.words]").count("Ada") == 1
