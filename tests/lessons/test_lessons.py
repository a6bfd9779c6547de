"""Lessons: writing, answering, saving and exporting them, and the four walk-throughs."""

import base64
import json
import re
from functools import cache
from html.parser import HTMLParser

import pytest
import traitlets

import crosswidgets as cw
from crosswidgets.core.engine import Engine
from crosswidgets.lessons import check
from crosswidgets.lessons.script import to_json
from crosswidgets.lessons.steps import moves_of, narration
from crosswidgets.screens.lesson import LessonScreen
from crosswidgets.words import decks, referee

from ..examples import Nim

GAMES = ["crossclues", "crosscurrent", "crosstalk", "crosscheck"]
POSITION = {
    "columns": ["bear", "ocean", "winter"],
    "rows": ["doctor", "house", "food"],
    "pile": ["A1", "B2", "C3", "A3"],
}
walkthrough = cache(cw.lesson)


def blank():
    return cw.Lesson(cw.CrossClues(size="express"), ["Ada", "Ben"], "Vets", position=POSITION)


@pytest.fixture
def lesson():
    lesson = blank()
    lesson.ask_legal("Is BEARS legal?", "Ada", "clue", card="A1", word="bears", explain="Same root.")
    lesson.ask_move("Say VET.", "Ada", "clue", card="A1", word="vet", hint="Three letters.", explain="Good.")
    lesson.ask("Who guesses?", ["Ada", "Ben"], "Ben", explain="Not the giver.", rule="guess")
    lesson.play("Ben", "guess", cell="A1")
    lesson.say("One point.", highlight="score")
    return lesson


def send(screen, kind, /, **fields):
    return screen.handle("window", {"type": kind, "step": screen.lesson.step, **fields})


def move(screen, name, **args):
    prompt = next(p for p in screen.state()["slide"]["board"]["prompts"] if p["move"] == name)
    send(screen, "move", prompt=prompt["id"], args=args)


def slides(lesson):
    """Every step as a browser gets it, before and after its answer, less the ids that never repeat."""
    screen, shown = LessonScreen(lesson), []
    for number in range(lesson.steps + 1):
        lesson.step = number
        shown.append(screen.state()["slide"])
        if lesson.question:
            lesson.answer()
            shown.append(screen.state()["slide"])
    lesson.step = 0
    return re.sub(r'"[0-9a-f]{12}\.', '"', json.dumps(shown))


def reloaded(lesson, tmp_path, **options):
    lesson.save(tmp_path / "lesson.json")
    return cw.Lesson.load(tmp_path / "lesson.json", **options)


# Exercises.


@pytest.mark.parametrize(
    ("condition", "printed"),
    [
        (True, "✓ Good.\n"),
        (lambda: 3, "✓ Good.\n"),
        ([], "✗ Again.\n"),
        (..., "✗ Again.\n"),
        (lambda: None, "✗ Again.\n"),
        (lambda: 1 / 0, "✗ Again.\n  ZeroDivisionError: division by zero\n"),
        (lambda: abs(... - 1) < 0.1, "✗ Again.\n"),
    ],
)
def test_check_prints_praise_or_a_hint(condition, printed, capsys):
    assert check(condition, "Good.", "Again.") is printed.startswith("✓")
    assert capsys.readouterr().out == printed


# The walk-throughs.


@pytest.mark.parametrize("name", GAMES)
def test_the_engine_shows_every_rule_in_some_step(name):
    """An author's `rule=` does not count: the game itself must narrate the rule, or refuse a move by it."""
    steps, shown = walkthrough(name)._steps, set()
    for number, step in enumerate(steps):
        shown |= {line.rule.id for line in narration(step, moves_of(steps, number)) if line.rule}
        if step.ask and step.ask.refusal:
            shown.add(step.ask.refusal.rule)
    assert {rule.id for rule in steps[0].table.rules.rulebook} - shown == set()


VERDICTS = {
    "crossclues": "one-word same-root legal no-reuse same-root one-at-a-time guess open-cell",
    "crosscurrent": "term-limits legal one-proposal",
    "crosstalk": "not-the-keyword one-word no-names legal not-the-keyword one-word?",
    "crosscheck": "length first-word cross-words own-bar shared-letters fair-block reading",
}


@pytest.mark.parametrize("name", GAMES)
def test_the_verdicts_are_those_that_the_explanations_were_written_for(name):
    refusals = [s.ask.refusal for s in walkthrough(name)._steps if s.ask and s.ask.kind == "legal"]
    assert [r.rule + "?" * r.doubtful if r else "legal" for r in refusals] == VERDICTS[name].split()


@pytest.mark.parametrize(
    ("name", "endings"),
    [
        ("crossclues", "cards_out time_up"),
        ("crosscurrent", "alliance_plans mastermind_elected mastermind_expelled mole_plans"),
        ("crosstalk", "points"),
        ("crosscheck", "home points stalemate time_up"),
    ],
)
def test_every_ending_is_played_out(name, endings):
    reasons = {step.moment.outcome.reason for step in walkthrough(name)._steps if step.moment.outcome}
    assert reasons == set(endings.split())


@pytest.mark.parametrize("name", GAMES)
def test_the_main_part_is_short_and_asks_in_all_three_ways(name):
    steps = walkthrough(name)._steps
    main = steps[: next(n for n, step in enumerate(steps) if step.chapter.startswith("Extra"))]
    asks = [step.ask for step in main if step.ask]
    texts = [step.text for step in main] + [text for ask in asks for text in (ask.explain, *ask.options)]
    # Read aloud at 130 words a minute, with 20 seconds to think at each question.
    assert len(" ".join(texts).split()) / 130 + len(asks) / 3 <= 10
    assert {ask.kind for ask in asks} == {"choice", "legal", "move"}
    assert all(ask.explain and (ask.hint or ask.kind != "move") for ask in asks)
    assert max(len(step.text) for step in steps) <= 110  # Two lines on a projector.


@pytest.mark.parametrize("name", GAMES)
def test_every_move_that_is_asked_for_can_be_made_from_the_boards_prompts(name):
    lesson = cw.lesson(name)
    screen = LessonScreen(lesson)
    for number, step in enumerate(lesson._steps):
        lesson.step = number
        if step.ask and step.ask.kind == "move":
            move(screen, step.last_move.name, **step.last_move.args)
            assert screen.state()["slide"]["question"]["feedback"]["verdict"] == "right"
    assert lesson.answers


@pytest.mark.parametrize("name", GAMES)
def test_a_saved_walkthrough_needs_neither_chance_nor_the_referee(name, tmp_path, monkeypatch):
    lesson = cw.lesson(name)
    for owner, method in (type(lesson._table.rules), "chance"), (Engine, "_ask_referee"):
        monkeypatch.setattr(owner, method, lambda *args: pytest.fail("It was asked."))
    assert slides(reloaded(lesson, tmp_path)) == slides(lesson)


def test_a_lessons_name_is_forgiving():
    assert cw.lesson("Cross Clues").title == "How to play Cross Clues"
    with pytest.raises(ValueError, match="Did you mean 'crosstalk'"):
        cw.lesson("crostalk")


# Writing.


def test_moves_wait_for_their_caption_and_the_last_ones_caption_themselves():
    lesson = blank()
    lesson.play("Ada", "clue", card="A1", word="vet")
    lesson.play("Ben", "guess", cell="A1")
    lesson.step = 9
    assert (lesson.step, lesson.steps) == (1, 1)
    assert LessonScreen(lesson).state()["slide"]["text"].startswith("The team guesses A1")
    lesson.say("A point.")
    slide = LessonScreen(lesson).state()["slide"]
    assert (lesson.steps, slide["text"], slide["rule"]["id"]) == (1, "A point.", "right")


def test_a_refused_move_names_its_step_and_changes_nothing(lesson):
    before = to_json(lesson)
    with pytest.raises(cw.IllegalMove, match=r"Step 5 \(Ben: clue\) is refused.*HOUSES is a form") as caught:
        lesson.play("Ben", "clue", card="B2", word="houses")
    assert (caught.value.step, caught.value.rule.id, to_json(lesson)) == (5, "same-root", before)
    lesson.play("Ben", "clue", card="B2", word="houses", overrule=True)
    assert lesson.steps == 5
    assert "overruled" in to_json(lesson)


def test_a_lesson_records_no_overruling_when_the_referee_has_no_objection(lesson):
    lesson.play("Ben", "clue", card="B2", word="kennel", overrule=True)
    assert "overruled" not in to_json(lesson)


@pytest.mark.parametrize(
    ("write", "told"),
    [
        (lambda it: it.say("Hi", viewer="Adda"), "Did you mean 'Ada'"),
        (lambda it: it.say("Hi", rule="same-rot"), "Did you mean 'same-root'"),
        (lambda it: it.say("Hi", highlight=3), "A highlight"),
        (lambda it: it.say(None), "A caption"),
        (lambda it: it.say("x" * 1001), "at most 1000"),
        (lambda it: it.ask("", ["a", "b"], "a"), "needs some text"),
        (lambda it: it.ask("Hi", "ab", "a"), "as a list"),
        (lambda it: it.ask("Hi", ["a", "a"], "a"), "all different"),
        (lambda it: it.ask("Hi", ["a", "b"], "c"), "one of the options"),
        (lambda it: it.ask_legal("Hi", "Adda", "guess", cell="A1"), "no seat"),
        (lambda it: it.ask_legal("Hi", "Ada", "gues", cell="A1"), "Did you mean 'guess'"),
        (lambda it: it.ask_legal("Hi", "Ada", "guess", cel="A1"), "guess takes cell"),
        (lambda it: it.ask_move("Hi", cw.HOST, "end"), "player's move"),
        (lambda it: it.chapter("Hi", cw.CrossTalk(), 4), "keeps to one game"),
        (lambda it: it.chapter("Hi", position={"pil": []}), "Did you mean 'pile'"),
    ],
)
def test_an_authors_mistake_is_explained_and_changes_nothing(lesson, write, told):
    before = to_json(lesson)
    with pytest.raises(ValueError, match=f"Step 5: .*{told}"):
        write(lesson)
    assert to_json(lesson) == before


def test_the_author_may_choose_what_chance_does_or_leave_it():
    lesson = cw.Lesson(cw.Crosscheck(), ["Ada"])
    lesson.ask_move("Throw.", "Ada", "throw")
    lesson.play(cw.CHANCE, "roll", value=1)
    assert (lesson.steps, lesson._steps[1].moment.state.roll) == (1, 1)
    lesson.play("Ada", "skip")
    lesson.play("Ada", "throw")
    lesson.say("The seed has rolled.")
    with pytest.raises(cw.IllegalMove, match="Step 3"):
        lesson.play(cw.CHANCE, "roll", value=1)


def test_a_game_becomes_a_lesson_with_its_names_and_without_its_secrets(tmp_path):
    game = cw.CrossClues(size="express").start(["Ada", "Ben"], position=POSITION)
    game.play("Ada", "clue", card="A1", word="bears", overrule=True)
    game.play("Ben", "guess", cell="B1")
    game.rename("Ada", "Addie")
    lesson = reloaded(cw.Lesson.from_game(game), tmp_path)
    lesson.step = 1
    slide = LessonScreen(lesson).state()["slide"]
    assert slide["text"] == "Addie gives the clue BEARS. The referee was overruled."
    assert "A1" not in json.dumps(slide)
    assert (lesson.steps, lesson._steps[-1].moment.state) == (game.step, game.state)


def test_chance_that_was_entered_by_hand_gets_no_step_of_its_own():
    game = cw.Crosscheck().start(["Ada"], chance="manual")
    game.play("Ada", "throw")
    game.play(cw.CHANCE, "roll", value=1)
    game.play("Ada", "skip")
    game.play("Ada", "throw")
    lesson = cw.Lesson.from_game(game)
    lesson.step = 3
    screen = LessonScreen(lesson)
    send(screen, "fork", open=True)
    assert (lesson.steps, screen.fork.game.waiting, screen.fork.game.chance) == (3, [cw.CHANCE], "manual")


def test_rules_in_place_of_a_game_are_explained():
    with pytest.raises(ValueError, match=r"rules\.start"):
        cw.Lesson.from_game(cw.Crosscheck())


def test_a_game_written_in_class_has_lessons_too(tmp_path):
    lesson = cw.Lesson(Nim(stones=5), ["Ada", "Ben"], "Leave four")
    lesson.ask_move("Win.", "Ada", "take", count=1)
    lesson.play("Ben", "take", count=2)
    lesson.ask_legal("May Ada take three?", "Ada", "take", count=3)
    lesson.step = 2
    assert lesson.question.right == "Not legal"
    with pytest.raises(ValueError, match="rules=Nim"):
        reloaded(lesson, tmp_path)
    assert slides(reloaded(lesson, tmp_path, rules=Nim)) == slides(lesson)
    assert "There are not that many stones left." in lesson.to_html()


# Answering.


def test_a_question_has_a_plain_form_and_its_answers_are_kept(lesson):
    assert lesson.question is None
    with pytest.raises(ValueError, match="asks nothing"):
        lesson.answer("Ben")
    lesson.step = 3
    assert lesson.question == ("Who guesses?", ("Ada", "Ben"), "Ben", "Not the giver.")
    with pytest.raises(ValueError, match="not an option"):
        lesson.answer("Cy")
    assert [lesson.answer(option) for option in ("Ada", "Ada", "Ben", "Ben")] == [False, False, True, True]
    assert [(a["step"], a["answer"], a["right"]) for a in lesson.answers] == [
        (3, "Ada", False),
        (3, "Ben", True),
    ]
    assert LessonScreen(lesson).state()["score"] == {"right": 0, "asked": 3, "shown": 0, "skipped": 2}


def test_an_open_question_sends_neither_its_answer_nor_its_rule(lesson):
    lesson.step, screen = 1, LessonScreen(lesson)
    assert not re.search("Same root|same-root|BEARS is a form", json.dumps(screen.state()))
    send(screen, "answer", option="Not legal")
    slide = screen.state()["slide"]
    assert "BEARS is a form" in slide["question"]["feedback"]["refusal"]
    assert slide["rule"]["id"] == "same-root"


def test_a_wrong_move_leaves_the_same_board_for_another_try(lesson):
    lesson.step, screen = 2, LessonScreen(lesson)
    board = screen.state()["slide"]["board"]
    for word, refusal in [("zoo", ""), ("two words", "A clue is one word, with no spaces.")]:
        with pytest.raises(ValueError, match="Try again"):
            move(screen, "clue", card="A1", word=word)
        slide = screen.state()["slide"]
        assert slide["board"] == board
        assert slide["question"]["feedback"] == {
            "verdict": "wrong",
            "refusal": refusal,
            "text": "Three letters.",
        }
    move(screen, "clue", card="a1", word=" Vet ")
    assert screen.state()["slide"]["board"]["view"]["pending"]["word"] == "vet"
    assert [answer["right"] for answer in lesson.answers] == [False, False, True]
    with pytest.raises(ValueError, match="moved on"):
        send(screen, "move", prompt=board["prompts"][0]["id"], args={"card": "A1", "word": "vet"})


def test_an_answer_to_a_step_that_has_gone_is_refused(lesson):
    lesson.step = 3
    with pytest.raises(ValueError, match="moved on"):
        send(LessonScreen(lesson), "answer", step=1, option="Ben")
    assert lesson.answers == []


def test_answers_download_as_a_spreadsheet(lesson):
    lesson.step, screen = 3, LessonScreen(lesson)
    lesson.answer("Ada")
    lesson.answer()
    file = send(screen, "download_lesson", what="answers")
    assert file["name"] == "vets-answers.csv"
    assert base64.b64decode(file["data"]).decode("utf-8-sig").splitlines()[1:] == [
        '3,"Who guesses?","Ada","no"',
        '3,"Who guesses?","(answer shown)","no"',
    ]


def test_playing_from_a_step_is_a_real_game_that_leaves_the_lesson_alone(lesson):
    lesson.step, screen = 3, LessonScreen(lesson)
    before = screen.state()
    send(screen, "fork", open=True)
    assert screen.state()["fork"]["viewer"] is None
    screen.fork.game.play("Ben", "guess", cell="C1")
    screen.fork.game.undo()
    screen.fork.game.undo()
    assert screen.fork.game.step == 0
    send(screen, "fork", open=False)
    assert screen.state() == before


def test_step_links_through_the_lesson_and_through_its_widget(lesson):
    from ipywidgets import IntSlider

    first, second, widget = IntSlider(), IntSlider(), lesson.board()
    traitlets.link((lesson, "step"), (first, "value"))
    traitlets.link((widget, "step"), (second, "value"))
    for source, name, step in [
        (first, "value", 1),
        (second, "value", 2),
        (lesson, "step", 3),
        (widget, "step", 4),
    ]:
        setattr(source, name, step)
        assert (lesson.step, widget.step, first.value, second.value) == (step,) * 4
    lesson.say("One more.")
    assert widget.steps == 5
    widget.close()
    assert lesson.board() is not widget
    lesson.board().close()


# Files.


def test_a_saved_lesson_outlasts_a_new_deck_and_a_new_referee(tmp_path, monkeypatch):
    lesson = cw.Lesson(cw.CrossClues(), 2, seed=3)
    state = lesson._steps[0].moment.state
    clue = {"card": state.hands["Player 1"][0], "word": state.columns[0]}
    lesson.ask_legal("Legal?", "Player 1", "clue", **clue)
    monkeypatch.setattr(decks, "code_words", lambda easy: ())
    monkeypatch.setattr(referee, "judge_crossclue", None)
    again = reloaded(lesson, tmp_path)
    again.step = 1
    assert (again._steps[0].moment.state, again.question.right) == (state, "Not legal")


@pytest.mark.parametrize(
    ("damage", "told"),
    [
        (lambda data: data.update(version=3), "newer"),
        (lambda data: data.update(format="crosswidgets game"), "not a saved lesson"),
        (lambda data: data.update(steps=[]), "no list of steps"),
        (lambda data: data.update(title=None), "title"),
        (lambda data: data["steps"].__setitem__(1, 7), "Step 1"),
        (lambda data: data["steps"][0].pop("table"), "step 0 has no 'table'"),
        (lambda data: data["steps"][1]["question"].update(kind="essay"), "Step 1.*essay"),
        (lambda data: data["steps"][2].pop("moves"), "Step 2"),
        (lambda data: data["steps"][2].pop("viewer"), "Step 2.*seen by"),
        (lambda data: data["steps"][4]["moves"][0]["args"].update(cell="Z9"), "Step 4.*Name a cell"),
    ],
)
def test_a_damaged_lesson_is_refused_with_the_cause(lesson, tmp_path, damage, told):
    data = json.loads(to_json(lesson))
    damage(data)
    (tmp_path / "bad.json").write_text(json.dumps(data), encoding="utf-8")
    with pytest.raises(ValueError, match=told):
        cw.Lesson.load(tmp_path / "bad.json")


def elements(page):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append(tag)
    parser.feed(page)
    return found


def test_markup_in_a_users_text_stays_text_in_a_page(tmp_path):
    markup = "</title></script><b><!--"
    lesson = cw.Lesson(Nim(), [markup, "Ben"], markup, intro=markup)
    page = lesson.to_html(tmp_path / "page.html")
    assert elements(page) == elements(cw.Lesson(Nim(), 2).to_html())
    assert page == (tmp_path / "page.html").read_text(encoding="utf-8") == lesson.to_html()


def test_a_replay_page_waits_for_the_end_and_leaves_out_team_chat():
    game = cw.CrossTalk().start(["Ada", "Ben", "Cy", "Dee"], position={"keyword": "lighthouse"})
    game.play("Cy", "chat", text="for our eyes only")
    with pytest.raises(ValueError, match="until the game is over"):
        game.to_html()
    game.end()
    page = game.to_html()
    assert "lighthouse" in page
    assert "for our eyes only" not in page
