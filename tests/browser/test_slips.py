"""What cannot be taken back asks first, and a control does what it shows."""

import pytest
from playwright.sync_api import expect

from .gestures import middle

GUESSED = """rules = cw.CrossTalk()
position = {"keyword": "lighthouse", "scores": {"black": 3, "blue": 2}}
game = rules.start(["Ada", "Ben", "Cy", "Dee"], seed=1, position=position, **%s)
if not game.step:
    for giver in game.waiting: game.play(giver, "private_clue", word="garden")
    game.play(game.waiting[0], "clue", word="garden")
    game.play(game.waiting[0], "guess", text="beacon")
game"""
TIMED = """import crosswidgets as cw
game = cw.CrossClues(timer=True).start(2)
game.play(cw.HOST, "ready")
game"""


@pytest.mark.parametrize("tool", ["Void round", "Accept guess"])
def test_a_tool_that_shows_the_keyword_asks_first(show, tool):
    board = show(GUESSED % {})
    board.host(tool)
    expect(board.locator("dialog")).to_contain_text("the keyword")
    expect(board.button("Cancel")).to_be_focused()
    board.screenshot("question")
    assert board.faults() == []
    board.page.keyboard.press("Escape")
    expect(board.locator("dialog")).to_have_count(0)
    assert show.notebook.value("game.step") == 4
    board.host(tool)
    board.button(f"Yes, {tool.lower()}").click()
    expect(board.spot("keyword")).to_contain_text("LIGHTHOUSE")


def test_a_question_is_put_again_if_the_game_has_moved_on_under_it(show):
    board = show(GUESSED % {})
    board.host("Accept guess")
    show.notebook.run("""game.play(game.waiting[0], "clue", word="garden")
game.play(game.waiting[0], "guess", text="banana")""")
    board.at_step(6)
    board.button("Yes, accept guess").click()
    expect(board.locator("dialog[open]")).to_contain_text("The game has moved on")
    assert show.notebook.value("game.step") == 6
    board.button("Yes, accept guess").click()
    board.at_step(7)


@pytest.mark.parametrize("key", ["ArrowDown", "End", "r"])
def test_a_key_opens_a_list_and_chooses_nothing(show, key):
    board = show("game = Nim().start(['Ada', 'Ben'], seed=__import__('secrets').token_hex())\ngame")
    board.button("Host").click()
    who = board.root.get_by_label("Who plays Ben")
    who.press(key)
    assert show.notebook.value("list(game.bots)") == []
    expect(board.locator("select:open")).to_have_count(1)


def test_a_name_field_shows_the_name_that_holds(show):
    board = show("game = Nim().start(['Ada', 'Ben'])\ngame")
    board.button("Host").click()
    field = board.root.get_by_label("Name of Ada")
    field.fill("Zed")
    field.press("Enter")
    expect(board.locator(".cw-caption")).to_contain_text("Zed")
    show.notebook.run("game.rename('Ada', 'Yan')")
    expect(field).to_have_value("Yan")
    field.fill("Ben")
    field.press("Enter")
    expect(field).to_have_value("Yan")


def test_going_back_to_the_lesson_asks_before_it_drops_a_game(show):
    board = show('lesson = cw.Lesson(Nim(), 2)\nlesson.say("One")\nlesson')
    board.button("Play from here").click()
    board.button("Take 2").click()
    board.at_step(1)
    board.button("Back to the lesson").click()
    board.button("Cancel").click()
    board.at_step(1)
    board.button("Back to the lesson").click()
    board.button("Yes, back to the lesson").click()
    expect(board.button("Play from here")).to_be_visible()


def test_a_new_deal_in_crosstalk_is_a_new_keyword_for_that_round(show):
    board = show(GUESSED % {})
    show.notebook.run("game.play(cw.HOST, 'void_round')")
    board.at_step(5)
    board.button("Undo").click()
    board.button("New deal").click()
    board.button("Yes, new deal").click()
    expect(board.locator(".cw-caption")).to_contain_text("choose a keyword")
    assert show.notebook.value("[game.view().scores, 'lighthouse' in game.view('Ada').card, game.step]") == [
        {"black": 3, "blue": 2},
        False,
        5,
    ]


def test_a_new_game_asks_first_and_the_old_one_can_come_back(show):
    for _ in range(2):
        board = show(GUESSED % {"autosave": "match.json"})
    board.button("New game").click()
    board.button("Cancel").click()
    board.button("New game").click()
    assert show.notebook.value("game.step") == 4
    board.button("Yes, new game").click()
    board.at_step(0)
    board.button("Bring it back").click()
    board.at_step(4)
    assert show.notebook.value("cw.load('match.json').step") == 4


def test_a_show_of_hands_is_one_undo(show):
    board = show('game = cw.Crosscurrent().start(7, position={"captain": "Player 1"})\ngame')
    board.spot("seat:Player 2").click()
    board.button("Enter 0 yes, 7 no").click()
    board.at_step(8)
    board.button("Undo").click()
    board.at_step(1)
    board.button("Redo").click()
    board.at_step(8)


def test_overrule_never_plays_a_word_that_has_been_replaced(show):
    board = show(GUESSED % {})
    board.lift(show.notebook.value("game.waiting[0]"))
    clue = board.root.get_by_label("Your public clue")
    clue.fill("PARIS")
    clue.press("Enter")
    expect(board.button("Overrule")).to_be_visible()
    clue.fill("peace")
    expect(board.button("Overrule")).to_have_count(0)
    clue.press("Enter")
    expect(board.locator(".cw-caption")).to_contain_text("PEACE")


def test_turning_the_opening_word_leaves_the_board_and_the_word_in_place(show):
    board = show("""position = {"rolls": [10], "clues": [{"clue": "A red fruit", "answer": "strawberry"}]}
game = cw.Crosscheck().start(["Ada", "Ben"], position=position)
game.play("Ada", "throw")
game.play("Ada", "answer", word="strawberry")
game""")
    point, drawing = middle(board.spot("map").locator(".cw-ck-pane")), board.locator(".cw-ck-pane svg")
    point, before = (point[0], board.spot("bar:Ada").bounding_box()["y"] + 8), drawing.bounding_box()
    ways = set()
    for _ in range(4):
        board.page.mouse.click(*point)
        expect(board.locator(".cw-ck-verdict .cw-good, .cw-ck-verdict .cw-bad").first).to_be_visible()
        expect(board.locator(".cw-ck-where")).to_contain_text("Start Bar 1")
        ways.add(board.locator(".cw-ck-ways [aria-pressed=true]").inner_text())
        assert drawing.bounding_box() == before
    assert len(ways) == 4


def test_the_shared_sand_timer_names_nobody(show):
    board = show(GUESSED % {})
    board.spot("timer").click()
    expect(board.locator(".cw-latest")).to_contain_text("The sand timer is flipped.")


def test_a_team_that_the_host_stops_has_not_failed(show):
    board = show("game = cw.CrossClues().start(3)\ngame.play(cw.HOST, 'end')\ngame")
    expect(board.locator(".cw-cc-score")).to_contain_text("8 more for average")
    expect(board.locator(".cw-cc-score")).not_to_contain_text("failed")


def test_ctrl_s_saves_from_inside_a_board(show):
    board = show("game = Nim().start(2)  # Saved by a key.\ngame")
    with board.page.expect_response(
        lambda response: response.request.method == "PUT" and "contents" in response.url
    ):
        board.button("Take 1").press("Control+s")
    assert "Saved by a key" in show.notebook.path.read_text(encoding="utf-8")


def test_a_clock_runs_on_through_a_reload_and_waits_while_its_page_is_closed(lab):
    nb = lab.open(TIMED)
    other = lab.open("")
    nb.reload()
    nb.board().at_step(1)
    expect(nb.board().button("Pause")).to_be_visible()
    assert nb.value("game.paused") is False
    flag = nb.path.with_name("paused")
    nb.run("game.observe(lambda game: game.paused and open('paused', 'w').close())")
    url, context = nb.page.url, nb.page.context
    nb.page.close()
    other.run(f"import os, time\nwhile not os.path.exists({str(flag)!r}): time.sleep(0.05)")
    other.run("time.sleep(3.5)")  # Any sooner, and opening the page again counts as a reload.
    nb.page = context.new_page()
    nb.page.goto(url)
    nb.wait_for_kernel()
    expect(nb.board().button("Paused: resume")).to_be_visible()
    assert nb.value("game.time_left") > 0


def test_a_forgotten_page_falls_silent(lab):
    nb = lab.open(
        "from crosswidgets.widgets import rollcall\nrollcall.CALM = 0.05",
        "import crosswidgets as cw\ncw.CrossClues().start(2)",
    )
    nb.page.evaluate("""() => {
        const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
        window.heard = [];
        kernel.anyMessage.connect((_, { msg, direction }) => {
            if (msg.header.msg_type === "comm_msg") heard.push({ direction, ...msg.content.data.content });
        });
    }""")
    nb.page.wait_for_function("heard.filter(({ type }) => type === 'here').length > 2")
    nb.run("rollcall.KEEP_ALIVE = 0")
    nb.page.wait_for_function("heard.some(({ next }) => next === null) && heard.at(-1).direction === 'send'")
    nb.page.clock.install()
    nb.page.evaluate("heard = []")
    nb.page.clock.run_for(600_000)
    nb.run("pass")
    assert nb.page.evaluate("heard") == []
    expect(nb.board().root).not_to_contain_class("cw-stalled")
