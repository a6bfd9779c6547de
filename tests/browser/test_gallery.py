"""The gallery's games and a newcomer's play by clicks and on a phone, and every part fits."""

import re

import pytest
from playwright.sync_api import expect

import crosswidgets as cw

from ..gallery import CELLS, SHOWCASE, rules_of
from ..phones import tidy  # noqa: F401
from .test_build_live import looks_right, source
from .test_room_browser import mobile  # noqa: F401

# Each move is its clicks: spots, buttons by name, a field and its text, or "lit" for any legal card.
MOVES = {
    "ConnectFour": [[f"grid:{place}"] for place in (38, 0, 10, 22, 3, 41, 24)],
    "FiveDice": [["dice:1"], ["Score"], ["dice:4"], ["Score"]],
    "CrazyEights": [["pile:0"], ["pile:0"], ["lit"]],
    "LastLetter": [[("Word", word), "Say"] for word in ("Garden", "newspapers", "sheep")],
    "Morris": [
        *([f"drawing:{point}"] for point in ("a1", "b1", "a2", "c1", "b3", "c2")),
        ["drawing:b3", "drawing:a3"],
    ],
    "Noughts": [[f"grid:{place}"] for place in (0, 3, 1, 4, 2)],
    "WordChain": [[("Word", word), "Say"] for word in ("tiger", "rose")],
}
WON = {"ConnectFour": "Ada wins (four).", "Morris": "Ada wins (line).", "Noughts": "Ada wins (line)."}


def make(board, clicks):
    for click in clicks:
        if isinstance(click, tuple):
            board.root.get_by_label(click[0]).fill(click[1])
        elif click == "lit":
            board.spot("hand").locator(".cw-gn-legal").first.click()
        else:
            (board.spot(click) if ":" in click else board.button(click)).click()


def play(board, name):
    expect(board.locator(".cw-status h2")).to_have_text(re.sub(r"\B([A-Z])", r" \1", name))
    for step, clicks in enumerate(MOVES[name]):
        if name == "CrazyEights":
            board.lift(["Ada", "Ben"][step % 2])
        if step == len(MOVES[name]) - 1 and name in CELLS:
            looks_right(board, f"gallery-{name}")
        make(board, clicks)
        board.at_step(step + 1)
    if name in WON:
        expect(board.locator(".cw-log")).to_contain_text(WON[name])


def test_the_gallery_plays_by_clicks(lab):
    nb = lab.open("")
    for name, cell in CELLS.items():
        nb.run_cell(0, cell.replace('"Ben"])', '"Ben"], seed=2)'))
        play(nb.board(), name)


@pytest.mark.parametrize("name", CELLS)
def test_a_gallery_game_plays_on_a_phone(mobile, name):  # noqa: F811
    game = rules_of(name)().start(2, seed=2)
    with cw.Room(game, check_seats=False) as room:
        phones = {
            seat: mobile(room.url).join(who, seat)
            for who, seat in zip(["Ada", "Ben"], game.players, strict=True)
        }
        for step, clicks in enumerate(MOVES[name]):
            phone = phones[game.waiting[0]]
            phone.at_step(step)
            make(phone, clicks)
            phone.at_step(step + 1)
        assert phone.faults() == []
        phone.screenshot(f"phone-{name}")
        if name in WON:
            expect(phone.locator(".cw-log")).to_contain_text(WON[name])
        if name == "Morris":
            assert phone.locator(".cw-gn-sheet img").evaluate("image => image.naturalWidth") == 100


def test_a_newcomers_games_play_by_clicks(lab):
    files = "connect_four", "in_place", "liars_dice", "word_chain"
    nb = lab.open("\n".join(source(f"class_games/{name}.py") for name in files), "")
    for name in "ConnectFour", "Noughts", "WordChain":
        nb.run_cell(1, f'{name}().start(["Ada", "Ben"])')
        if name == "ConnectFour":
            expect(nb.board().locator(".cw-gn-band")).to_have_count(7)
        play(nb.board(), name)

    nb.run_cell(1, 'LiarsDice().start(["Ada", "Ben"], seed=1)')
    board = nb.board()
    board.lift("Ada")
    count, face = (board.root.get_by_role("combobox", name=name) for name in ("Count", "Face"))
    expect(count.locator("option")).to_have_count(10)
    expect(face.locator("option")).to_have_count(6)
    face.select_option("5")
    count.select_option("10")
    looks_right(board, "liars-dice")
    board.button("Bid").click()
    board.seen_by(None)
    board.button("Liar").click()
    expect(board.locator(".cw-log")).to_contain_text("Ada bids: count 10, face 5.")
    expect(board.locator(".cw-log")).to_contain_text("Counts: Ada 5 → 4.")


def test_every_part_fits_and_nothing_in_a_drawing_acts(lab):
    nb = lab.open(SHOWCASE, "")
    acted = []
    nb.page.on("dialog", lambda dialog: acted.append(dialog.message) or dialog.dismiss())
    nb.page.on("request", lambda request: "outside.png" in request.url and acted.append(request.url))
    for name, spot in ("usual", "track"), ("pieces", "dice"), ("large", "grid 2"), ("drawing", "drawing"):
        nb.run_cell(1, f'Showcase("{name}").start(SEATS)')
        board = nb.board()
        expect(board.spot(spot)).to_be_visible()
        looks_right(board, f"parts-{name}")
    board.spot("drawing:field").click()
    expect(board.locator(".cw-log")).to_contain_text("field")
    assert board.locator(".cw-gn-sheet img").evaluate("image => image.naturalWidth") == 300
    assert acted == []
