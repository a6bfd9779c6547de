"""One gesture is one move, and two gestures are two."""

import pytest
from playwright.sync_api import expect

import crosswidgets as cw

from .gestures import double_click, double_enter, middle, stopped_time
from .lab import Board

NIM = 'game = Nim().start(["Ada", "Ben"])\ngame'
CLUES = 'game = cw.CrossClues("express").start(["Ada", "Ben"], seed=1)\n'
TALK = 'game = cw.CrossTalk(hints=False).start(["Ada", "Ben", "Cy", "Dee"], seed=1{})\n'
FIFTH_GUESSES = (
    TALK.format(', position={"keyword": "lighthouse"}')
    + """for giver in game.waiting: game.play(giver, "private_clue", word="garden")
for _ in range(8):
    game.play(game.waiting[0], "clue", word="garden")
    game.play(game.waiting[0], "pass_guess")
game"""
)
CHECK = """position = {"rolls": [6], "clues": [{"clue": "Slower than a gallop", "answer": "canter"}]}
game = cw.Crosscheck().start(["Ada", "Ben", "Cy", "Dee"], position=position)
game.play("Ada", "throw")
game"""


def moves(show):
    """The kernel takes messages in order, so this counts whatever the page has sent."""
    return show.notebook.value("game.step")


@pytest.mark.parametrize("gap", [0, 150, 300])
def test_a_double_click_takes_once(show, gap):
    board = show(NIM)
    double_click(board.button("Take 2"), lambda: board.at_step(1), gap)
    assert moves(show) == 1


def test_a_real_double_click_and_a_held_enter_take_once(show):
    board = show(NIM)
    board.button("Take 2").dblclick()
    board.at_step(1)
    board.button("Take 1").focus()
    for _ in range(3):
        board.page.keyboard.down("Enter")
        board.at_step(2)
    board.page.keyboard.up("Enter")
    assert moves(show) == 2


def test_two_moves_that_are_meant_are_not_slowed(show):
    board, page = show(NIM), show.notebook.page
    one, two = middle(board.button("Take 1")), middle(board.button("Take 2"))
    with stopped_time(page) as passes:
        for step, point in enumerate([one, two, one], 1):
            page.mouse.click(*point)
            board.at_step(step)
        for step in 4, 5:
            page.keyboard.press("Tab")
            page.keyboard.press("Enter")
            board.at_step(step)
        passes(450)
        page.keyboard.press("Enter")
        board.at_step(6)
    with stopped_time(page) as passes:
        page.mouse.click(*two)
        board.at_step(7)
        passes(450)
        expect(page.locator(".cw-shield")).to_have_count(0)
        page.mouse.click(*two)
        board.at_step(8)


def test_pass_spends_one_of_the_fifth_guesses(show):
    board = show(FIFTH_GUESSES)
    double_click(board.button("Pass"), lambda: board.at_step(19))
    assert moves(show) == 19 and "lighthouse" not in board.root.inner_text().lower()


def test_a_keyword_does_not_call_the_die_for_the_other_giver(show):
    board = show(TALK.format("") + "game")
    for face in range(6):
        board.lift("Ada")
        double_click(board.spot("card").get_by_role("button").nth(face), lambda: board.seen_by(None))
        assert moves(show) == 1
        show.notebook.run("game.undo()")
        board.at_step(0)
        show.notebook.run_cell(1, TALK.format("") + "game")


def test_a_second_enter_on_a_clue_guesses_nothing(show):
    board = show(CLUES + "game")
    board.lift("Ada")
    board.root.get_by_label("Your clue").fill("vet")
    double_enter(board.page, lambda: board.seen_by(None))
    assert moves(show) == 1


def test_lifting_the_curtain_guesses_nothing(show):
    board = show(CLUES + 'game.play("Ada", "clue", card=game.view("Ada").hand[0], word="vet")\ngame')
    board.root.get_by_label("View as").select_option("Ben")
    double_click(board.button("I am Ben: show me"), lambda: board.seen_by("Ben"))
    assert moves(show) == 1


def test_a_wrong_answer_casts_no_vote_and_the_rows_stay_put(show):
    board = show(CHECK)
    board.root.get_by_label("Your answer").fill("hustle")
    double_enter(board.page, lambda: board.at_step(2))
    assert moves(show) == 2
    before = middle(board.button("Cy: Yes"))
    double_click(board.button("Ben: Yes"), lambda: board.at_step(3))
    assert moves(show) == 3 and middle(board.button("Cy: Yes")) == before


def test_a_nominee_raises_no_hand(show):
    board = show('game = cw.Crosscurrent().start(5, position={"captain": "Player 1"})\ngame')
    double_click(board.spot("seat:Player 2"), lambda: board.at_step(1))
    expect(board.spot("seat:Player 2")).to_have_attribute("aria-pressed", "false")


def test_a_double_click_ticks_a_box_and_opens_a_section(show):
    board = show("cw.CrossClues()")
    box = board.root.get_by_label("I enter the rolls")
    double_click(board.root.get_by_text("More options"), lambda: expect(box).to_be_visible())
    expect(box).to_be_visible()
    double_click(board.root.get_by_text("I enter the rolls"), lambda: expect(box).to_be_checked())
    expect(box).to_be_checked()
    double_click(box, lambda: expect(box).not_to_be_checked())
    expect(box).not_to_be_checked()


def test_a_double_click_deletes_one_step(show):
    lesson = 'lesson = cw.Lesson(Nim(), 2)\nlesson.say("One")\nlesson.say("Two")\nlesson.step = 1\nlesson'
    board = show(lesson)
    board.button("More").click()
    board.button("Edit this lesson").click()
    double_click(board.button("Delete step"), lambda: expect(board.root).to_contain_text("1 of 1"))
    assert show.notebook.value("lesson.steps") == 1


def test_an_exported_page_counts_one_try_and_steps_as_fast_as_it_is_told(browser, tmp_path):
    lesson = cw.Lesson(cw.CrossClues(), 2)
    lesson.say("Ready?")
    lesson.ask("Who guesses?", ["The giver", "Everyone else"], "Everyone else")
    lesson.to_html(tmp_path / "page.html")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((tmp_path / "page.html").as_uri())
        board = Board(page.locator(".cw-board"))
        double_click(board.button("Next"), lambda: expect(board.root).to_contain_text("Ready?"), gap=150)
        double_click(board.button("The giver"), lambda: expect(board.root).to_contain_text("Not quite"))
        board.button("More").click()
        with page.expect_download() as download:
            board.button("Download my answers").click()
        assert download.value.path().read_text(encoding="utf-8").count("The giver") == 1
