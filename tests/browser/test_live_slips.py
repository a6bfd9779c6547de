"""In the notebooks' own cells, no slip loses the game, and an edit reaches every board."""

import nbformat
from playwright.sync_api import expect

from ..widgets.test_live import slips
from .lab import ROOT


def cell(notebook, text):
    cells = nbformat.read(ROOT / "notebooks" / notebook, as_version=4).cells
    return next(each.source for each in cells if each.cell_type == "code" and text in each.source)


def test_every_slip_is_repaired_and_the_moves_are_still_there(lab):
    rule = cell("40-house-rules.ipynb", "class LongClues")
    plain = rule.splitlines()[-1].replace("LongClues", "cw.CrossClues")
    nb = lab.open("import crosswidgets as cw", plain)
    board = nb.board()
    board.lift("Ada")
    board.root.get_by_label("Your clue for").fill("zeppelin")
    board.button("Give clue").click()
    board.seen_by(None)
    board.spot("cell:B2").click()
    board.at_step(2)

    def repaired(slip):
        nb.run_cell(1, rule)
        expect(board.locator(".cw-status h2"), slip).to_have_text("Long Clues")
        expect(board.locator(".cw-notice"), slip).to_contain_text(["Moves replayed: 2 of 2."])
        expect(board.locator(".cw-log"), slip).to_contain_text("zeppelin", ignore_case=True)
        board.at_step(2)

    repaired("a first house rule")
    for slip, wrong in slips(rule).items():
        nb.run_cell(1, wrong)
        if slip == "class name":
            expect(board.locator(".cw-notice.cw-bad")).to_contain_text("NameError")
            board.at_step(2)
        if slip == "player name":
            expect(board.button("Bring it back")).to_be_visible()
            board.screenshot("live-offer")
        repaired(slip)


def test_an_edit_of_orchard_reaches_dice_orchard(lab):
    names = "class State", "class Orchard", "class DrawnOrchard", "class DiceOrchard"
    cells = [cell("41-build-a-game.ipynb", name) for name in names]
    nb = lab.open(*cells)
    board = nb.board(2)
    board.locator(".cw-gn-legal").first.click()
    board.at_step(1)
    points = board.spot("score:Ada").locator("b").inner_text()
    nb.run_cell(1, cells[1].replace("seat: sum(", "seat: 10 * sum("))
    expect(board.spot("score:Ada")).to_have_text(f"Ada {points}0")
    nb.run_cell(3)
    expect(board.locator(".cw-notice")).to_contain_text("Moves replayed: 1 of 1.")
    expect(board.spot("score:Ada")).to_have_text(f"Ada {points}0")
