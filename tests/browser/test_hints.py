"""A student alone plays the smart bot, and asks for hints."""

from playwright.sync_api import expect

from .test_build_live import looks_right, source


def test_a_hint_lights_its_square_and_the_smart_bot_answers(lab):
    start = """
game = Noughts().start(["Ada", "Ben"], seed=1)
for seat, row, col in ("Ada", 0, 0), ("Ben", 1, 0), ("Ada", 2, 2), ("Ben", 1, 1):
    game.play(seat, "mark", row=row, col=col)
game.set_bot("Ben")
game"""
    board = lab.open(source("class_games/in_place.py") + start).board()
    board.button("Hint").click()
    expect(board.locator(".cw-gn-hint")).to_contain_text("Mark where it glows. This won")
    expect(board.locator("[data-lit]")).to_have_attribute("data-spot", "grid:5")
    looks_right(board, "hint")
    board.button("Play it").click()
    board.at_step(6)
    expect(board.locator(".cw-log")).to_contain_text("playouts")
    expect(board.locator("[data-lit]")).to_have_count(0)
    expect(board.button("Hint")).to_be_visible()


def test_a_hint_about_a_hand_ends_with_the_curtain(lab):
    board = lab.open(
        source("class_games/liars_dice.py") + '\nLiarsDice().start(["Ada", "Ben"], seed=1)'
    ).board()
    expect(board.locator("[data-pass]")).to_be_visible()
    expect(board.button("Hint")).to_have_count(0)
    board.lift("Ada")
    board.button("Hint").click()
    expect(board.locator(".cw-gn-hint")).to_contain_text("Bid count")
    looks_right(board, "hint-private")
    board.hide()
    expect(board.root).not_to_contain_text("playout")
