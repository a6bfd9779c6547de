"""A board shows what a player needs when they need it, and promises nothing else."""

from playwright.sync_api import expect

PREVIEW = """from tests.games.crosscurrent_table import *
game = staged(5, mole=2, pile=[M, M, M, A, M, A])
pass_plan(game, M, "Ben")
game.play("Ada", "preview")
game"""


def test_a_preview_stays_until_the_next_vote_is_counted(show):
    board = show(PREVIEW)
    board.lift("Ada")
    show.notebook.run("game.play('Ben', 'nominate', partner='Cy')")
    expect(board.button("Approve")).to_be_visible()
    expect(board.spot("finding")).to_contain_text("The pile, from the top")
    with board.full_screen():
        board.screenshot("crosscurrent-preview")
        assert board.faults() == []
    show.notebook.run("for seat in game.waiting: game.play(seat, 'vote', approve=True)")
    expect(board.spot("finding")).to_have_count(0)
    expect(board.spot("seat:Cy")).to_contain_text("not Mastermind")
    board.screenshot("crosscurrent-cleared")


def test_a_player_alone_sees_the_score_on_her_turn(show):
    board = show("cw.CrossClues('express').start(['Ben', 'Ada'], seed=1, bots={'Ben': 'random'})")
    board.spot("cell:A1").click()
    board.lift("Ada")
    expect(board.root.get_by_label("Your clue")).to_be_visible()
    expect(board.spot("score")).to_contain_text("of 9")
    with board.full_screen():
        board.screenshot("crossclues-alone")
        assert board.faults() == []


def test_a_free_letter_on_an_empty_board_can_only_be_skipped(show):
    board = show("cw.Crosscheck().start(2, position={'rolls': [2]})")
    board.button("Throw the die").click()
    expect(board.locator(".cw-ck-verdict")).to_contain_text("the board has none yet")
    expect(board.locator(".cw-ck-placing").get_by_role("button")).to_have_text(["Skip"])
