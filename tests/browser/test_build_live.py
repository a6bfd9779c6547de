"""Building games in front of a class: content, a position, a rule, and whole new games."""

from pathlib import Path

from playwright.sync_api import expect

import crosswidgets as cw

from ..widgets.test_live import NIM

TESTS = Path(__file__).parents[1]
CALLED_OUT = ["volcano", "river", "desert", "island", "forest", "glacier"]
HOUSE_RULE = """import crosswidgets as cw

class LongClues(cw.CrossClues):
    @cw.move
    def clue(self, state, seat, card, word):
        cw.require(len(word) >= 4, "Clues need 4 letters or more.")
        return super().clue(state, seat, card, word)

game = LongClues(size="express", referee=False).start(["Ada", "Ben"], seed=1)
game"""
SIDE_BY_SIDE = """import ipywidgets
usual = game.replay(cw.CrossClues(size="express", referee=False))
display(ipywidgets.GridBox([game.board(), usual.board()], layout={"grid_template_columns": "1fr 1fr"}))
cw.compare(usual.rules, game.rules, 2, games=5)"""
# What the two example games leave out: moves made at once in the open, and one move from three sources.
GARDEN = """from typing import Literal

class Garden(cw.Rules):
    def setup(self, players):
        return {"players": players, "beds": {}}

    def waiting(self, state):
        return state["players"]

    @cw.move(public=True)
    def plant(self, state, seat, flower: Literal["rose", "iris"], row: int, col: int, size: Literal[1, 2]):
        cw.require(3 * row + col not in state["beds"], "One flower a bed.")
        return state | {"beds": state["beds"] | {3 * row + col: f"{seat} {flower} {size}"}}

    @cw.move(public=True)
    def rest(self, state, seat):
        return state

    def view(self, state, seat):
        return {"beds": [state["beds"].get(bed, "") for bed in range(6)]}

    def picture(self, view):
        return [
            "Pick a flower and a bed.",
            cw.parts.Grid(view.beds, 3, move="plant", marked=[4]),
            cw.parts.Row([cw.parts.Hand(["rose", "iris"], move="plant"), cw.parts.Cards([None, "7♥"])]),
        ]

Garden().start(["Ada", "Ben"])"""


def source(name):
    return (TESTS / name).read_text(encoding="utf-8")


def downloaded(board, button):
    with board.page.expect_download() as download:
        button.click()
    return Path(download.value.path())


def looks_right(board, name):
    assert board.faults() == []
    board.screenshot(name)
    with board.narrow():
        assert board.faults() == []
        board.screenshot(f"{name}-narrow")
    with board.full_screen():
        assert board.faults() == []
        board.screenshot(f"{name}-full")


def test_content_and_a_position_from_the_form(lab):
    nb = lab.open("import crosswidgets as cw\ncw.CrossClues(referee=False)")
    board = nb.board()
    board.root.get_by_role("combobox", name="Grid").select_option(label="Express, 3 × 3")
    expect(board.locator(".cw-sheet")).to_contain_text("Grid: Express")
    board.button("Type or paste").first.click()
    board.root.get_by_label("Code words, one a line").fill("\n".join(CALLED_OUT))
    expect(board.locator(".cw-preview")).to_contain_text("6 words read")
    listed = downloaded(board, board.button("Download the list")).read_text(encoding="utf-8-sig")
    assert [entry.word for entry in cw.read_words(listed)] == CALLED_OUT

    board.root.get_by_text("Stage a position").click()
    board.root.get_by_label("The first cards dealt").fill("D4")
    expect(board.locator(".cw-problem")).to_contain_text("has no D4")
    board.root.get_by_label("The first cards dealt").fill("B2")
    expect(board.locator(".cw-problem")).to_have_count(0)
    puzzle = cw.load(downloaded(board, board.button("Save as a puzzle")))
    assert puzzle.view("Player 1").hand[0] == "B2"
    assert cw.Lesson.from_game(puzzle).steps == 0

    board.button("Start").click()
    board.at_step(0)
    for word in CALLED_OUT:
        expect(board.locator(".cw-cc-grid")).to_contain_text(word)
    board.lift("Player 1")
    expect(board.spot("card:B2")).to_be_visible()


def test_a_house_rule_edited_under_a_game_in_play(lab):
    nb = lab.open(HOUSE_RULE, "", "")
    board = nb.board()
    board.lift("Ada")
    board.root.get_by_label("Your clue for").fill("vet")
    board.button("Give clue").click()
    expect(board.locator(".cw-problem")).to_contain_text("Clues need 4 letters")
    board.root.get_by_label("Your clue for").fill("barn")
    board.button("Give clue").click()
    board.at_step(1)

    nb.run_cell(0, HOUSE_RULE.replace("card, word):", "card, word)"))
    expect(board.locator(".cw-notice.cw-bad")).to_contain_text(
        "Line 5: def clue(self, state, seat, card, word)"
    )
    board.at_step(1)
    board.screenshot("live-syntax-error")

    nb.run_cell(0, HOUSE_RULE.replace("4", "5"))
    expect(board.locator(".cw-notice.cw-warn")).to_contain_text("Move 1 (Ada: clue) is refused")
    expect(board.locator(".cw-notice.cw-bad")).to_have_count(0)
    board.screenshot("live-refused")
    board.button("Go on from just before it").click()
    board.at_step(0)
    board.button("Rules").click()
    expect(board.locator(".cw-sheet li").last).to_have_text("Clues need 5 letters or more. house rule")

    nb.run_cell(1, SIDE_BY_SIDE)
    expect(nb.page.locator(".cw-status h2")).to_have_text(["Long Clues", "Long Clues", "Cross Clues"])
    expect(nb.page.locator(".jp-OutputArea table").last).to_contain_text("cards_out")

    nb.run_cell(2, "game.rules.kit()")
    kit = downloaded(board, nb.page.get_by_role("link", name="Download the paper kit"))
    assert "Clues need 5 letters or more." in kit.read_text(encoding="utf-8")


def test_new_games_play_by_clicks(lab):
    nb = lab.open(NIM, 'Nim().start(["Ada", "Ben"])')
    board = nb.board()
    board.button("Take 3").click()
    board.at_step(1)
    nb.run_cell(0, NIM.replace("state.stones - count", "state.stone - count"))
    expect(board.locator(".cw-notice.cw-bad")).to_contain_text("stones=state.stone - count")
    board.button("Take 1").click()
    expect(board.spot("score:stones")).to_have_text("stones 11")
    board.screenshot("live-error")
    nb.run_cell(0, NIM.replace("= 15", "= 21"))
    expect(board.spot("score:stones")).to_have_text("stones 17")
    expect(board.locator(".cw-notice.cw-bad")).to_have_count(0)
    board.screenshot("generic-nim")

    nb.run_cell(0, source("examples.py") + source("auction.py") + source("frogs.py"))
    for play in treasure, garden, auction, frogs:
        play(nb, board)


def show(nb, board, cell, title):
    nb.run_cell(1, cell)
    expect(board.locator(".cw-status h2")).to_have_text(title)


def treasure(nb, board):
    show(nb, board, 'Treasure().start(["Ada", "Ben"], position={"treasure": 4})', "Treasure")
    board.spot("grid:0").click()
    board.at_step(1)
    expect(board.locator(".cw-gn-legal")).to_have_count(8)
    board.spot("grid:0").hover()  # This waits until a click there is no longer half of a double click.
    board.spot("grid:0").click(force=True)
    expect(board.locator(".cw-problem")).to_contain_text("Dig where nobody has dug.")
    for key in "ArrowDown", "ArrowRight", "Enter":
        nb.page.keyboard.press(key)
    expect(board.locator(".cw-caption")).to_have_text("Ben wins (found).")


def garden(nb, board):
    show(nb, board, GARDEN, "Garden")
    board.button("Ben").click()
    expect(board.button("Ben")).to_have_attribute("aria-pressed", "true")
    board.spot("hand:1").click()
    expect(board.root).to_contain_text("Now choose the square.")
    board.spot("grid:5").click()
    expect(board.root).to_contain_text("Now choose the size.")
    assert board.faults() == []
    board.screenshot("generic-garden")
    board.button("Ben: Plant 2").click()
    expect(board.spot("grid:5")).to_have_text("Ben iris 2")
    expect(board.spot("grid:5")).to_have_attribute("aria-disabled", "true")
    board.button("Ada: Rest").click()
    board.at_step(2)


def auction(nb, board):
    hands = {"Ada": [3, 5, 9], "Ben": [2, 5, 8]}
    show(nb, board, f'Auction().start(["Ada", "Ben"], position={{"hands": {hands}}})', "Auction")
    for step, (seat, card) in enumerate(
        [("Ada", 9), ("Ben", 8), ("Ben", 5), ("Ada", 5), ("Ada", 3), ("Ben", 2)]
    ):
        expect(board.spot("hand")).to_have_count(0)
        board.locator(f'[data-pass="{seat}"]').click()
        board.button(f"I am {seat}: show me").click()
        board.seen_by(seat)
        if step == 2:
            looks_right(board, "generic-auction")
        board.button(f"Card {card}").click()
        board.at_step(step + 1)
        if step in (1, 3):  # The last to bid is awaited again, and so keeps the device.
            board.hide()
        if step == 0:
            expect(board.locator(".cw-log li").last).not_to_contain_text("9")
            board.host("Show everything")
            board.button("Yes, show everything").click()
            expect(board.spot("secrets")).to_contain_text("Ada: 9")
            board.screenshot("generic-everything")
            board.hide()
    expect(board.spot("points:Ada")).to_have_text("Ada 10")
    expect(board.locator(".cw-caption")).to_have_text("Ada wins (most points).")


def frogs(nb, board):
    show(nb, board, 'Frogs().start(["Ada", "Ben"], chance="manual")', "Frogs")
    nb.dark()
    for turn, (frog, pad) in enumerate([(1, 13), (15, 3), (2, 14)]):
        board.spot("die:0").click()
        board.button("Roll 3").click()
        board.at_step(3 * turn + 2)
        board.spot(f"grid:{frog}").click()
        expect(board.spot(f"grid:{frog}")).to_have_attribute("aria-pressed", "true")
        if turn == 1:
            # Four pads are three steps from the corner, and the chosen frog can be put down again.
            expect(board.locator(".cw-gn-legal")).to_have_count(5)
            looks_right(board, "generic-frogs-dark")
        board.spot(f"grid:{pad}").click()
        board.at_step(3 * turn + 3)
    expect(board.locator(".cw-caption")).to_have_text("Ada wins (two caught).")
    nb.dark(False)
