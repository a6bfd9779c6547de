"""Crosscheck in real JupyterLab: by clicks, by keys, among bots, and staged on the form."""

import re

from playwright.sync_api import expect

RACE = """import crosswidgets as cw
clues = [("Slower than a gallop", "canter"), ("Orange root", "carrot"), ("Like a fox", "cunning")]
position = {"rolls": [6, 6, 7, 1, 2, 2, 4], "clues": [{"clue": clue, "answer": word} for clue, word in clues]}
position["clues"].append({"clue": "Sisters of a convent", "answer": "nuns"})
game = cw.Crosscheck().start(["Ada", "Ben"], position=position, seed=1)
board = game.board()
board"""
ALONE = """position = {"rolls": [6], "clues": [{"clue": "The hot season", "answer": "summer"}]}
cw.Crosscheck().start(["Ada"], position=position, seed=1)"""
AMONG_BOTS = """names = ["Ada", "Bartholomew the Extraordinarily Long", "Cy", "Dee"]
clue = {"clue": "A red summer fruit that wears its seeds on the outside, and is often served with cream"}
position = {"rolls": [10] * 5, "clues": [{**clue, "answer": "strawberry"}]}
bots = dict.fromkeys(names[1:], "expert")
table = cw.Crosscheck(victory="points").start(names, position=position, seed=1, bots=bots)
table._pacing.pace = 0.01
table"""


def click_square(board, row, col):
    """The map is one drawing, so a square is found by its coordinates."""
    drawing = board.locator(".cw-ck-pane svg")
    left, top, width, _ = map(float, drawing.get_attribute("viewBox").split())
    unit = drawing.bounding_box()["width"] / width
    drawing.click(position={"x": (col + 0.5 - left) * unit, "y": (row + 0.5 - top) * unit})
    expect(board.locator(".cw-ck-where")).to_contain_text(f"Row {row}, column {col}:")


def answer(board, word):
    board.root.get_by_label("Your answer").fill(word)
    board.button("Answer").click()


def verdict(board):
    return board.locator(".cw-ck-verdict")


def looks_right(board, name):
    """On a projector and as narrow as a phone."""
    with board.full_screen():
        board.screenshot(f"crosscheck-{name}")
        assert board.faults() == []
    with board.narrow():
        board.screenshot(f"crosscheck-{name}-narrow")
        assert board.faults() == []


def test_crosscheck_in_jupyterlab(lab):
    """One notebook serves all the parts, since opening it takes longest."""
    nb = lab.open(RACE, "", "", "")
    win_a_home_base_game_by_clicks_and_keys(nb)
    nb.run_cell(1, AMONG_BOTS)
    play_among_bots(nb, nb.board(1))
    nb.run_cell(2, "form = cw.Crosscheck().form()\nform")
    stage_a_position(nb, nb.board(2))
    nb.run_cell(3, ALONE)
    play_alone(nb.board(3))


def play_alone(board):
    board.button("Throw the die").click()
    answer(board, "winter")
    expect(board.spot("clue")).to_contain_text("Not accepted: WINTER")
    expect(board.button("Throw the die")).to_be_focused()
    expect(board.locator(".cw-ck-votes")).to_have_count(0)
    looks_right(board, "alone")
    board.button("Host: overrule, and count WINTER").click()
    expect(board.spot("die")).to_contain_text("A synonym")


def win_a_home_base_game_by_clicks_and_keys(nb):
    board, keys = nb.board(), nb.page.keyboard
    board.screenshot("crosscheck-start")
    assert board.locator(".cw-ck-pane svg *").count() < 60

    board.button("Throw the die").click()
    expect(board.spot("clue")).to_contain_text("Slower than a gallop")
    assert "CANTER" not in board.root.inner_html().upper()
    answer(board, "canter")
    board.root.get_by_label("Show where it fits").check()
    expect(board.locator(".cw-ck-fits")).to_have_count(1)
    click_square(board, 9, 12)
    expect(verdict(board)).to_contain_text("must begin on their own Start Bar")
    expect(board.button("Write it")).to_be_disabled()
    click_square(board, 11, 14)
    board.button("Turn up").click()
    expect(verdict(board)).to_contain_text("✓ CANTER")
    board.screenshot("crosscheck-fits")
    board.root.get_by_label("Show where it fits").uncheck()
    board.button("Write it").click()
    board.at_step(3)
    expect(board.spot("seat:Ada")).to_contain_text("5 to go")

    # Ben offers a synonym, and writes it with the keyboard alone.
    expect(board.button("Throw the die")).to_be_focused()
    keys.press("Enter")
    expect(board.root.get_by_label("Your answer")).to_be_focused()
    keys.type("turnip\n")
    expect(board.locator(".cw-ck-votes")).to_be_focused()
    keys.press("Tab")
    expect(board.button("Ada: Yes")).to_be_focused()
    keys.press("Enter")
    expect(board.root.get_by_role("application")).to_be_focused()
    keys.press("ArrowDown")
    expect(board.locator(".cw-ck-where")).to_contain_text("Row 17, column 14")
    keys.press("Space")
    expect(board.button("Turn down")).to_have_attribute("aria-pressed", "true")
    keys.press("Enter")
    board.at_step(7)

    board.button("Throw the die").click()
    answer(board, "cunning")
    board.at_step(9)
    click_square(board, 11, 15)
    board.button("Turn up").click()
    expect(verdict(board)).to_contain_text("✕ CC not in the dictionary")
    expect(board.button("Overrule")).to_be_visible()
    looks_right(board, "preview")
    click_square(board, 9, 12)
    board.button("Turn right").click()
    expect(verdict(board)).to_contain_text("✓ CUNNING")
    board.button("Write it").click()
    board.at_step(10)

    board.button("Throw the die").click()
    board.at_step(11)
    click_square(board, 4, 14)
    board.button("Block it").click()
    board.at_step(12)

    board.button("Throw the die").click()
    board.at_step(13)
    click_square(board, 5, 14)
    board.root.get_by_label("Letter", exact=True).fill("s")
    expect(verdict(board)).to_contain_text("✓ CANTERS")
    board.screenshot("crosscheck-letter")
    board.button("Add it").click()
    board.at_step(14)
    board.button("Throw the die").click()
    board.at_step(15)
    board.button("Skip").click()
    board.at_step(16)

    nb.run("game.chance = 'manual'")
    for step, (word, square, way) in enumerate([("nuns", (5, 11), "right"), ("nasal", (5, 13), "up")]):
        if step:
            nb.run(
                "game.play('Ben', 'throw'); game.play(cw.CHANCE, 'roll', value=1); game.play('Ben', 'skip')"
            )
        board.at_step(16 + 8 * step)
        board.button("Throw the die").click()
        board.button(f"Roll {len(word)}").click()
        board.root.get_by_label("Clue", exact=True).fill("The teacher's own")
        board.root.get_by_label("Answer", exact=True).fill(word)
        board.button("Draw").click()
        answer(board, word)
        expect(board.button("Write it")).to_be_visible()
        click_square(board, *square)
        board.button(f"Turn {way}").click()
        expect(verdict(board)).to_contain_text(f"✓ {word.upper()}")
        board.button("Write it").click()
        board.at_step(21 + 8 * step)
    expect(board.locator(".cw-caption")).to_have_text("Ada wins the race home!")
    expect(board.locator(".cw-ck-finished")).to_have_count(1)
    assert nb.value("game.outcome")["reason"] == "home"
    nb.dark()
    looks_right(board, "won-dark")
    nb.dark(False)

    nb.run("board.highlight = ['square:3,12', 'square:20,9', 'bar:Ben']")
    expect(board.locator("[data-lit]")).to_have_count(3)
    expect(board.spot("square:20,9")).to_be_visible()
    board.screenshot("crosscheck-lit")


def play_among_bots(nb, board):
    board.button("Throw the die").click()
    board.at_step(1)
    nb.run("table.pause(); table._session.bots.clear(); table.play('Ada', 'answer', word='blackberry')")
    expect(board.button("Host decides: Yes")).to_be_visible()
    looks_right(board, "votes")
    board.button("Host decides: Yes").click()
    board.at_step(3)
    nb.run("for seat in bots: table.set_bot(seat, 'expert')")
    click_square(board, 11, 14)
    expect(verdict(board)).to_contain_text("✓ BLACKBERRY")
    board.button("Write it").click()
    board.at_step(13)
    expect(board.button("Throw the die")).to_be_visible()
    assert nb.value("[laid.seat for laid in table.view().words]") == nb.value("names")
    board.screenshot("crosscheck-bots")


def stage_a_position(nb, form):
    form.root.get_by_text("Stage a position").click()
    form.button("A small map").click()
    form.button("Blocked").click()
    click_square(form, 1, 1)
    form.button("Word").click()
    form.root.get_by_label("Type a word").fill("cat")
    form.root.get_by_label("Whose").select_option(label="Player 1")
    click_square(form, 2, 2)
    expect(form.root.get_by_role("alert")).to_contain_text(re.compile("CAT cannot start.*own Start Bar"))
    form.button("Take away CAT").click()
    form.root.get_by_label("Type a word").fill("cat")
    form.root.get_by_label("Direction").select_option("up")
    click_square(form, 4, 2)
    form.root.get_by_label("Next rolls").fill("1")
    expect(form.root.get_by_role("alert")).to_have_count(0)
    form.screenshot("crosscheck-editor")
    assert form.faults() == []
    form.button("Start").click()
    form.button("Throw the die").click()
    expect(form.locator(".cw-caption")).to_have_text("Player 1: block a square.")
    assert nb.value("form.game.view().grid[1:5]") == [".#.......", "..T......", "..A......", "11C.#.222"]
    form.screenshot("crosscheck-small")
