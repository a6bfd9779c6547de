"""A class book's SQLite file. docs/class-book.md describes its tables."""

import contextlib
import sqlite3
import sys
import threading
import unicodedata
import urllib.parse
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Protocol
from weakref import WeakSet

from ..core.players import name_key
from ..play.files import FOLDER, write_file
from ..play.results import Mark, Part, Results

VERSION = 1
OURS = 0x43574342
"""SQLite's `application_id`: "CWCB"."""
PATIENCE = 5.0
"""Seconds to wait for another kernel's write."""
SCHEMA = f"""
PRAGMA application_id = {OURS};
PRAGMA user_version = {VERSION};
CREATE TABLE class (name TEXT NOT NULL);
CREATE TABLE students (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, key TEXT NOT NULL UNIQUE,
    listed INTEGER NOT NULL
);
CREATE TABLE activities (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, title TEXT NOT NULL, questions INTEGER NOT NULL,
    table_number INTEGER NOT NULL, began REAL NOT NULL, changed REAL NOT NULL, ending TEXT NOT NULL,
    last_move TEXT NOT NULL, file TEXT
);
CREATE TABLE parts (
    activity INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    seat INTEGER NOT NULL, stayed INTEGER NOT NULL, won INTEGER NOT NULL, score REAL
);
CREATE TABLE marks (
    activity INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
    student INTEGER REFERENCES students ON DELETE CASCADE,
    occasion TEXT NOT NULL, at REAL NOT NULL, word TEXT NOT NULL, got INTEGER,
    meaning TEXT NOT NULL, answer TEXT NOT NULL, secret INTEGER NOT NULL
);
CREATE INDEX parts_by_activity ON parts (activity);
CREATE INDEX parts_by_student ON parts (student);
CREATE INDEX marks_by_activity ON marks (activity);
CREATE INDEX marks_by_student ON marks (student);
"""

_stores: dict[Path, "Store"] = {}
_opening = threading.Lock()


class Watcher(Protocol):
    """A report that is on a screen."""

    def book_changed(self) -> None:
        """Something has been recorded. This must not wait for anything."""


class Store:
    """One class's file. It is opened for each use, so it can be copied, and shared by kernels."""

    def __init__(self, path: Path) -> None:
        self.path, self.name = path, path.stem
        self.roster: list[str] = []
        """The names on the class's list, as last read. The list is changed in place."""
        self.watchers: WeakSet[Watcher] = WeakSet()
        self._writes = 0

    @property
    def revision(self) -> object:
        """Differs after every write by this kernel, and all but certainly after one by another."""
        with contextlib.suppress(OSError):
            return self._writes, self.path.stat().st_mtime_ns
        return None

    @contextlib.contextmanager
    def open(self, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """One transaction: all of it happens, or none."""
        if not self.path.exists():
            raise ValueError(f"The class book of {self.name} has been erased or moved.")
        with (
            explained(self.path.name),
            contextlib.closing(sqlite3.connect(self.path, PATIENCE)) as file,
            file,
        ):
            file.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")
            file.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield file
        self._writes += writing
        for watcher in list(self.watchers) if writing else ():
            watcher.book_changed()

    def refresh(self) -> None:
        """Check the file, and read the class's name and its list."""
        with self.open() as file:
            self.name = name_in(file, self.path.name)
            listed = file.execute("SELECT name FROM students WHERE listed")
            self.roster[:] = sorted((name for (name,) in listed), key=alphabetical)

    def enrol(self, names: Iterable[str]) -> None:
        """Put some names on the list."""
        with self.open(writing=True) as file:
            file.executemany(
                "INSERT INTO students (name, key, listed) VALUES (?, ?, 1) "
                "ON CONFLICT (key) DO UPDATE SET listed = 1, name = excluded.name",
                [(name, name_key(name)) for name in names],
            )
        self.refresh()

    def has(self, activity: str) -> bool:
        """Whether the game or question with this id is recorded here."""
        with self.open() as file:
            return bool(file.execute("SELECT 1 FROM activities WHERE id = ?", [activity]).fetchone())

    def write(self, activities: Iterable[Results], path: Path | None = None, *, live: bool = False) -> None:
        """Record some games or questions, each in the place of its earlier record, unless that is newer."""
        with self.open(writing=True) as file:
            for results in activities:
                _write(file, results, path, live)
            drop_idle_guests(file)


@contextlib.contextmanager
def explained(name: str) -> Iterator[None]:
    """Put SQLite's errors in a teacher's words."""
    try:
        yield
    except sqlite3.OperationalError as error:
        raise ValueError(f"{name} cannot be used just now: {error}.") from None
    except sqlite3.Error as error:
        raise ValueError(f"{name} is damaged, or not a class book: {error}.") from None


def name_in(file: sqlite3.Connection, called: str) -> str:
    """The class's name, once it is sure that this is a class book that we can read."""
    (kind,), (version,) = (
        file.execute(f"PRAGMA {it}").fetchone() for it in ("application_id", "user_version")
    )
    if kind != OURS:
        raise ValueError(f"{called} is not a class book.")
    if version > VERSION:
        raise ValueError(f"{called} is from a newer crosswidgets (version {version}). Upgrade to open it.")
    return str(file.execute("SELECT name FROM class").fetchone()[0])


def alphabetical(name: str) -> str:
    """Sorts Émile among the Es."""
    return unicodedata.normalize("NFKD", name.casefold())


def student_id(file: sqlite3.Connection, name: str) -> int:
    """A name's student, who is added as a guest if the list lacks her."""
    found = file.execute("SELECT id FROM students WHERE key = ?", [name_key(name)]).fetchone()
    new = "INSERT INTO students (name, key, listed) VALUES (?, ?, 0)"
    return int(found[0] if found else file.execute(new, [name, name_key(name)]).lastrowid or 0)


def drop_idle_guests(file: sqlite3.Connection) -> None:
    """Forget those who are not on the list, once nothing is recorded of them."""
    file.execute(
        "DELETE FROM students WHERE NOT listed "
        "AND NOT EXISTS (SELECT 1 FROM parts WHERE student = id) "
        "AND NOT EXISTS (SELECT 1 FROM marks WHERE student = id)"
    )


def _write(file: sqlite3.Connection, it: Results, path: Path | None, live: bool) -> None:
    earlier = file.execute("SELECT changed, file FROM activities WHERE id = ?", [it.id]).fetchone()
    if earlier and earlier[0] > it.changed and not live:
        return
    file.execute("DELETE FROM activities WHERE id = ?", [it.id])
    where = str(path) if path else earlier and earlier[1]
    about = (
        it.id,
        _text(it.title),
        it.questions,
        it.table,
        it.began,
        it.changed,
        _text(it.ending),
        it.last,
        where,
    )
    number = file.execute("INSERT INTO activities VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", about).lastrowid
    students = {who: student_id(file, name) for who, name in it.people.items() if name}
    file.executemany(
        "INSERT INTO parts VALUES (?, ?, ?, ?, ?, ?)",
        [
            (number, students[part.who], part.seat, part.stayed, part.won, _number(part.score))
            for part in it.parts
            if part.who in students and it.moves
        ],
    )
    file.executemany(
        "INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                number,
                student,
                m.occasion,
                m.at,
                _text(m.word),
                m.got,
                _text(m.meaning),
                _text(m.answer),
                m.secret,
            )
            for m in it.marks
            for student in (
                dict.fromkeys(students[who] for who in m.who if who in students) if m.who else [None]
            )
        ],
    )


def _text(text: str) -> str:
    return text.encode("utf-8", "replace").decode()


def _number(score: object) -> float | None:
    return float(score) if isinstance(score, int | float) else None


def activities_in(file: sqlite3.Connection) -> Iterator[Results]:
    """All that a book holds, in the form in which it was written."""
    names = {str(number): name for number, name in file.execute("SELECT id, name FROM students")}
    for number, id, title, questions, table, began, changed, ending, last, _ in file.execute(
        "SELECT * FROM activities"
    ):
        found = "FROM {} WHERE activity = ?".format
        parts = [
            Part(seat, str(who), 0, bool(stayed), bool(won), score)
            for who, seat, stayed, won, score in file.execute(
                f"SELECT student, seat, stayed, won, score {found('parts')}", [number]
            )
        ]
        marks = [
            Mark(occasion, at, [str(who)] if who else [], *rest)
            for _, who, occasion, at, *rest in file.execute(f"SELECT * {found('marks')}", [number])
        ]
        people = {who: names[who] for who in (*(p.who for p in parts), *(w for m in marks for w in m.who))}
        yield Results(
            id=id, title=title, began=began, changed=changed, table=table, questions=questions, moves=1,
            last=last, ending=ending, people=people, parts=parts, marks=marks,
        )  # fmt: skip


def path_of(name: str, folder: Path = FOLDER) -> Path:
    """Where a class's book is. Names that differ only in capitals are one class."""
    plain = unicodedata.normalize("NFC", name.casefold())
    safe = "".join(sign if sign.isalnum() else urllib.parse.quote(sign, safe="") for sign in plain)
    if sys.platform == "emscripten":  # JupyterLite cannot keep a file with % in its name.
        safe = safe.replace("%", "=")
    return folder.resolve() / f"class-{safe}.sqlite"


def store_at(path: Path) -> Store:
    """The one Store of a file."""
    with _opening:
        store = _stores.setdefault(path, Store(path))
    store.refresh()
    return store


def open_or_make(name: str) -> Store:
    """A class's store, with a new and empty book if it has none."""
    name = " ".join(name.split()) if isinstance(name, str) else name
    if not (isinstance(name, str) and name_key(name) and len(name) <= 40 and name.isprintable()):
        raise ValueError(f'A class has a name of 1 to 40 characters, such as "7B", not {name!r:.60}.')
    path = path_of(name)
    with _opening:
        if not path.exists():
            with contextlib.closing(sqlite3.connect(":memory:", isolation_level=None)) as file:
                file.executescript(SCHEMA)
                file.execute("INSERT INTO class VALUES (?)", [name])
                write_file(path, file.serialize())
    return store_at(path)


def stores() -> list[Store]:
    """The class books beside the saved games, by name."""
    found = []
    for path in FOLDER.resolve().glob("class-*.sqlite"):
        with contextlib.suppress(ValueError):
            found.append(store_at(path))
    return sorted(found, key=lambda store: alphabetical(store.name))
