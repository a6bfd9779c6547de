"""The files in which a lesson's edits outlast its kernel, and which of them a new run of a cell takes up."""

import contextlib
import hashlib
import json
import os
import time
from collections.abc import Callable, Iterator, Set
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from .. import _bridge
from ..play.files import FOLDER, as_bytes, free_name, read_json, write_file
from . import storage
from .merging import Data, Place, Version, start_of

LESSONS = FOLDER / "lessons"
MOST_COPIES = 50

_made: dict[str, tuple[object, int]] = {}
"""For each cell: its latest run, and how many lessons that has made."""
Mend = Callable[[dict[str, Any]], dict[str, Any]]
_mends: list[tuple[Set[str], Mend]] = []
"""What has been done to the lessons of some games. One that is still open must not write a name back."""


class Home(NamedTuple):
    """Where a lesson is made: by a cell, or from the game whose id stands for the cell's."""

    notebook: str = ""
    cell: str = ""
    number: int = 0
    """Which of that cell's lessons it is."""


def home_of_new_lesson() -> Home:
    """The cell that is running, if the front end tells."""
    cell, run = _bridge.current_cell()
    if not cell:
        return Home()
    last, count = _made.get(cell, (run, 0))
    number = count if last == run else 0
    _made[cell] = run, number + 1
    return Home(os.environ.get("JPY_SESSION_NAME", ""), cell, number)


class Record(msgspec.Struct):
    """What such a file holds besides the edited lesson, under "edits"."""

    home: Home
    when: float
    base: dict[str, Any]
    places: list[Place]
    apart: bool
    copies: list[str]
    """The `digest` of each version that has been saved or downloaded."""
    games: tuple[str, ...] = ()
    """The ids of the game that it was made from, by which a class book finds its students in it."""


class Kept(NamedTuple):
    """One file. `cw.Lesson.load` opens it like any other lesson."""

    path: Path
    lesson: Data
    record: Record

    @property
    def is_edited(self) -> bool:
        """One that is not says that its cell's earlier edits have been turned down."""
        return self.record.apart or not is_same(self.lesson, self.record.base)


def is_same(one: Data, other: Data) -> bool:
    """Whether two lessons have the same title and steps."""
    return (one["title"], one["steps"]) == (other["title"], other["steps"])


def digest(lesson: Data) -> str:
    """A short name for just this title and these steps."""
    return hashlib.sha256(json.dumps([lesson["title"], lesson["steps"]]).encode()).hexdigest()[:12]


def every(game: str | None = None) -> Iterator[Kept]:
    """The edited lessons, or those about one game, by the name that its saves have."""
    for path in LESSONS.resolve().glob("*.json"):
        with contextlib.suppress(OSError):
            stat = path.stat()
            kept = _as_of(path, stat.st_mtime_ns, stat.st_size, stat.st_ino)
            if kept and game in (None, start_of(kept.lesson)[0]):
                yield kept


@lru_cache(maxsize=128)
def _as_of(path: Path, *stamp: int) -> Kept | None:
    with contextlib.suppress(ValueError, LookupError, TypeError, msgspec.ValidationError):
        data = read_json(path, "lesson", storage.VERSION)
        record = msgspec.convert(data.pop("edits"), Record)
        for lesson in (data, record.base):
            digest(lesson), start_of(lesson)  # Each raises unless it has the parts by which it is known.
        return Kept(path, data, record)
    return None


def find(home: Home, written: Data, usual_title: str) -> Kept | None:
    """The latest edits from this cell; or else of this very lesson, or of one that is much like it."""
    steps = {json.dumps(step) for step in written["steps"]}

    def nearness(kept: Kept) -> tuple[bool, ...]:
        base, starts_alike = kept.record.base, start_of(kept.record.base) == start_of(written)
        own = bool(home.cell) and kept.record.home[1:] == home[1:]
        shared = sum(json.dumps(step) in steps for step in base["steps"]) if starts_alike else 0
        namesake = starts_alike and base["title"] == written["title"] != usual_title
        akin = namesake or 2 * shared > len(base["steps"])
        return own and kept.record.home == home, own, starts_alike if own else is_same(base, written), akin

    near = [kept for kept in every(start_of(written)[0]) if any(nearness(kept))]
    return max(near, key=lambda kept: (nearness(kept)[:3], kept.record.when), default=None)


def revised(version: Version, home: Home, last: Kept | None, copies: list[str], games: Set[str]) -> Kept:
    """What is to take the place of the `last` file, or with None to be a new one."""
    lesson = storage.to_data(version.title, version.steps, edited=True)
    base, latest = dict(version.base), copies[-MOST_COPIES:]
    record = Record(home, time.time(), base, version.places, version.apart, latest, tuple(sorted(games)))
    name = f"{start_of(lesson)[0].lower()}-{time.strftime('%Y-%m-%d-%H%M%S')}.json"
    return Kept(last.path if last else free_name(LESSONS.resolve() / name), lesson, record)


def write(kept: Kept, last: Kept | None) -> None:
    """Write a file. Whatever another kernel has put there since the `last` is set aside."""
    write_file(kept.path, _file(kept), lambda there: last is not None and there == _file(last))


def mend(games: Set[str], change: Mend) -> None:
    """Make a change to every lesson that was made from one of some games, now and when it is next written."""
    _mends.append((games, change))
    for kept in every():
        if not games.isdisjoint(kept.record.games):
            write_file(kept.path, _file(kept), replaces=lambda there: True)


def _file(kept: Kept) -> bytes:
    lesson, edits = dict(kept.lesson), msgspec.structs.asdict(kept.record)
    for games, change in _mends:
        if not games.isdisjoint(kept.record.games):
            lesson, edits["base"] = change(lesson), change(edits["base"])
    return as_bytes(json.dumps({**lesson, "edits": edits}, ensure_ascii=False))
