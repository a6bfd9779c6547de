"""What reaches a book other than from a live game: files, and a learner's answers to a lesson."""

import contextlib
import hashlib
import re
import sqlite3
import time
from collections.abc import Iterable
from pathlib import Path
from weakref import WeakKeyDictionary

from ..core.players import name_key
from ..core.rules import Rules
from ..lessons import Lesson
from ..lessons.script import CHANGES, first_tries, link, links_of
from ..play import shelf
from ..play.results import Mark, Results
from ..play.saves import read_save
from ..words.export import unguard
from . import following
from .cells import cells_in
from .store import Store, activities_in, explained, name_in, open_or_make, student_id

LARGEST = 200_000_000
SQLITE = b"SQLite format"
ANSWERS = ("step", "question", "answer", "right")
"""The columns of a lesson's answers."""
Try = tuple[str, str, str, bool]


class WhoseAnswers(ValueError):
    """A file of answers does not say whose they are."""


def add_path(store: Store, path: Path, student: str | None, rules: type[Rules] | None) -> None:
    """Record a file."""
    try:
        if path.stat().st_size > LARGEST:
            raise ValueError(f"{path.name} is too large for a class book: over {LARGEST // 1_000_000} MB.")
        data = path.read_bytes()
    except OSError as error:
        raise ValueError(f"{path} cannot be opened: {error.strerror}.") from None
    add_file(store, path.name, data, student, rules, path)


def add_file(
    store: Store,
    called: str,
    data: bytes,
    student: str | None = None,
    rules: type[Rules] | None = None,
    path: Path | None = None,
) -> str:
    """Record a save, a room's file, a lesson's answers or a copy of a book. Returns what it was."""
    if data.startswith(SQLITE):
        restore(called, data, store)
        return "a copy of a class book"
    if called.endswith(shelf.ROOM):
        store.write(shelf.answers_in(shelf.read_room(data)), path)
        return "a room’s answers"
    if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
        results = shelf.results_in(read_save(path or data), rules)
        store.write([results], path)
        return f"a game of {results.title}"
    tries, whose = _tries_in(called, data), student or _named_in(called, store.roster)
    _write_answers(store, "Handed in", tries, whose, path.stat().st_mtime if path else time.time())
    return f"{whose}’s answers"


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


def _tries_in(called: str, data: bytes) -> list[Try]:
    headings, *rows = cells_in(data) or [[]]
    columns = [heading.casefold() for heading in headings]
    if not {*ANSWERS} <= {*columns}:
        raise ValueError(
            f"{called} is not a saved game, a copy of a class book, or a lesson’s answers. "
            "Those have the columns Step, Question, Answer and Right."
        )
    cells = [dict(zip(columns, map(unguard, row), strict=False)) for row in rows]
    tries = [[row.get(column, "") for column in ANSWERS] for row in cells]
    if odd := [right for *_, right in tries if right.casefold() not in ("yes", "no")]:
        raise ValueError(f"{called} has been changed: its column Right holds {odd[0]!r:.40}, not yes or no.")
    return [(step, question, answer, right.casefold() == "yes") for step, question, answer, right in tries]


def _named_in(called: str, roster: Iterable[str]) -> str:
    """The one student whose name is in a file's name."""

    def spaced(text: str) -> str:
        return " ".join(["", *re.findall(r"[^\W_]+", name_key(text)), ""])

    found = [name for name in roster if spaced(name) in spaced(Path(called).stem)]
    longest = [
        name for name in found if not any(name != other and spaced(name) in spaced(other) for other in found)
    ]
    if len(longest) != 1:
        raise WhoseAnswers(f'{called} does not say whose answers it holds. Add it with student="Ada".')
    return longest[0]


def _write_answers(store: Store, title: str, tries: Iterable[Try], student: str | None, at: float) -> None:
    """Only the first try at each question counts. A second file with the same tries adds nothing."""
    with store.open(writing=True) as file:
        whose = student_id(file, student) if student else 0
    firsts = {(step, question): (answer, right) for step, question, answer, right in reversed(list(tries))}
    fresh = []
    for (step, question), (answer, right) in reversed(firsts.items()):
        id = hashlib.sha256(ascii((whose, step, " ".join(question.split()), answer)).encode()).hexdigest()[
            :16
        ]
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
