"""The lesson editor: what it changes, and how its edits outlast a cell and a kernel."""

import base64
import json
from pathlib import Path

import pytest

import crosswidgets as cw
from crosswidgets import _bridge
from crosswidgets.lessons import keeping
from crosswidgets.lessons.script import steps_of, to_json
from crosswidgets.lessons.wording import players_moves
from crosswidgets.screens.lesson import LessonScreen

from ..examples import Nim
from .test_lessons import GAMES, POSITION, blank, move, slides

KEPT = Path(__file__).parents[1] / "data/kept"


@pytest.fixture(autouse=True)
def run(monkeypatch, tmp_path):
    """Runs a cell that makes a lesson, and opens the editor on it."""
    monkeypatch.chdir(tmp_path)

    def run(make, cell="one"):
        running = cell, object()
        monkeypatch.setattr(_bridge, "current_cell", lambda: running)
        return Editor(make())

    return run


class Editor:
    def __init__(self, lesson):
        self.lesson, self.screen = lesson, LessonScreen(lesson)
        self.send("editing", open=True)

    def send(self, kind, /, **fields):
        return self.screen.handle("window", {"type": kind, **fields})

    def at(self, step):
        self.lesson.step = step
        return self

    def edit(self, **wording):
        self.send("edit", key=self.draft["key"], wording=wording)
        return self

    def arrange(self, how):
        self.send("arrange", key=self.draft["key"], do=how)
        return self

    @property
    def draft(self):
        return self.screen.state("window")["draft"]

    @property
    def notice(self):
        return self.screen.state("window")["notice"]

    @property
    def texts(self):
        return [step.text for step in steps_of(self.lesson)]


def vets(intro="Start", clue="vet", said="Ada speaks.", extra="", last="One point."):
    lesson = cw.Lesson(cw.CrossClues(size="express"), ["Ada", "Ben"], "Vets", intro=intro, position=POSITION)
    if extra:
        lesson.say(extra)
    lesson.play("Ada", "clue", card="A1", word=clue)
    lesson.say(said)
    lesson.ask("Who guesses?", ["Ada", "Ben"], "Ben")
    if last:
        lesson.play("Ben", "guess", cell="A1")
        lesson.say(last)
    return lesson


def played(seed=None):
    game = cw.CrossClues(size="express").start(["Ada", "Ben"], position=POSITION, seed=seed)
    game.play("Ada", "clue", card="A1", word="vet")
    game.play("Ben", "guess", cell="A1")
    return game


def replay():
    return cw.Lesson.from_game(played(1))


# Editing.


def test_every_edit_is_kept_at_once_and_can_be_undone(run):
    editor, before = run(vets), to_json(vets())
    late = editor.at(1).draft["key"]
    editor.at(0).edit(title="Mine").edit(text="Look.")
    for typed in ("S", "So", "So ", "So t"):
        editor.at(3).edit(text=typed)
    editor.send("edit", key=late, wording={"text": "Typed as Next was pressed."})
    editor.at(2).arrange("insert").edit(text="New.").arrange("earlier").at(3).arrange("remove")
    file = base64.b64decode(editor.send("download_lesson", what="lesson")["data"])
    assert Editor(cw.Lesson.load(file)).texts == ["Look.", "Typed as Next was pressed.", "New.", "So t"]
    after = to_json(editor.lesson)
    assert to_json(run(vets).lesson) == after
    for redo, wanted in (False, before), (True, after):
        for _ in range(8):
            assert editor.draft["redo" if redo else "undo"]
            editor.send("undo", redo=redo)
        assert to_json(editor.lesson) == wanted


@pytest.mark.parametrize("name", GAMES)
def test_a_walk_through_comes_back_with_its_one_edit_and_no_other(run, name):
    editor = run(lambda: cw.lesson(name))
    for step in range(0, editor.lesson.steps, 3):
        editor.at(step).edit()
    assert not keeping.LESSONS.exists()
    editor.at(2).edit(text="Mine.")
    again = run(lambda: cw.lesson(name))
    assert (to_json(again.lesson), again.notice, again.texts[2]) == (to_json(editor.lesson), None, "Mine.")


@pytest.mark.parametrize(
    ("typed", "lack"),
    [
        ({"kind": "choice", "options": ["Yes", ""]}, "two answers"),
        ({"kind": "choice", "options": ["Yes", "No"], "explain": "So."}, "Mark the right"),
        ({"kind": "choice", "options": ["Yes", "Yes"], "right": 0}, "all different"),
        ({"kind": "legal", "trial": {"seat": "Ben", "move": "guess", "args": {"cell": ""}}}, "Fill in"),
        ({"text": "long " * 300}, "at most 1000"),
    ],
)
def test_what_does_not_work_yet_is_kept_as_typed(run, typed, lack):
    run(vets).at(1).edit(**typed).lesson.save("half.json")
    for editor in run(vets), run(lambda: cw.Lesson.load("half.json"), "two"):
        draft = editor.at(1).draft
        assert typed.items() <= draft["wording"].items()
        assert (lack in draft["lack"], draft["unfinished"], editor.lesson.question) == (True, [1], None)


def test_a_step_moves_to_the_board_of_its_new_place_and_moves_keep_their_order(run):
    editor = run(vets).at(2).arrange("earlier")
    assert editor.texts == ["Start", "Who guesses?", "Ada speaks.", "One point."]
    assert editor.screen.state()["slide"]["board"]["view"]["pending"] is None
    with pytest.raises(ValueError, match="order that they were played"):
        editor.at(2).arrange("later")
    with pytest.raises(ValueError, match="first step"):
        editor.at(1).arrange("earlier")
    editor.arrange("later").arrange("later")
    assert editor.texts[3] == "Who guesses?"
    assert slides(run(vets).lesson) == slides(editor.lesson)


def test_a_deleted_steps_moves_go_to_the_next(run):
    editor = run(vets)
    with pytest.raises(ValueError, match="stays"):
        editor.arrange("remove")
    editor.at(1).arrange("remove")
    assert run(vets).at(1).screen.state()["slide"]["board"]["log"][0]["text"] == "Ada gives the clue VET."


def test_legal_or_not_starts_from_the_next_move_and_the_rules_answer_it(run):
    editor = run(replay).edit(kind="legal")
    trial = editor.draft["wording"]["trial"]
    assert editor.lesson.question.right == "Legal"
    editor.edit(trial=trial | {"args": {"card": "A1", "word": "bears"}})
    assert "BEARS is a form" in editor.draft["verdict"]
    text, _, right, _ = run(replay).lesson.question
    assert (text, right) == ("May Ada give the clue BEARS for A1?", "Not legal")


def test_legal_or_not_is_judged_again_where_it_is_moved(run):
    editor = run(replay).arrange("insert").edit(kind="legal")
    assert editor.lesson.question.right == "Legal"
    assert editor.arrange("later").lesson.question.right == "Not legal"


@pytest.mark.parametrize("caption", ["", "Ada gives the clue VET.", "She thinks of a vet."])
def test_a_question_made_from_a_move_does_not_tell_it(run, caption):
    editor = run(replay).at(1).edit(text=caption).edit(kind="move")
    assert editor.lesson.question.text == "What should Ada do here?"
    assert editor.lesson.question.explain == caption
    assert editor.edit(kind="").texts[1] == caption
    assert editor.edit(text="Find a clue.").edit(kind="move").lesson.question.text == "Find a clue."


def test_a_question_takes_several_right_moves(run):
    editor = run(replay).at(1).edit(kind="move")
    for word in "zoo", "nurse":
        move(editor.screen, "clue", card="A1", word=word)
    for word, told in ("Zoo", "already"), ("bears", "referee|word"):
        with pytest.raises(ValueError, match=told):
            move(editor.screen, "clue", card="A1", word=word)
    editor.send("drop_move", key=editor.draft["key"], move="give the clue NURSE for A1")
    written = blank()
    written.ask_move("A clue?", "Ada", "clue", card="A1", word="vet", also=[{"word": "zoo"}])
    written.save("written.json")
    for lesson in run(replay).lesson, cw.Lesson.load("written.json"):
        lesson.step, screen = 1, LessonScreen(lesson)
        with pytest.raises(ValueError, match="Try again"):
            move(screen, "clue", card="A1", word="nurse")
        move(screen, "clue", card="A1", word="ZOO")
        feedback = screen.state()["slide"]["question"]["feedback"]
        assert (feedback["verdict"], "this move: give the clue VET for A1" in feedback["text"]) == (
            "right",
            True,
        )
    with pytest.raises(cw.IllegalMove, match="Step 1"):
        blank().ask_move("A clue?", "Ada", "clue", card="A1", word="vet", also=[{"word": "two words"}])


def test_a_saved_notebook_holds_nothing_of_the_editor(run):
    assert run(vets).at(2).screen.state().keys() == {"outline", "slide", "score"}


# Running the cell again.


def test_the_cells_changes_and_the_edits_both_show(run):
    run(vets).at(1).edit(text="Mine.").arrange("insert").edit(text="Added.").at(3).arrange("remove")
    editor = run(lambda: vets(intro="Begin", extra="From the code.", last="A point."))
    assert editor.texts == ["Begin", "From the code.", "Mine.", "Added.", "A point."]
    assert editor.notice["clashes"] == []
    editor.send("prefer", version="ok")
    assert run(lambda: vets(intro="Begin", extra="From the code.", last="A point.")).notice is None


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"said": "The code's."}, "The cell’s is now “The code's.”"),
        ({"clue": "zoo"}, "changed its move"),
        ({"last": "", "intro": "Begin"}, "“My end.” is left out"),
    ],
)
def test_a_clash_is_told_and_either_version_can_be_had(run, change, told):
    mine = run(vets).at(1).edit(text="Mine.").at(3).edit(text="My end.").texts
    editor = run(lambda: vets(**change))
    assert (editor.texts[1], told in " ".join(editor.notice["clashes"])) == ("Mine.", True)
    editor.send("prefer", version="mine")
    editor = run(lambda: vets(**change))
    assert editor.texts == mine
    editor.send("prefer", version="written")
    kept_as = editor.notice["text"].split()[-1].removesuffix(".")
    assert [step.text for step in steps_of(cw.Lesson.load(kept_as))] == mine
    assert to_json(run(lambda: vets(**change)).lesson) == to_json(vets(**change))


def test_steps_that_a_later_cell_adds_get_their_edits_too(run):
    run(vets).at(3).edit(text="My end.")
    editor = run(lambda: vets(last=""))
    editor.lesson.play("Ben", "guess", cell="A1")
    editor.lesson.say("One point.")
    assert (editor.texts[3], editor.notice) == ("My end.", None)


def test_a_cell_that_deals_afresh_shows_the_edited_game(run):
    def unseeded():
        return cw.Lesson.from_game(cw.CrossClues().start(2))

    first = run(unseeded).edit(text="Look at A1.")
    editor = run(unseeded)
    assert to_json(editor.lesson) == to_json(first.lesson)
    assert "written" in editor.notice["offers"]


@pytest.mark.parametrize("seed", [1, None])
def test_a_game_whose_clicks_a_restart_has_lost_leaves_its_lesson_whole(run, seed):
    first = run(lambda: cw.Lesson.from_game(played(seed))).edit(title="Mine").at(2).edit(text="A point.")
    unplayed = cw.CrossClues(size="express").start(["Ada", "Ben"], position=POSITION, seed=seed)
    assert to_json(run(lambda: cw.Lesson.from_game(unplayed)).lesson) == to_json(first.lesson)


def test_other_lessons_are_left_alone(run):
    run(replay).edit(text="Mine.")
    for make, cell in (
        (vets, "two"),
        (lambda: cw.Lesson(Nim(), 2), "one"),
        (lambda: (replay(), vets())[1], "one"),
    ):
        editor = run(make, cell)
        assert ("Mine." in editor.texts, editor.notice) == (False, None)
    assert run(replay, "moved").edit(title="A variant").texts[0] == "Mine."
    assert run(replay).lesson.title == "Cross Clues"


def test_code_that_is_changed_in_a_new_cell_is_offered_the_edits(run):
    def longer():
        lesson = replay()
        lesson.say("From the code.")
        return lesson

    run(replay).edit(text="Mine.")
    editor = run(longer, "new")
    assert editor.texts[0] == ""
    editor.send("prefer", version="both")
    assert run(longer, "new").texts[::3] == ["Mine.", "From the code."]


def test_a_refusal_calls_players_what_the_board_does(run):
    game = played(1)
    game.rename("Ada", "Zoe")
    editor = run(lambda: cw.Lesson.from_game(game)).at(1).edit(kind="legal")
    editor.edit(trial={"seat": "Ada", "move": "guess", "args": {"cell": "A1"}})
    assert ("Zoe" in editor.draft["verdict"], "Ada" in editor.draft["verdict"]) == (True, False)


def test_run_all_saves_the_edited_lesson(run):
    def cell():
        lesson = vets()
        lesson.save("vets.json")
        lesson.to_html("vets.html")
        return lesson

    run(cell).edit(text="First.").lesson.save("vets.json")
    run(cell).edit(text="Mine.")
    run(cell)
    assert [path.name for path in Path().glob("*.json")] == ["vets.json"]
    assert all("Mine." in Path(name).read_text(encoding="utf-8") for name in ("vets.json", "vets.html"))
    with pytest.warns(UserWarning, match="has edits that this lesson lacks.*vets-unedited.json"):
        blank().save("vets.json")
    assert "Mine." in Path("vets.json").read_text(encoding="utf-8")


def test_a_cell_that_opens_and_saves_one_file_adds_no_step_twice(run):
    def cell():
        return cw.Lesson.load("vets.json")

    vets().save("vets.json")
    for count in 1, 2:
        editor = run(cell).arrange("insert").edit(text="Added.")
        editor.lesson.save("vets.json")
        editor.edit(text=f"After save {count}.")
    assert run(cell).texts[:4] == ["Start", "After save 2.", "After save 1.", "Ada speaks."]


def test_two_kernels_do_not_write_over_each_other(run):
    run(vets).edit(text="First.")
    one, other = run(vets), run(vets)
    one.edit(text="One.")
    other.edit(text="Other.")
    assert {kept.lesson["steps"][0]["text"] for kept in keeping.every("crossclues")} == {"One.", "Other."}


def test_a_folder_that_cannot_be_written_is_told_and_loses_nothing(run):
    Path("saved-games").write_text("in the way")
    editor = run(vets).edit(text="Mine.")
    assert ("Download the lesson" in editor.draft["unsaved"], editor.texts[0]) == (True, "Mine.")


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data["edits"].update(places=[[9, 9]] * 4),
        lambda data: data["edits"]["base"]["steps"].append(7),
        lambda data: data["steps"][1].update(question=3),
    ],
)
def test_a_damaged_file_of_edits_is_told_and_left(run, damage):
    run(vets).edit(text="Mine.")
    (path,) = keeping.LESSONS.iterdir()
    data = json.loads(path.read_bytes())
    damage(data)
    path.write_text(json.dumps(data))
    editor = run(vets)
    assert "cannot be used" in editor.notice["text"]
    editor.edit(text="Anew.")
    assert json.loads(path.read_bytes()) == data


@pytest.mark.parametrize("name", ["crosscheck", "spellings"])
def test_a_lesson_of_the_first_release_is_edited_and_comes_back_whole(run, name):
    def cell():
        return cw.Lesson.load(KEPT / f"lesson-1-{name}.json")

    edited = run(cell).edit(text="Mine.").lesson
    assert to_json(run(cell).lesson) == to_json(edited)


def test_a_save_becomes_a_lesson():
    played(1).save("saved-games/game.json")
    for path in "saved-games/game.json", Path("saved-games/game.json"), "game.json":
        assert to_json(cw.Lesson.from_game(path)) == to_json(replay())
    Nim().start(2).save("nim.json")
    assert cw.Lesson.from_game("nim.json", rules=Nim).steps == 0
    for path, told in ("nim.json", "rules=Nim"), ("gone.json", "cannot be opened"), (3, "a save's path"):
        with pytest.raises(ValueError, match=told):
            cw.Lesson.from_game(path)


def test_undo_outlasts_a_run_of_the_cell_unless_that_changes_the_lesson(run):
    run(vets).at(1).edit(text="One").at(2).edit(text="Two")
    editor = run(vets)
    editor.send("undo", redo=False)
    assert editor.texts[1:3] == ["One", "Who guesses?"]
    editor = run(vets)
    editor.send("undo", redo=True)
    assert editor.at(1).edit(text="Uno").texts[:3] == run(vets).texts[:3] == ["Start", "Uno", "Two"]
    assert not run(lambda: vets(intro="Hello")).draft["undo"]


@pytest.mark.parametrize("game", GAMES)
def test_every_move_of_the_four_games_reads_as_a_phrase(game):
    table = steps_of(cw.lesson(game))[0].table
    phrases = table.rules.front_end.phrases
    assert phrases.keys() <= table.engine.moves.keys()
    for name in players_moves(steps_of(cw.lesson(game))[0]):
        args = dict.fromkeys(table.engine.moves[name].shapes, "Ben")
        assert table.spelt_out(name, args) == (phrases[name](**args) if name in phrases else f"{name} Ben")
