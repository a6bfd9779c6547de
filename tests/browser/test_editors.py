"""The lesson editor and the position editors in JupyterLab, through a reload and a restart."""

import json

from playwright.sync_api import expect

import crosswidgets as cw

from .test_build_live import downloaded

LESSON = """import crosswidgets as cw
position = {"columns": ["bear", "ocean", "winter"], "rows": ["doctor", "house", "food"], "pile": ["A1"]}
game = cw.CrossClues(size="express").start(["Ada", "Ben"], position=position, seed=1)
game.play("Ada", "clue", card="A1", word="vet")
game.play("Ben", "guess", cell="A1")
lesson = cw.Lesson.from_game(game)
lesson.save("vets.json")
lesson"""
PASTE = """(field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""
FORM = "form = cw.Crosscheck().form()\nform"


def at(board, step):
    expect(board.locator(".cw-lesson")).to_have_attribute("data-step", str(step))


def textbox(board, name):
    return board.root.get_by_role("textbox", name=name, exact=True)


def edit_a_lesson(board):
    field = board.root.get_by_label
    board.button("More").click()
    board.button("Edit this lesson").click()
    field("Lesson title").fill("Vets")
    textbox(board, "Caption").fill("")
    textbox(board, "Caption").press_sequentially("Look at the grid.")
    board.root.get_by_text("Viewer, highlights").click()
    board.spot("column:A").click()
    expect(board.spot("column:A")).to_have_attribute("data-lit", "")
    board.screenshot("editor-start")
    board.root.get_by_text("Viewer, highlights").click()
    board.button("Next").click()
    at(board, 1)
    field("This step asks for").select_option("legal")
    board.button("Yes, show the secrets").click()
    textbox(board, "Cell").fill("Z9")
    expect(board.root).to_contain_text("The rules say: Not legal")
    board.screenshot("editor-legal")
    board.button("Next").click()
    at(board, 2)
    field("This step asks for").select_option("move")
    expect(textbox(board, "Question")).to_have_value("What should Ben do here?")
    board.spot("cell:B1").click()
    expect(board.button("Remove guess B1")).to_be_visible()
    board.screenshot("editor-move")
    assert board.faults() == []
    board.button("Delete step").click()
    at(board, 1)
    board.button("Undo").click()
    at(board, 2)
    textbox(board, "Question").fill("Find VET.")
    board.button("More").click()
    data = json.loads(downloaded(board, board.button("Download the lesson")).read_bytes())
    assert [step["text"] for step in data["steps"]][::2] == ["Look at the grid.", "Find VET."]


def stage_a_position(board):
    board.root.get_by_text("Stage a position").click()
    board.button("A small map").click()
    board.button("Blocked").click()
    surface = board.locator(".cw-ck-pane svg")
    surface.scroll_into_view_if_needed()

    def point(row, col):
        box = surface.bounding_box()
        unit = box["width"] / 9.8
        return box["x"] + (col + 0.9) * unit, box["y"] + (row + 0.9) * unit

    # One jump, which ends beyond the map's edge.
    board.page.mouse.move(*point(7, 5))
    board.page.mouse.down()
    board.page.mouse.move(*point(7, 11))
    board.page.mouse.up()
    board.button("Word").click()
    board.root.get_by_label("Type a word").fill("cat")
    board.root.get_by_label("Whose").select_option(label="Player 1")
    board.root.get_by_label("Direction").select_option("up")
    surface.scroll_into_view_if_needed()
    board.page.mouse.click(*point(4, 2))
    board.root.get_by_label("Next rolls").press_sequentially("6 1")
    textbox(board, "Player 1").evaluate(PASTE, "Ana\tRuiz\r\nBo\r\n")
    expect(textbox(board, "Player 1")).to_have_value("Ana Ruiz")
    expect(textbox(board, "Player 2")).to_have_value("Bo")
    for first in "Bo", "Ana Ruiz":
        board.enter(board.button("Move seat 2 up"))
        expect(textbox(board, "Player 1")).to_have_value(first)
    for seat in "Player 1", "Player 2":
        textbox(board, seat).clear()
    textbox(board, "Player 1").press_sequentially("Samira")
    textbox(board, "Player 2").press_sequentially("Sam")


def is_staged(board):
    board.root.get_by_text("Stage a position (in use)").click()
    expect(board.button("Take away CAT")).to_be_visible()
    expect(board.root.get_by_label("Next rolls")).to_have_value("6, 1")
    expect(textbox(board, "Player 1")).to_have_value("Samira")


def test_edits_and_positions_outlast_a_reload_and_a_restart(lab):
    nb = lab.open(LESSON, FORM)
    lesson, form = nb.board(0), nb.board(1)
    edit_a_lesson(lesson)
    stage_a_position(form)
    form.button("Start").click()
    form.button("Throw the die").click()
    form.at_step(1)
    assert nb.value("form.game.view().grid[7]") == ".....####"
    assert nb.value("form.game.view().words[0].seat") == "Samira"

    form.host("Make a lesson")
    form.root.get_by_label("Lesson title").fill("A first throw")
    expect(form.locator("h2")).to_have_text("A first throw")
    form.screenshot("editor-guest")
    nb.reload()
    expect(textbox(lesson, "Question")).to_have_value("Find VET.")
    form.button("Close the lesson").click()
    form.host("Back to set-up")
    is_staged(form)

    nb.restart_kernel()
    nb.run_cell(0, LESSON.replace("lesson.save", 'lesson.say("From the cell.")\nlesson.save'))
    nb.run_cell(1)
    expect(lesson.locator(".cw-lesson-caption")).to_have_text("Look at the grid.")
    expect(lesson.root).to_contain_text("It shows both those changes and your edits.")
    lesson.screenshot("editor-merged")
    saved = cw.Lesson.load(nb.path.with_name("vets.json"))
    saved.step = 2
    assert (saved.title, saved.steps, saved.question.text) == ("Vets", 3, "Find VET.")
    is_staged(form)
    form.screenshot("editor-form")
    assert form.faults() == []
    form.button("Open the lesson").click()
    expect(form.locator("h2")).to_have_text("A first throw")
