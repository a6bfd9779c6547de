"""The file that a student hands in from a practice page. js/homework/HandIn.tsx writes it."""

import time
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..core.moves import listed
from ..core.players import name_key, same_name
from ..lessons.practice import Practice
from ..play.register import id_for
from ..play.results import Mark, Results
from ..words.letters import TYPESET, tidy
from .cells import cells_in, records
from .store import Store, drop_idle_guests, student_id
from .whose import WhoseAnswers, meant_by

COLUMNS = (
    "Student",
    "Homework",
    "Word",
    "Meaning",
    "Result",
    "Answer",
    "Tries",
    "When",
    "Of",
    "Item",
    "Code",
)
"""`Of` counts the practice's items, and `Code` stands for one student's work on it."""
NEEDED = ("student", "word", "result", "item", "code")
RESULTS = {"got": True, "missed": False}
AS_SAVED = "Ask for the file as the page saved it."
Record = Mapping[str, str]


class Added(NamedTuple):
    """What a file was, whether it is one student's, and anything about it that the teacher should check."""

    what: str
    personal: bool = False
    doubt: str = ""
    again: bool = False
    """Whether the book had all of it already, as it has when last week's file is handed in by mistake."""


def id_of(number: int, word: str) -> str:
    """An item's id. It vouches for its word, which a spreadsheet may turn into a date or question marks."""
    return f"q{number}x{id_for((tidy(word),), 5)}"


def rows_in(called: str, table: list[list[str]]) -> list[dict[str, str]] | None:
    """A hand-in's rows, without any note or signature under them. None if the table is something else."""
    if (rows := records(table, NEEDED)) is not None:
        # A phone or a word processor curls apostrophes.
        plain = ({column: cell.translate(TYPESET) for column, cell in row.items()} for row in rows)
        return [row for row in plain if row["word"] or row["item"] or row["code"]]
    if records(table, ("homework", "tries")) is not None:
        needed = listed([column.title() for column in NEEDED])
        raise ValueError(f"{called} has been changed: it lacks one of the columns {needed}. {AS_SAVED}")
    return None


def add(store: Store, called: str, rows: Sequence[Record], student: str | None) -> Added:
    """Record the first try at each word. A later file of the same work takes the place of an earlier one."""
    _check(called, rows)
    typed, title, code = rows[0]["student"], rows[0].get("homework") or "Homework", rows[0]["code"]
    marks = list({row["item"]: _mark(code, row) for row in rows}.values())
    id = id_for(("homework", code))
    owner, before = _earlier(store, id)
    name, doubt = (student, "") if student else _signed_by(typed, called, store.roster, owner)
    if not (student or owner or doubt) and _has_handed_in(store, name, marks):
        doubt = f"{name} has done this homework twice, and both count. Is one a namesake’s?"
    if len(marks) <= before:
        with store.open(writing=True) as file:
            this = "activity = (SELECT number FROM activities WHERE id = ?)"
            file.execute(f"UPDATE marks SET student = ? WHERE {this}", [student_id(file, name), id])
            drop_idle_guests(file)
        return Added(f"{name}’s homework “{title}”", True, doubt, again=name == owner)
    if not all(map(_when, rows)):
        doubt = f"{doubt} The dates in {called} cannot be read, so it counts as today’s.".strip()
    times, people = [mark.at for mark in marks], {"her": name}
    work = Results(id=id, title=title, began=min(times), changed=max(times), people=people, marks=marks)
    store.write([work], live=True)
    total = rows[0].get("of", "")
    part = f", {len(marks)} of its {total} answers" if total.isdecimal() and int(total) > len(marks) else ""
    signed = f", signed {typed}" if typed and not same_name(typed, name) else ""
    return Added(f"{name}’s homework{signed}{part}", True, doubt)


def _signed_by(typed: str, called: str, roster: Sequence[str], owner: str | None) -> tuple[str, str]:
    """Whose the work is, and any doubt of that. It has an `owner` if it has been handed in before."""
    name = meant_by(typed, called, roster)
    if owner is None or same_name(name, owner):
        return name, f"{name} is not on the class’s list." if roster and name not in roster else ""
    if name not in roster:
        return owner, f"The same work was recorded as {owner}’s before, and stays so."
    if owner in roster:
        raise WhoseAnswers(called, f"is signed {typed}, but the same work is recorded as {owner}’s")
    return name, ""  # She has mended her name.


def _check(called: str, rows: Sequence[Record]) -> None:
    if not rows:
        raise ValueError(f"{called} holds no answers. Ask for it again once some words have been practised.")
    for row in rows:
        if row["item"].partition("x")[2] != id_of(0, row["word"]).partition("x")[2]:
            fault = f"the word {row['word']!r:.40} is not the one that was asked"
        elif row["result"].casefold() not in RESULTS:
            fault = f"its column Result holds {row['result']!r:.40}, not got or missed"
        elif not row["code"] or row["code"] != rows[0]["code"]:
            fault = "its rows are not all from one hand-in"
        else:
            continue
        raise ValueError(f"{called} has been changed: {fault}. {AS_SAVED}")


def _when(row: Record) -> float | None:
    """When a word was tried, if its row says so clearly. A phone's clock may be ahead, or not set at all."""
    try:
        said, now = datetime.fromisoformat(row.get("when", "")).timestamp(), time.time()
    except (ValueError, OverflowError, OSError):
        return None
    return min(said, now) if said > now - 10 * 365 * 86400 else None


def _mark(code: str, row: Record) -> Mark:
    at = _when(row) or time.time()
    got, occasion = RESULTS[row["result"].casefold()], f"{row['item']} {id_for((code,))}"
    return Mark(occasion, at, ["her"], row["word"], got, row.get("meaning", ""), row.get("answer", ""))


def _earlier(store: Store, id: str) -> tuple[str | None, int]:
    """Whose this work is so far, and how many of its answers the book has."""
    with store.open() as file:
        owner, count = file.execute(
            "SELECT max(name), count(*) FROM activities JOIN marks ON activity = number "
            "JOIN students ON students.id = student WHERE activities.id = ?",
            [id],
        ).fetchone()
    return owner, count


def _has_handed_in(store: Store, name: str, marks: Sequence[Mark]) -> bool:
    """Whether the book has other work under this name on the same items."""
    with store.open() as file:
        hers = "SELECT occasion FROM marks JOIN students ON id = student WHERE key = ?"
        items = {occasion.split(" ")[0] for (occasion,) in file.execute(hers, [name_key(name)])}
    return all(mark.occasion.split(" ")[0] in items for mark in marks[:3])


_followers: WeakKeyDictionary[Practice, dict[Store, str | None]] = WeakKeyDictionary()


def follow(store: Store, practice: Practice, student: str | None) -> None:
    """Record what is answered in a practice's own widget: as a `student`'s, or under the name typed there."""
    _followers.setdefault(practice, {})[store] = student


def practised(practice: Practice, data: bytes) -> None:
    """Take the file that its widget would hand in now."""
    for store, student in _followers.get(practice, {}).items():
        add(store, "This practice", rows_in("This practice", cells_in(data)) or [], student)
