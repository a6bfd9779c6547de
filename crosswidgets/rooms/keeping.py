"""A room's own file, beside its saves: its tables, seats, questions and requests. It does not expire."""

import contextlib
import os
import time
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec

from ..lessons import Lesson
from ..lessons.script import steps_of
from ..play import autosave, journal, shelf
from ..play.files import FOLDER, free_name
from ..play.register import id_for, new_id
from ..play.results import Results
from .people import Place, Player, Request
from .polls import Poll


class KeptTable(msgspec.Struct):
    """A table, but for its save."""

    added: bool
    rules: str
    game: str
    halted: bool


class KeptPlayer(msgspec.Struct, omit_defaults=True):
    """A `Player`, but for their name and token."""

    id: str
    admitted: bool = True
    place: Place | None = None
    seen: bool = False
    former: Place | None = None
    claims: str = ""
    request: Request | None = None
    refused: Request | None = None

    @classmethod
    def of(cls, one: Player, request: Request | None) -> "KeptPlayer":
        """A player, with any request of theirs that waits."""
        return cls(one.id, one.admitted, one.place, one.seen, one.former, one.claims, request, one.refused)


class Kept(msgspec.Struct):
    """What the file holds. A name stands in `people` and nowhere else, so that it can be erased."""

    id: str = msgspec.field(default_factory=new_id)
    group: str = ""
    lesson: str = ""
    """For a lesson's room, the lesson's `fingerprint`."""
    closed: bool = False
    locked: bool = False
    approve: bool = False
    check_seats: bool = True
    people: dict[str, str] = {}
    saves: list[str] = []
    tables: list[KeptTable] = []
    players: list[KeptPlayer] = []
    """Of several with one id, the last counts."""
    polls: list[Poll] = []
    current: str = ""
    answers: list[Results] = []


class RoomFile:
    """Where a room is kept. It has no place until there is something to keep."""

    def __init__(self, path: Path | None = None, kept: Kept | None = None) -> None:
        self.path, self.kept = path, kept or Kept()
        self._lock = contextlib.ExitStack()

    @property
    def saves(self) -> list[Path | None]:
        """Where each table autosaved."""
        return [
            (self.path.parent / save).resolve() if save and self.path else None for save in self.kept.saves
        ]

    def place(self, beside: Path | None) -> None:
        """Choose a name beside a save, or for a lesson's room among the saved games."""
        like = beside or FOLDER.resolve() / f"lesson-{time.strftime('%Y-%m-%d-%H%M%S')}"
        self.path = free_name(like.with_suffix(shelf.ROOM))
        self.hold()

    def hold(self) -> None:
        """Keep other kernels out of a lesson's room. A game's room has its saves' locks for that."""
        if self.path and self.kept.lesson:
            self._lock = autosave.lock(self.path.with_suffix(".open"))

    def release(self) -> None:
        """Let go of the file."""
        self._lock.close()

    def note_saves(self, saves: Sequence[Path | None]) -> None:
        """Their places are kept relative, so that the folder can move."""
        if self.path:
            self.kept.saves = [_relative(save, self.path) if save else "" for save in saves]

    def write(self) -> None:
        """Write what is `kept`."""
        if self.path:
            shelf.write_room(self.path, msgspec.structs.asdict(self.kept))

    def add(self, player: Player, request: Request | None) -> None:
        """Add a player to what has been written, or a later state of one."""
        assert self.path
        people = {} if player.claims else {player.id: player.name}
        journal.add(self.path, {"people": people, "players": [KeptPlayer.of(player, request)]})


@lru_cache(maxsize=1024)
def _relative(path: Path, room: Path) -> str:
    with contextlib.suppress(ValueError):  # On Windows they may be on different drives.
        return Path(os.path.relpath(path, room.parent)).as_posix()
    return str(path)


def fingerprint(lesson: Lesson) -> str:
    """What a lesson is known by after a restart."""
    about = lesson.title, [step.text for step in steps_of(lesson) if step.ask]
    return id_for(about, 12)


def of_save(save: Path, even_closed: bool) -> RoomFile | None:
    """The file of the room in which some table autosaves here."""
    files = (_opened(path, data) for path, data in shelf.rooms_in(save.parent).items())
    return next(
        (file for file in files if save in file.saves and (even_closed or not file.kept.closed)), None
    )


def of_lesson(lesson: Lesson) -> RoomFile:
    """The file of a lesson's room, if that is not closed and no kernel has it open; or a new one."""
    wanted = fingerprint(lesson)
    for path, data in shelf.rooms_in(FOLDER).items():
        if (file := _opened(path, data)).kept.lesson == wanted and not file.kept.closed:
            with contextlib.suppress(ValueError):
                file.hold()
                return file
    return RoomFile(kept=Kept(lesson=wanted))


def _opened(path: Path, data: Mapping[str, Any]) -> RoomFile:
    try:
        kept = msgspec.convert(data, Kept)
    except msgspec.ValidationError:
        return RoomFile()  # Each of its games still opens, from its own save.
    return RoomFile(path, kept)
