"""A class book counts each move once, for whoever made it, and forgets what it is told to."""

import csv
import json
import sqlite3
import time
import zipfile
from pathlib import Path

import openpyxl
import pytest

import crosswidgets as cw
from crosswidgets.lessons.script import steps_of, to_json
from crosswidgets.play import saves, starting
from crosswidgets.play.game import session_of
from crosswidgets.screens import edits
from crosswidgets.screens.host import HostScreen
from crosswidgets.screens.setup import SetupScreen

from ..examples import Nim
from ..lessons.test_editing import Editor
from ..phones import Phone, restart, tidy  # noqa: F401
from .classes import PILE, RULES, WORDS, clues, tally, turn

KEPT = Path(__file__).parents[1] / "data/kept"


@pytest.fixture
def book():
    return cw.Classbook("7B", students=["Ada", "Ben", "Cy"])


def everything_on_disk():
    return b"".join(path.read_bytes() for path in Path().rglob("*") if path.is_file())


def test_a_guess_meets_two_words_and_misses_the_one_whose_line_it_is_not_in(book):
    game = clues()
    book.add(game)
    assert turn(game, "Ada", "Ben", "A2") == "A1"
    assert tally(book.words) == {"doctor": (1, 1), "dog": (1, 0)}
    assert book.words[0] | {"last": ""} == {
        "word": "doctor",
        "definition": "what doctor means",
        "met": 1,
        "missed": 1,
        "need": 0.5,
        "change": None,
        "last": "",
        "missed_by": ["Ben"],
    }
    assert [(row["name"], row["met"], row["missed"]) for row in book.students] == [
        ("Ben", 2, 1),
        ("Ada", 0, 0),
        ("Cy", 0, 0),
    ]


def test_the_shared_screens_guess_is_the_whole_teams_and_counts_once_for_the_word(book):
    game = clues(["Ada", "Ben", "Cy"])
    book.add(game)
    game.play("Ada", "clue", card="A1", word=None)
    screen = HostScreen(game)
    prompt = next(prompt for prompt in screen.state("w")["prompts"] if prompt["move"] == "guess")
    screen.handle("w", {"type": "move", "prompt": prompt["id"], "args": {"cell": "B1"}})
    assert tally(book.students) == {"Ben": (2, 1), "Cy": (2, 1)}
    assert tally(book.words) == {"dog": (1, 1), "doctor": (1, 0)}


def test_bots_moves_and_undone_moves_never_count(book):
    game = clues()
    book.add(game)
    turn(game, "Ada", "Ben", "C3")
    game.undo()
    assert book.words == []
    game.redo()
    assert tally(book.students) == {"Ben": (2, 2)}
    game.undo()
    game.set_bot("Ben", "random")
    game.set_bot("Ada", "random")
    game.resume()
    assert game.outcome and book.words == [] and not any(row["games"] for row in book.students)


def test_nothing_counts_twice_however_it_is_added(book):
    game = clues(autosave="week1.json")
    turn(game, "Ada", "Ben", "C3")
    game.save("early.json")
    early = game.fork()
    turn(game, "Ben", "Ada")
    game.end()
    for again in game, game, "week1.json", cw.load("week1.json"), game.fork(), early, game.replay(RULES):
        book.add(again)
        book.add(Path("early.json"))
        cw.Classbook("7b").add([again])
        assert tally(book.students) == {"Ben": (2, 2), "Ada": (2, 0)}
        assert [row["games"] for row in book.students] == [1, 1, 0]


def test_an_older_save_does_not_bring_back_a_move_that_was_undone(book):
    game = clues()
    book.add(game)
    turn(game, "Ada", "Ben")
    game.save("before.json")
    game.undo()
    book.add("before.json")
    assert book.words == []


def test_forks_and_puzzles_are_games_of_their_own_from_where_they_part(book):
    game = clues()
    turn(game, "Ada", "Ben")
    game.save("puzzle.json")
    for table in game.fork(), cw.load("puzzle.json"), cw.load("puzzle.json"):
        book.add(table)
        turn(table, "Ben", "Ada")
    assert tally(book.students) == {"Ada": (6, 0), "Ben": (2, 0)}


def test_a_rematch_is_recorded_beside_the_last_game_and_a_restart_goes_on_recording(book):
    game = clues(autosave="class.json")
    book.add(game)
    turn(game, "Ada", "Ben")
    starting.rematch(game)
    turn(game, "Ada", "Ben")
    starting.bring_back(game)
    restart()
    again = clues(autosave="class.json")
    turn(again, "Ben", "Ada", "C1")
    assert tally(book.students) == {"Ada": (2, 2), "Ben": (4, 0)}


def test_a_game_that_goes_on_under_edited_rules_is_the_same_game(book):
    game = Nim(stones=2).start(["Ada", "Ben"])
    book.add(game)
    game.play("Ada", "take", count=2)
    for _ in range(2):
        edits.carry_on(game, type("Nim", (Nim,), {})(stones=2))
    assert {row["name"]: (row["games"], row["wins"]) for row in book.students} == {
        "Ada": (1, 1),
        "Ben": (1, 0),
        "Cy": (0, 0),
    }


def test_a_slip_in_a_name_is_mended_but_a_classmates_name_hands_the_seat_on(book):
    game = clues(["Ada", "Bne"])
    book.add(game)
    turn(game, "Ada", "Bne")
    assert [row["listed"] for row in book.students if row["name"] == "Bne"] == [False]
    game.rename("Bne", "Ben")
    assert tally(book.students) == {"Ben": (2, 0)} and len(book.students) == 3
    game.rename("Bne", "Cy")
    turn(game, "Ada", "Bne", "B1")
    assert tally(book.students) == {"Ben": (2, 0), "Cy": (2, 2)}


def test_unnamed_seats_and_a_lessons_characters_are_nobody(book):
    game = clues(2)
    turn(game, "Player 1", "Player 2")
    lesson = cw.Lesson.from_game(clues(["Zed", "Yan"]))
    played_on = lesson.board()._screen.game().fork()
    book.add([game, played_on])
    turn(played_on, "Zed", "Yan")
    assert tally(book.words) == {"dog": (2, 0), "doctor": (2, 0)}
    assert [row["name"] for row in book.students if row["met"] or not row["listed"]] == []


def test_a_crosscheck_answer_counts_once_it_is_decided_and_for_whoever_gave_it(book):
    game = cw.Crosscheck(book=[("planet", "It orbits a star"), ("comet", "It has a tail")]).start(
        ["Ada", "Ben"], chance="manual"
    )
    book.add(game)

    def ask(seat, word, clue):
        game.play(seat, "throw")
        game.play(cw.CHANCE, "roll", value=len(word))
        game.play(cw.CHANCE, "draw", clue=clue, answer=word)

    ask("Ada", "planet", "It orbits a star")
    game.play("Ada", "answer", word="meteor")
    assert book.words == []
    game.play("Ben", "agree", synonym=False)
    ask("Ben", "comet", "It has a tail")
    game.play("Ben", "answer", word="comet")
    assert tally(book.words) == {"planet": (1, 1), "comet": (1, 0)}
    assert tally(book.students) == {"Ada": (1, 1), "Ben": (1, 0)}


def test_a_crosstalk_round_counts_once_a_team_when_it_is_shown_and_follows_the_hosts_verdict(book):
    game = cw.CrossTalk(keywords=[("lighthouse", "A tower")], hints=False).start(
        ["Gil", "Hal", "Ada", "Ben"], chance="manual"
    )
    book.add(game)
    game.play(cw.CHANCE, "draw", keywords=["lighthouse"] * 6)
    for giver in "Gil", "Hal":
        game.play(giver, "choose", keyword="lighthouse")
    for giver in "Gil", "Hal":
        game.play(giver, "private_clue", word="beacon")
    game.play(cw.CHANCE, "roll", value=1)
    for giver, guesser in [("Gil", "Ben"), ("Hal", "Ada"), ("Gil", "Ben")]:
        game.play(giver, "clue", word="coast")
        game.play(guesser, "guess", text="tower")
    assert book.words == [], "the keyword is still a secret"
    game.play(cw.HOST, "accept_guess")
    assert tally(book.students) == {"Ada": (1, 1), "Ben": (1, 0)}
    assert tally(book.words) == {"lighthouse": (2, 1)} and book.words[0]["definition"] == "A tower"
    game.play(cw.HOST, "void_round")
    assert book.words == []


class Spelling(Nim):
    def words_met(self, before, seat, move, after, now):
        yield cw.Met(f"word{before.stones}", got=1 / (move.args["count"] - 3) < -0.6)


def test_a_written_game_reports_its_own_words_and_its_slip_stops_no_save(book):
    game = Spelling().start(["Ada", "Ben"], autosave="own.json")
    game.play("Ada", "take", count=1)
    game.play("Ben", "take", count=2)
    book.add("own.json")
    assert tally(book.students) == {"Ada": (1, 1), "Ben": (1, 0)}
    game.play("Ada", "take", count=3)
    assert "ZeroDivisionError" in session_of(game).notices["results"].text
    assert cw.load("own.json", Spelling).step == 3


def test_a_save_of_version_1_is_recorded_once_under_its_seats_names(book):
    game = clues()
    for name in "midway.json", "whole.json":
        turn(game, "Ada", "Ben", "A2")
        data = saves.to_data(session_of(game)) | {"version": 1}
        del data["record"]
        Path(name).write_text(json.dumps(data))
    book.add(["whole.json", "midway.json", cw.load("whole.json"), KEPT / "crosscurrent-1.json"])
    assert tally(book.students) == {"Ben": (4, 3)}


def test_the_neediest_words_come_first_and_old_misses_fade(book, monkeypatch):
    today = time.time()
    for days_ago, guess in [(70, "B1"), (70, "B1"), (70, "A2"), (0, "A1"), (0, "A2")]:
        monkeypatch.setattr(time, "time", lambda when=today - 86400 * days_ago: when)
        game = clues()
        turn(game, "Ada", "Ben", guess)
        book.add(game)
    assert [(row["word"], row["missed"], row["change"]) for row in book.words] == [
        ("doctor", 2, -0.167),
        ("dog", 2, 0.667),
    ]
    assert [(day["met"], day["missed"]) for day in book.days] == [(6, 3), (4, 1)]
    assert list(book.revision(1)) == [("doctor", "what doctor means")]


def test_revision_is_a_list_for_every_word_game(book):
    with pytest.raises(ValueError, match="no words yet"):
        book.revision()
    game = clues()
    book.add(game)
    for giver, guesser in [("Ada", "Ben"), ("Ben", "Ada"), ("Ada", "Ben")]:
        turn(game, giver, guesser, "C2")
    words = book.revision(20)
    assert sorted(words) == sorted(WORDS)
    cw.CrossClues(size="express", words=words), cw.CrossTalk(keywords=words)


def test_an_export_keeps_text_as_text_and_can_leave_the_names_out(book):
    game = clues(["Ada", "=1+1"])
    book.add(game)
    turn(game, "Ada", "=1+1", "A2")
    book.export("out/7B.xlsx")
    sheets = openpyxl.load_workbook("out/7B.xlsx")
    assert sheets.sheetnames == ["Words", "Students", "Questions", "Record"]
    assert [cell.value for cell in sheets["Words"][2]][:4] == ["doctor", "what doctor means", 1, 1]
    assert (sheets["Students"]["A2"].value, sheets["Students"]["A2"].data_type) == ("=1+1", "s")
    book.export("out/7B.xlsx", names=False)
    book.export("out/7B.csv", names=False)
    with zipfile.ZipFile("out/7B.xlsx") as parts:
        text = parts.read("xl/sharedStrings.xml") + Path("out/7B.csv").read_bytes()
    assert b"Student 1" in text and not any(name in text for name in (b"Ada", b"=1+1", b"Ben"))
    rows = list(csv.DictReader(Path("out/7B.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["Word"], row["Result"], row["Answer"]) for row in rows] == [
        ("dog", "got", "dog"),
        ("doctor", "missed", "winter"),
    ]
    assert len(list(Path("out").iterdir())) == 2


def test_an_export_never_takes_the_place_of_her_own_spreadsheet(book):
    openpyxl.Workbook().save("7B.xlsx")
    hers = Path("7B.xlsx").read_bytes()
    with pytest.warns(match="kept as 7B-2.xlsx"):
        book.export("7B.xlsx")
    assert Path("7B-2.xlsx").read_bytes() == hers
    with pytest.raises(ValueError, match=r"\.xlsx or \.csv"):
        book.export("7B.pdf")


def test_an_erased_student_is_in_no_file_and_stays_out():
    book = cw.Classbook("7B", students=["Ada", "Quintessa"])
    named = clues(["Ada", "Quintessa"], autosave="named.json")
    book.add(named)
    turn(named, "Ada", "Quintessa")
    turn(named, "Quintessa", "Ada")
    room = cw.Room(clues(2, autosave="room.json"))
    book.add(room)
    hers, _ = Phone(room, "Quintessa", "Player 2"), Phone(room, "Ada", "Player 1")
    room.ask("Fair?", ["Yes", "No"])
    hers.do("vote", poll=hers.now()["poll"]["id"], choice=0)
    for _ in range(2):
        turn(room.games[0], "Player 1", "Player 2")
        starting.rematch(room.games[0])
    book.erase("quintessa")
    turn(room.games[0], "Player 2", "Player 1")
    named.undo()
    book.add([room, "room-2.json"])
    assert b"quintessa" not in everything_on_disk().lower() and hers.now()["stage"] == "name"
    assert "Quintessa" not in str([book.students, room.results(), room.results(questions=True)])
    assert cw.load("named.json").step == 4 and tally(book.students) == {"Ada": (2, 0)}


@pytest.mark.parametrize("seats", [["Ada", "Quintessa"], 2])
@pytest.mark.parametrize("erase", [lambda book: book.erase("quintessa"), cw.Classbook.erase_class])
def test_erasing_reaches_the_lessons_and_positions_that_were_kept_unasked(seats, erase):
    game = clues(seats, autosave="week.json")
    game.rename(game.players[1], "Quintessa")
    turn(game, *game.players)
    editor = Editor(cw.Lesson.from_game("week.json"))
    editor.edit(text="Look at the grid.")
    form, players = SetupScreen(RULES, "cell"), [{"name": name, "bot": None} for name in ("Ada", "Quintessa")]
    form.handle({"type": "players", "players": players, "position": {"pile": PILE}})
    assert [b"Quintessa" in path.read_bytes() for path in Path("saved-games").glob("*/*.json")] == [True] * 2
    book = cw.Classbook("7B")
    book.add(game)
    erase(book)
    assert b"Quintessa" not in everything_on_disk()
    editor.edit(title="Still open")
    assert b"Quintessa" not in everything_on_disk()
    [kept] = Path("saved-games/lessons").iterdir()
    lesson = cw.Lesson.load(kept)
    assert (lesson.title, lesson.steps, steps_of(lesson)[0].text) == ("Still open", 2, "Look at the grid.")
    assert SetupScreen(RULES, "cell").position == {"pile": PILE}


def test_a_teachers_own_words_are_named_to_her_and_another_classs_lesson_is_left_alone():
    ours, theirs, book = clues(2, autosave="week.json"), clues(["Ada", "Zed"]), cw.Classbook("7B")
    ours.rename("Player 1", "Ada")
    book.add(ours)
    turn(ours, "Player 1", "Player 2")
    lesson = cw.Lesson.from_game(ours)
    assert "Ada" not in to_json(lesson) + to_json(cw.Lesson.from_game("week.json"))
    lesson.say("Ada did well.")
    lesson.save("praise.json")
    cw.Lesson(RULES, 2, "Adam and Canada").save("other.json")
    Editor(cw.Lesson.from_game(theirs)).edit(text="Another class.")
    [kept] = Path("saved-games/lessons").iterdir()
    before = kept.read_bytes()
    with pytest.warns(UserWarning, match=f"lessons: praise.json and saved-games/lessons/{kept.name}. Reword"):
        book.erase("Ada")
    assert kept.read_bytes() == before


def test_a_renamed_student_keeps_her_record_and_two_can_be_joined(book):
    game = clues(["Ada", "Benny"], autosave="week1.json")
    book.add(game)
    turn(game, "Ada", "Benny")
    turn(game, "Benny", "Ada")
    restart()
    book.rename("Benny", "Ben")
    book.rename("Ada", "Adaline")
    book.add("week1.json")
    assert tally(book.students) == {"Adaline": (2, 0), "Ben": (2, 0)} and len(book.students) == 3
    assert list(cw.load("week1.json").names.values()) == ["Adaline", "Ben"]
    with pytest.raises(ValueError, match="nobody called Adda"):
        book.erase("Adda")


def test_an_erased_class_leaves_nothing_but_other_classes_games(book):
    room, other = cw.Room(clues(2), tables=2), clues(["Zed", "Yan"], autosave="saved-games/other.json")
    book.add(room)
    Phone(room, "Ben", "Player 2")
    turn(room.games[0], "Player 1", "Player 2")
    book.erase_class()
    turn(room.games[0], "Player 2", "Player 1")
    room.close()
    assert b"Ben" not in everything_on_disk() and cw.load("saved-games/other.json").names == other.names
    with pytest.raises(ValueError, match="erased"):
        book.words  # noqa: B018
    assert cw.Classbook("7B").students == []


def test_a_copy_restores_the_whole_book_and_adds_nothing_the_second_time(book):
    game = clues(["Ada", "Guest"])
    book.add(game)
    turn(game, "Ada", "Guest", "B3")
    game.end()
    book.backup("copy.sqlite")
    other = cw.Classbook("After Binder")
    for _ in range(2):
        other.add("copy.sqlite")
        assert (other.words, other.students, other.days) == (book.words, book.students, book.days)


def test_handed_in_answers_count_the_first_try_once(book):
    table = "Step,Question,Answer,Right\r\n1,Who?,Me,no\r\n1,Who?,You,yes\r\n2,'=Why?,So,yes\r\n"
    Path("answers.csv").write_text(table, encoding="utf-8-sig")
    Path("ben_week 2.csv").write_text(table.replace(",", ";"), encoding="utf-16")
    with pytest.raises(ValueError, match="whose answers"):
        book.add("answers.csv")
    for _ in range(2):
        book.add("answers.csv", student="Ada")
        book.add("ben_week 2.csv")
    assert tally(book.students) == {"Ada": (2, 1), "Ben": (2, 1)} and book.words == []
    assert tally(book.questions) == {"Who?": (2, 2), "=Why?": (2, 0)}


def test_a_lesson_is_followed_on_its_own_board_and_on_phones(book):
    def quiz():
        lesson = cw.Lesson(Nim(), 2)
        lesson.ask("Who wins?", ["First", "Second"], "First")
        return lesson

    alone, together = quiz(), quiz()
    book.add(alone, student="Cy")
    book.add(together)
    phone = Phone(cw.Room(together), "Ada")
    alone.step = together.step = 1
    phone.do("vote", poll=phone.until(lambda state: "poll" in state)["poll"]["id"], choice=0)
    for lesson in alone, together:
        lesson.answer("Second")
        lesson.answer("First")
    assert tally(book.students) == {"Cy": (1, 1), "Ada": (1, 0)} and tally(book.questions) == {
        "Who wins?": (2, 1)
    }


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"word,definition\ncat,a pet", "not a saved game"),
        (b"", "not a saved game"),
        (b'{"format": "crosswidgets lesson"}', "crosswidgets lesson"),
        (b'{"format": "crosswidgets game", "version": 2, "record": {}}', "damaged"),
        (b"SQLite format 3\0" + b"x" * 200, "damaged"),
        (b"Step,Question,Answer,Right\n1,Q,A,maybe", "has been changed"),
    ],
)
def test_a_wrong_file_is_named_and_changes_nothing(book, content, says):
    Path("ada.csv").write_bytes(content)
    before = book.path.read_bytes()
    with pytest.raises(ValueError, match=says):
        book.add("ada.csv")
    assert book.path.read_bytes() == before


def test_a_newer_book_is_refused_and_a_locked_one_is_caught_up_with(book, monkeypatch):
    monkeypatch.setattr("crosswidgets.classbook.store.PATIENCE", 0)
    game = clues()
    book.add(game)
    other = sqlite3.connect(book.path, isolation_level=None)
    other.execute("BEGIN EXCLUSIVE")
    turn(game, "Ada", "Ben")
    assert "locked" in session_of(game).notices["not recorded"].text
    other.execute("ROLLBACK")
    game.play("Ben", "clue", card="B2", word=None)
    assert tally(book.students) == {"Ben": (2, 0)} and not session_of(game).notices
    other.execute("PRAGMA user_version = 2")
    other.close()
    with pytest.raises(ValueError, match="newer crosswidgets"):
        cw.Classbook("7B")


@pytest.mark.parametrize("name", ["7B/French", "../up", "CON", "Année 7 «B»", "a:b*?"])
def test_any_class_name_is_a_file_among_the_saved_games(name):
    book = cw.Classbook(name)
    assert book.name == name and book.path.parent == Path("saved-games").resolve() and book.path.exists()


def test_no_name_enters_a_saved_notebook(book):
    game = clues(2)
    game.rename("Player 1", "Ada")
    book.add(game)
    turn(game, "Player 1", "Player 2", "B3")
    form = RULES.form()
    form._receive({"type": "group", "name": "7B", "window": "w"})
    form._receive({"type": "players", "players": [{"name": "Ada", "bot": None}], "window": "w"})
    widgets = [form, game.board(), *(one for one in book._store.watchers)]
    outputs = [thing._repr_mimebundle_() for thing in (book, game, *widgets)]
    widgets += book._store.watchers
    assert (
        "Ada" not in json.dumps([outputs, [one.get_state("_public") for one in widgets]])
        and len(widgets) == 3
    )


def test_nor_does_one_from_a_fork_or_a_save_of_a_class_game(book):
    def in_notebook(game):
        return "Ada" in json.dumps([repr(game), game.board().get_state("_public")])

    game = clues(2)
    game.rename("Player 1", "Ada")
    assert in_notebook(game.fork())
    book.add(game)
    game.save("first.json")
    cw.load("first.json").fork().save("second.json")
    again = cw.load("second.json")
    assert not any(map(in_notebook, [game.fork(), cw.load("first.json"), again]))
    starting.rematch(again)
    assert not in_notebook(again)
