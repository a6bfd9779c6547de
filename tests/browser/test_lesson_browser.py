"""Lessons in real JupyterLab, and exported pages with no server."""

import pytest
from playwright.sync_api import expect

import crosswidgets as cw
from tools.widgets.bench_pages import Wander, played

from .lab import COVERED, PATIENCE, READING, Board

GAMES = ["crossclues", "crosscurrent", "crosstalk", "crosscheck"]
SHOW_ALL = [f"{name} = cw.lesson({name!r})\n{name}" for name in GAMES]
# One call a step, since a call to the browser costs more than the step itself.
ON_SCREEN = f"""async root => {{
    const faults = await ({READING.rstrip().removesuffix(";")})(root);
    const wanted = ".cw-lesson-caption, .cw-lesson-steps";
    const lit = [...root.querySelectorAll("[data-lit]")];
    // On a phone a question comes first, and what is lit may be more than the screen holds.
    const together = innerWidth > 800 ? lit.filter(spot => !spot.closest("svg")) : [];
    const hidden = ({COVERED})([...root.querySelectorAll(wanted), ...together]);
    return [lit.map(spot => spot.dataset.spot), [...faults, ...hidden]];
}}"""
ONCE_AT = f"""async (root, step) => {{
    while (root.querySelector(".cw-lesson").dataset.step !== String(step))
        await new Promise(resolve => setTimeout(resolve, 5));
    return ({ON_SCREEN})(root);
}}"""
FAULTS_WHEN_ANSWERED = f"""async (root, steps) => {{
    const click = async selector => {{
        root.querySelector(selector).click();
        await new Promise(resolve => setTimeout(resolve));
    }};
    const faults = [];
    let answered = 0;
    for (let step = 0; step <= steps; step++) {{
        if (root.querySelector(".cw-lesson-show")) await click(".cw-lesson-show");
        answered += root.querySelectorAll(".cw-lesson-reply").length;
        faults.push(...(await ({ON_SCREEN})(root))[1].map(fault => `${{step}}: ${{fault}}`));
        await click(".cw-lesson-steps button:last-child");
    }}
    return [answered, faults];
}}"""


@pytest.fixture(scope="module")
def notebook(server):
    """One kernel for all. Each test goes to the steps that it needs."""
    notebook = server.open("import crosswidgets as cw", *SHOW_ALL, size=(1280, 720))
    yield notebook
    server.close_notebooks()
    assert not notebook.errors


@pytest.fixture
def open_page(browser, tmp_path):
    """Open an exported page from its file, with the network off."""
    context = browser.new_context(
        viewport={"width": 1280, "height": 720}, offline=True, reduced_motion="reduce"
    )
    context.set_default_timeout(PATIENCE)
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))

    def open_page(thing):
        thing.to_html(tmp_path / "page.html")
        page.goto((tmp_path / "page.html").as_uri())
        board = Board(page.locator(".cw-board"))
        at(board, 0)
        return board

    yield open_page
    context.close()
    assert not errors


def at(board, step):
    expect(board.locator(".cw-lesson")).to_have_attribute("data-step", str(step))


def replied(board, verdict):
    expect(board.locator(".cw-lesson-reply")).to_have_attribute("data-verdict", verdict)


def step_of(name, words):
    """The number of the walk-through's step that says these words."""
    return next(number for number, step in enumerate(cw.lesson(name)._steps) if words in step.text)


def go(notebook, name, words):
    board, step = notebook.board(GAMES.index(name)), step_of(name, words)
    # By way of the start, so that the question is asked afresh.
    for number in (0, step):
        notebook.run(f"{name}.step = {number}")
        at(board, number)
    return board, step


@pytest.mark.parametrize("name", GAMES)
def test_a_walkthrough_steps_by_keyboard_lights_real_spots_and_fits_the_notebook(notebook, name):
    board, steps = notebook.board(GAMES.index(name)), cw.lesson(name)._steps
    notebook.run(f"{name}.step = 0")
    root = board.root.element_handle()
    notebook.page.evaluate("jupyterapp.shell.expandLeft()")
    board.button("Next").focus()
    board.root.evaluate("root => root.scrollIntoView()")
    for number, step in enumerate(steps):
        lit, faults = root.evaluate(ONCE_AT, number)
        assert set(step.highlight) <= set(lit) and faults == [], f"step {number}"
        if number == 3:  # The next step must bring the lesson back into sight.
            root.evaluate("root => { root.closest('.jp-WindowedPanel-outer').scrollTop += 200 }")
        notebook.page.keyboard.press("PageDown" if number % 2 else "ArrowRight")
    notebook.page.evaluate("jupyterapp.shell.collapseLeft()")
    with board.full_screen():
        expect(board.button("Full screen")).to_be_focused()
        notebook.page.keyboard.press("ArrowLeft")
        at(board, len(steps) - 2)
    assert notebook.value(f"{name}.step") == len(steps) - 2


@pytest.mark.parametrize("name", GAMES)
def test_an_exported_walkthrough_fits_a_projector_and_a_phone_with_its_answers_shown(open_page, name):
    lesson = cw.lesson(name)
    questions = sum(bool(step.ask) for step in lesson._steps)
    board = open_page(lesson)
    assert board.root.evaluate(FAULTS_WHEN_ANSWERED, lesson.steps) == [questions, []]
    board.page.set_viewport_size({"width": 360, "height": 640})
    board.page.reload()
    at(board, 0)
    assert board.root.evaluate(FAULTS_WHEN_ANSWERED, lesson.steps)[1] == []


def test_a_question_is_answered_wrongly_then_rightly_and_handed_in(notebook):
    board, step = go(notebook, "crosstalk", "TRAP as his private clue")
    board.button("Legal").press("Enter")
    replied(board, "wrong")
    board.button("Not legal").press("Enter")
    replied(board, "right")
    expect(board.locator(".cw-lesson-reply")).to_contain_text("TRAP is inside the keyword MOUSETRAP")
    assert notebook.value("[(a['step'], a['right']) for a in crosstalk.answers[-2:]]") == [
        [step, False],
        [step, True],
    ]
    board.screenshot("lesson-answered")
    assert board.faults() == []
    with board.narrow():
        board.screenshot("lesson-narrow")
        assert board.faults() == []
    board.button("More").click()
    with notebook.page.expect_download() as download:
        board.button("Download my answers").click()
    assert download.value.path().read_text(encoding="utf-8-sig").endswith('"Not legal","yes"\n')


def test_a_wrong_move_keeps_the_focus_and_arrows_stay_in_the_grid(notebook):
    board, step = go(notebook, "crossclues", "choose the cell that VET points to")
    wrong, right = board.spot("cell:B1"), board.spot("cell:A1")
    wrong.press("Enter")
    replied(board, "wrong")
    expect(wrong).to_be_focused()
    board.screenshot("lesson-wrong-move")
    wrong.press("ArrowLeft")
    expect(right).to_be_focused()
    right.press("Enter")
    replied(board, "right")
    expect(right).to_contain_text("VET")
    expect(board.button("Next")).to_be_focused()
    at(board, step)
    right.press("PageUp")
    at(board, step - 1)


def test_a_wrong_word_stays_in_its_field_for_a_second_try(notebook):
    board, _ = go(notebook, "crosscheck", "Type the six-letter answer")
    field = board.root.get_by_label("Your answer")
    field.fill("cantor")
    field.press("Enter")
    replied(board, "wrong")
    expect(field).to_be_focused()
    expect(field).to_have_value("cantor")
    field.fill("Canter")
    field.press("Enter")
    replied(board, "right")


def test_play_from_here_is_a_real_game_and_comes_back(notebook):
    board, step = go(notebook, "crossclues", "She says VET")
    board.button("Play from here").click()
    board.at_step(1)
    board.spot("cell:C3").click()
    board.at_step(2)
    assert notebook.value("crossclues.board().game.view().clues[0].guess") == "C3"
    with board.full_screen():
        board.screenshot("lesson-fork")
        assert board.faults() == []
    board.button("Back to the lesson").press("Enter")
    board.enter(board.button("Yes, back to the lesson"))
    at(board, step)
    expect(board.button("Next")).to_be_focused()


def test_a_step_is_edited_into_a_question_in_the_dark(notebook):
    board, step = go(notebook, "crosscurrent", "The next player in seat order")
    notebook.dark()
    board.button("More").click()
    board.button("Edit this lesson").click()
    field = board.root.get_by_label
    field("This step asks for").select_option("choice")
    board.root.get_by_role("textbox", name="Question").fill("Who is Captain?")
    field("Answer 1").fill("Ada")
    field("Answer 2").fill("Ben")
    expect(board.locator(".cw-lesson-editor")).to_contain_text("Not finished. Mark the right answer.")
    field("Number 2 is right").check()
    expect(board.locator(".cw-lesson-editor")).not_to_contain_text("Not finished")
    board.screenshot("lesson-editor")
    assert board.faults() == []
    board.button("Done").click()
    board.locator(".cw-lesson-option", has_text="Ben").click()
    replied(board, "right")
    assert notebook.value("crosscurrent.question.text") == "Who is Captain?"
    at(board, step)
    notebook.dark(False)


def test_an_exported_lesson_asks_reads_aloud_and_plays_by_itself(open_page):
    markup = "</script><i>Vets</i>"
    position = {"columns": ["bear", "ocean", "winter"], "rows": ["doctor", "house", "food"], "pile": ["A1"]}
    lesson = cw.Lesson(cw.CrossClues(size="express"), ["Ada", "Ben"], intro=markup, position=position)
    lesson.play("Ada", "clue", card="A1", word="vet")
    lesson.ask_move("Find VET.", "Ben", "guess", cell="A1", hint="Top left.", also=[{"cell": "A2"}])
    lesson.ask("How many points?", [0, 1], 1)
    board = open_page(lesson)
    page = board.page
    expect(board.locator(".cw-lesson-caption")).to_have_text(markup)
    assert board.faults() == []

    page.clock.install()
    page.evaluate("window.spoken = []; speechSynthesis.speak = ({ text }) => spoken.push(text); null")
    board.button("More").click()
    board.button("Read aloud").click()
    board.button("Autoplay").click()
    page.clock.run_for(60_000)
    at(board, 1)
    page.clock.run_for(60_000)
    board.spot("cell:B1").click()  # Autoplay has waited for the answer.
    replied(board, "wrong")
    page.wait_for_function("spoken.includes('Find vet.')")
    board.button("Stop autoplay").click()
    board.spot("cell:A2").click()
    replied(board, "right")
    expect(board.locator(".cw-lesson-reply")).to_contain_text("this move: guess A1")
    board.button("Next").press("PageDown")
    board.button("1").click()
    expect(board.locator(".cw-lesson-score")).to_contain_text("1 of 2")


def test_a_long_exported_game_is_right_wherever_the_reader_jumps(open_page):
    game = played(Wander(), 2, 130)
    game.end()
    board = open_page(game)
    for step in (130, 3, 101, 100, 49):
        board.locator("input[type=range]").fill(str(step))
        at(board, step)
        expect(board.locator(".cw-lesson-board")).to_contain_text(" ".join(game.state.steps[:step][-5:]))


def test_an_exported_game_steps_through_and_shows_its_secrets_on_request(open_page):
    game = cw.Crosscurrent().start(5, seed=1, bots="random")
    board = open_page(game)
    expect(board.locator(".cw-lesson-viewer")).to_contain_text("What everyone sees")
    board.root.press("ArrowRight")
    at(board, 1)
    roles = board.locator('[data-spot^="seat:"]', has_text="Mastermind")
    expect(roles).to_have_count(0)
    board.button("Show the secrets").click()
    expect(roles).to_have_count(1)
    board.screenshot("replay-page")
    board.root.get_by_role("slider", name="Step").press("End")
    at(board, game.step)


@pytest.mark.parametrize(
    ("answer", "typed", "verdict"),
    [
        ("Straße", "die STRASSE", "right"),
        ("οδός", "ΟΔΌΣ", "right"),
        ("Straße", "Strase", "wrong"),
        ("Essen", "ESSEN", "right"),
        ("Essen", "essen", "wrong"),
    ],
)
def test_an_exported_page_marks_a_word_as_python_does(open_page, answer, typed, verdict):
    words = ["die Straße", "das Café", "essen", "Essen", "der Hund", "das Haus"]
    rules = cw.CrossClues("express", words, referee=False)
    lesson = cw.Lesson(rules, ["Ada", "Ben"], position={"pile": ["A1"]}, seed=1)
    lesson.ask_move("Which word?", "Ada", "clue", card="A1", word=answer)
    board = open_page(lesson)
    board.button("Next").click()
    board.root.get_by_label("Your clue").fill(typed)
    board.button("Give clue").click()
    replied(board, verdict)
