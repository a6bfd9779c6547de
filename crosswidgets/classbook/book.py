"""`Classbook`: what a teacher can ask of a class's record, and do to it."""

import os
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from .. import _bridge
from ..core.players import seat_name
from ..core.rules import Rules
from ..lessons import Lesson
from ..lessons.practice import Practice
from ..lessons.script import links_of
from ..play.files import place_of, write_for_user
from ..play.game import Game, session_of
from ..words.lists import WordList
from . import exporting, following, handins, homework, names
from .report import Report, Row, report, revision
from .roster import read_roster
from .store import open_or_make

Names = Iterable[str] | str | os.PathLike[str] | bytes


class Classbook:
    """A class's record across weeks: who met which word, when, and whether they got it.

    It opens the book of this name beside the saved games, or makes it. `students` are added to the class's
    list: names, or a file of them. In a cell it shows the report.
    """

    def __init__(self, name: str, students: Names = ()) -> None:
        roster = read_roster(students)
        self._store = open_or_make(name)
        if roster:
            self._store.enrol(roster)
            following.announce(self._store)

    @property
    def name(self) -> str:
        """The class's name."""
        return self._store.name

    @property
    def path(self) -> Path:
        """The book's SQLite file."""
        return self._store.path

    def add(self, what: Any, *, student: str | None = None, rules: type[Rules] | None = None) -> None:
        """Record a game, a room or a lesson and follow it from now on, or a file. Nothing counts twice.

        The file is homework, a saved game, a lesson's answers that a `student` has handed in, or a copy of a
        book. Of a list or a folder, all that can be is recorded, and then an error names the rest.
        Only a save of a user's own game in format version 1 needs its `rules`.
        """
        store, student = self._store, None if student is None else seat_name(student)
        store.refresh()
        if isinstance(what, Game):
            following.follow(session_of(what), store)
        elif isinstance(what, Lesson):
            handins.follow_lesson(store, what, student)
            if venue := links_of(what).room:
                _bridge.record_room(venue, store)
        elif isinstance(what, Practice):
            homework.follow(store, what, student)
        elif isinstance(what, str | os.PathLike) and (folder := Path(what).expanduser()).is_dir():
            self._add_each(_files_in(folder), student, rules)
        elif isinstance(what, str | os.PathLike):
            if doubt := handins.add_path(store, place_of(Path(what)), student, rules).doubt:
                warnings.warn(f"{Path(what).name} is recorded. {doubt}", stacklevel=2)
        elif isinstance(what, list | tuple | set | Iterator):
            self._add_each(list(what), student, rules)
        elif not _bridge.record_room(what, store):
            raise ValueError(
                f"A class book records a game, a room, a lesson or a file, not {what!r:.60}. "
                "Start a game with rules.start(players)."
            )

    def _add_each(self, things: list[Any], student: str | None, rules: type[Rules] | None) -> None:
        faults = []
        for one in things:
            try:
                self.add(one, student=student, rules=rules)
            except ValueError as error:
                name = Path(one).name if isinstance(one, str | os.PathLike) else ""
                faults.append(str(error) if name in str(error) else f"{name}: {error}")
        if faults:
            recorded = f"Recorded: {len(things) - len(faults)} of {len(things)}. Not recorded:"
            raise ValueError("\n".join([recorded, *faults]))

    def _report(self) -> Report:
        with self._store.open() as file:
            return report(file)

    @property
    def words(self) -> list[Row]:
        """Each word's `definition`, how often it was `met` and `missed`, and by whom; the neediest first."""
        return self._report().words

    @property
    def students(self) -> list[Row]:
        """Each student's `name`, and the words and questions they `met` and `missed`; the neediest first."""
        return self._report().students

    @property
    def questions(self) -> list[Row]:
        """The same for each `question` that has a `right` answer."""
        return self._report().questions

    @property
    def days(self) -> list[Row]:
        """What the class `met` and `missed` on each `day`."""
        return self._report().days

    def revision(self, count: int = 20) -> WordList:
        """The neediest words with their definitions, for any word game. The missed ones come first."""
        if type(count) is not int or count < 1:
            raise ValueError(f"Give the number of words to revise, such as 20, not {count!r:.40}.")
        if not (words := self.words):
            raise ValueError(f"{self.name} has met no words yet. Play a word game with the class first.")
        return revision(words, count)

    def export(self, path: str | Path, *, names: bool = True) -> None:
        """Write the report and the record as an .xlsx, or the record as a .csv."""
        if (suffix := Path(path).suffix.lower()) not in (".xlsx", ".csv"):
            raise ValueError(f'Give a file name that ends in .xlsx or .csv, such as "{self.name}.xlsx".')
        with self._store.open() as file:
            content = exporting.export(file, self.name, suffix, bool(names))
        write_for_user(path, content, replaces=exporting.is_export)

    def backup(self, path: str | Path) -> None:
        """Write a copy of the whole book, which `add` takes in again."""
        if place_of(path) == self.path:
            raise ValueError("That is the book itself. Give the copy another name.")
        with self._store.open() as file:
            write_for_user(path, exporting.copy_of(file))

    def rename(self, student: str, name: str) -> None:
        """Mend a student's name, in the saved games too. Another student's name joins their two records."""
        names.change(self._store, seat_name(student), seat_name(name))

    def erase(self, student: str) -> None:
        """Erase a student for good: her record in the book, and her name in the class's games and lessons."""
        if left := names.change(self._store, seat_name(student), ""):
            warnings.warn(left, stacklevel=2)

    def erase_class(self) -> None:
        """Delete the book and the class's saved games, for good."""
        if left := names.erase_class(self._store):
            warnings.warn(left, stacklevel=2)

    def __repr__(self) -> str:
        # No student's name: a notebook keeps this text.
        return f"<Classbook {self.name!r}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return {**_bridge.book_board(self._store), "text/plain": repr(self)}


def _files_in(folder: Path) -> list[Path]:
    """A learning platform's download has a folder for each student."""
    found = (path for pattern in ("[!.]*", "[!.]*/[!.]*") for path in sorted(folder.glob(pattern)))
    files = [
        path for path in found if path.is_file() and path.name.lower() not in ("desktop.ini", "thumbs.db")
    ]
    if not files:
        raise ValueError(f"The folder {folder.resolve().name} holds no files.")
    return files
