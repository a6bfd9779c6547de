"""What reaches a book other than from a live game: files, and a learner's answers to a lesson."""

import contextlib
import sqlite3
import time
from collections.abc import Iterable
from pathlib import Path
from weakref import WeakKeyDictionary

from ..core.formats import BOOK, format_of
from ..core.rules import Rules
from ..lessons import Lesson
from ..lessons.script import CHANGES, first_tries, link, links_of
from ..play import shelf
from ..play.register import id_for
from ..play.results import Mark, Results
from ..play.saves import read_save
from . import following, homework
from .cells import cells_in, records
from .homework import Added
from .store import Store, activities_in, explained, name_in, open_or_make, student_id
from .whose import named_in

LARGEST = 200_000_000
ANSWERS = ("step", "question", "answer", "right")
"""The columns of a lesson's answers."""
Try = tuple[str, str, str, bool]


def add_path(store: Store, path: Path, student: str | None, rules: type[Rules] | None) -> Added:
    """Record a file."""
    try:
        if path.stat().st_size > LARGEST:
            raise ValueError(f"{path.name} is too large for a class book: over {LARGEST // 1_000_000} MB.")
        data = path.read_bytes()
    except OSError as error:
        raise ValueError(f"{path} cannot be opened: {error.strerror}.") from None
    return add_file(store, path.name, data, student, rules, path)


def add_file(
    store: Store,
    called: str,
    data: bytes,
    student: str | None = None,
    rules: type[Rules] | None = None,
    path: Path | None = None,
) -> Added:
    """Record homework, a save, a room's file, a lesson's answers or a copy of a book."""
    if format_of(data) == BOOK:
        restore(called, data, store)
        return Added("a copy of a class book")
    if called.endswith(shelf.ROOM):
        store.write(shelf.answers_in(shelf.read_room(data)), path)
        return Added("a room’s answers")
    if format_of(data) or data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
        results = shelf.results_in(read_save(path or data), rules)
        store.write([results], path)
        return Added(f"a game of {results.title}")
    rows = _rows_in(called, data)
    if (work := homework.rows_in(called, rows)) is not None:
        return homework.add(store, called, work, student)
    tries, whose = _tries_in(called, rows), student or named_in(called, store.roster)
    _write_answers(store, "Handed in", tries, whose, path.stat().st_mtime if path else time.time())
    return Added(f"{whose}’s answers")


def restore(called: str, data: bytes, store: Store | None = None) -> Store:
    """Take a copy of a book into a class's book: by default, that of the class that it is a copy of."""
    with explained(called), contextlib.closing(sqlite3.connect(":memory:")) as file:
        file.deserialize(data or b"empty")
        name = name_in(file, called)
        try:
            activities = list(activities_in(file))
        except (KeyError, TypeError, ValueError):
            raise ValueError(f"{called} is damaged: its tables do not fit together.") from None
        roster = [student for (student,) in file.execute("SELECT name FROM students WHERE listed")]
    store = store or open_or_make(name)
    store.enrol(roster)
    store.write(activities)
    following.announce(store)
    return store


def _rows_in(called: str, data: bytes) -> list[list[str]]:
    """A table's cells. The wrong files that students hand in most are called by their names."""
    if b'id="cw-lesson"' in data:
        raise ValueError(
            f"{called} is the page itself, which holds no answers. Ask for the file that it saves."
        )
    try:
        return cells_in(data)
    except ValueError:
        raise _unknown(called) from None


def _unknown(called: str) -> ValueError:
    return ValueError(
        f"{called} is not a saved game, homework, a copy of a class book, or a lesson’s answers. "
        "Homework and answers are the .csv files that their pages save. A .zip has to be unpacked first."
    )


def _tries_in(called: str, rows: list[list[str]]) -> list[Try]:
    if (found := records(rows, ANSWERS)) is None:
        raise _unknown(called)
    tries = [[row[column] for column in ANSWERS] for row in found]
    if odd := [right for *_, right in tries if right.casefold() not in ("yes", "no")]:
        raise ValueError(f"{called} has been changed: its column Right holds {odd[0]!r:.40}, not yes or no.")
    return [(step, question, answer, right.casefold() == "yes") for step, question, answer, right in tries]


def _write_answers(store: Store, title: str, tries: Iterable[Try], student: str | None, at: float) -> None:
    """Only the first try at each question counts. A second file with the same tries adds nothing."""
    with store.open(writing=True) as file:
        whose = student_id(file, student) if student else 0
    firsts = {(step, question): (answer, right) for step, question, answer, right in reversed(list(tries))}
    fresh = []
    for (step, question), (answer, right) in reversed(firsts.items()):
        id = id_for((whose, step, " ".join(question.split()), answer))
        mark = Mark(id, at, ["her"] if student else [], question, right, answer if right else "", answer)
        people = {"her": student} if student else {}
        if not store.has(id):
            fresh.append(
                Results(id=id, title=title, began=at, changed=at, questions=True, people=people, marks=[mark])
            )
    store.write(fresh)


_learners: WeakKeyDictionary[Lesson, dict[Store, str | None]] = WeakKeyDictionary()


def follow_lesson(store: Store, lesson: Lesson, student: str | None) -> None:
    """Record a lesson's phone questions, and the answers on its own board as a `student`'s."""
    if lesson not in _learners:
        lesson.observe(_lesson_changed, CHANGES)
    _learners.setdefault(lesson, {})[store] = student
    link(lesson, book=store)


def _lesson_changed(change: dict[str, Lesson]) -> None:
    lesson = change["owner"]
    tries = [(str(one.step), one.question, one.answer, one.right) for one in first_tries(lesson).values()]
    for store, student in _learners[lesson].items():
        # With phones, a click on the board only shows the class the answer.
        if tries and (student or not links_of(lesson).room) and store.path.exists():
            _write_answers(store, lesson.title, tries, student, time.time())
