"""The files that crosswidgets writes give their words, or say what they are."""

import sqlite3
from pathlib import Path

import pytest

import crosswidgets as cw
from crosswidgets.play.game import session_of
from crosswidgets.play.results import details, results_of
from crosswidgets.words.export import to_csv

from ..classbook.classes import clues, turn
from .books import workbook

KEPT = Path(__file__).parents[1] / "data" / "kept"
RECORD = [
    ("When", "Class", "Activity", "Table", "Student", "Word", "Meaning", "Result", "Answer"),
    ("2027-01-04", "7B", "CrossTalk", 1, "Ada", "el perro", "", "missed", "gato"),
    ("2027-01-04", "7B", "Lesson", "", "Ben", "", "", "right", "B2"),
    ("2027-01-04", "7B", "CrossTalk", 2, "Ben", "el perro", "dog", "right", "perro"),
    ("2027-01-05", "7B", "Crosscheck", 1, "Ada", "-ito", "small", "right", "ito"),
    ("2027-01-05", "7B", "Crosscheck", 1, "Ada", "el perro", "It barks", "right", "perro"),
]
WORDS = [("el perro", "dog"), ("-ito", "small")]
CROSSCHECK = [("Player", "Clue", "Answer", "Given", "Result"), ("Ada", "It barks", "DOG", "CAT", "wrong")]
CLUES = [
    ("Clue", "Given by", "Result", "Meant", "Meant cell", "Guessed", "Guessed cell"),
    ("vet", "Ada", "missed", "bear + doctor", "A1", "bear + ocean", "A2"),
]
CROSSTALK = [
    ("Round", "Keyword", "Point", "Amber giver", "Amber private clue"),
    (1, "map", "Amber", "Ada", "x"),
]


def in_a_room(*tables):
    return [
        (*(("Table", "Game") if not n else (1, 1)), *row) for rows in tables for n, row in enumerate(rows)
    ]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (RECORD, WORDS),
        ([row[:4] + row[5:] for row in RECORD], WORDS),
        (CROSSCHECK, [("DOG", "It barks")]),
        (CLUES, [("bear", ""), ("doctor", "")]),
        (CROSSTALK, [("map", "")]),
        (in_a_room(CROSSTALK, CROSSCHECK), [("map", ""), ("DOG", "It barks")]),
    ],
)
def test_results_give_their_words(rows, expected):
    assert list(cw.read_words(to_csv(rows))) == expected


def test_a_class_books_workbook():
    words = [("Word", "Meaning", "Met", "Missed", "Share"), *((*entry, 3, 1, 0.3) for entry in WORDS)]
    data = workbook(Words=words, Students=[("Name", "Met", "Missed"), ("Ada", 3, 1)], Record=RECORD * 3)
    assert (cw.read_words(data).sheet, list(cw.read_words(data))) == ("Words", WORDS)
    assert list(cw.read_words(data, sheet="Record")) == WORDS


def test_what_a_game_and_its_class_book_really_write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game, book = clues(), cw.Classbook("7B", students=["Ada", "Ben"])
    turn(game, "Ada", "Ben")
    game.play(cw.HOST, "end")
    book.add(game)
    book.export(tmp_path / "7B.xlsx")
    book.export(tmp_path / "7B.csv")
    met = {game.view().columns[0], game.view().rows[0]}
    for source in ("7B.xlsx", "7B.csv", to_csv(details(results_of(session_of(game))))):
        assert sorted(entry.word for entry in cw.read_words(source)) == sorted(met)


def test_another_column_of_the_results_can_be_asked_for():
    assert [entry.word for entry in cw.read_words(to_csv(CROSSCHECK), word="Given")] == ["CAT"]


@pytest.mark.parametrize(
    ("rows", "kind"),
    [
        (in_a_room([("Seat", "Name", "Ending", "Won", "Score"), (1, "Ada", "home", "yes", 3)]), "scores"),
        ([("Player", "Won", "Score"), ("Ada", "yes", 1)], "scores"),
        ([("Round", "Captain", "Captain's role", "Nominee"), (1, "Ada", "mole", "Ben")], "Crosscurrent"),
        ([("Step", "Question", "Answer", "Right"), (1, "Who moves?", "Ada", "yes")], "lesson's answers"),
        ([("Question", "Name", "Answer", "Right"), ("Who moves?", "Ada", "Ben", "no")], "answers"),
        (RECORD[:1] + RECORD[2:3], "class's results"),
    ],
)
def test_results_without_words_say_what_they_are(rows, kind):
    with pytest.raises(ValueError, match=kind):
        cw.read_words(to_csv(rows))


def test_other_files_say_what_they_are(tmp_path):
    database = sqlite3.connect(tmp_path / "7B")
    database.execute("create table record (word)")
    database.close()
    for source, kind in (
        (cw.simulate(cw.Crosscurrent(), 5, games=2).to_csv(), "a simulation"),
        (KEPT / "crosstalk-1.json", "a saved game"),
        (KEPT / "lesson-1-crossclues.json", "a saved lesson"),
        (tmp_path / "7B", "a class book"),
    ):
        with pytest.raises(ValueError, match=kind):
            cw.read_words(source)
