"""The games and rooms that lie in a folder: list them, mend a name in them, and delete them."""

import contextlib
import json
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from ..core.rules import Rules
from . import autosave, journal, records
from .files import patiently, read_json, write_file
from .register import rename
from .results import Results, results_of
from .saves import VERSION, from_data, read_save

ROOM = ".room"
"""The ending of the file in which a room keeps its tables, seats and questions."""


class Saved(NamedTuple):
    """A save, as far as it is known without playing it again."""

    path: Path
    game: str
    labels: list[str]
    results: Results


_read: dict[Path, tuple[object, Saved | None]] = {}


def results_in(data: Mapping[str, Any], rules: Rules | type[Rules] | None = None) -> Results:
    """A save's results. Version 1 holds none, so it is played again, by `rules` if they are a user's."""
    if data["version"] == 1:
        results = results_of(from_data(data, rules if data.get("custom") else None))
        return msgspec.structs.replace(results, changed=results.began)
    try:
        return msgspec.convert(records.read(data), Results, from_attributes=True)
    except (ValueError, KeyError, TypeError, msgspec.ValidationError) as error:
        raise ValueError(f"The save's record is damaged: {error}") from None


def games_in(folder: Path, rules: type[Rules] | None = None) -> list[Saved]:
    """Every save in a folder, the one changed last first. `rules` are for a user's own of version 1."""
    found = []
    for path in folder.resolve().glob("*.json"):
        with contextlib.suppress(OSError):
            stat = path.stat()
            stamp = stat.st_mtime_ns, stat.st_size, stat.st_ino
            if _read.get(path, (None,))[0] not in (stamp, (stamp, rules)):
                saved = _saved(path, rules)
                _read[path] = stamp if saved else (stamp, rules), saved
            found.append(_read[path][1])
    return sorted(filter(None, found), key=lambda saved: -saved.results.changed)


def _saved(path: Path, rules: type[Rules] | None) -> Saved | None:
    with contextlib.suppress(ValueError, KeyError, TypeError, AttributeError):
        data = read_save(path)
        own = rules if rules and rules.__name__ == data["game"] else None
        return Saved(path, data["game"], [*map(str, data["names"].values())], results_in(data, own))
    return None


def rooms_in(folder: Path) -> dict[Path, dict[str, Any]]:
    """Every room's file in a folder, the one changed last first."""
    rooms = {}
    for path in folder.resolve().glob(f"*{ROOM}"):
        with contextlib.suppress(ValueError, OSError):
            stat = path.stat()
            rooms[stat.st_mtime_ns, path] = _room_as_of(path, stat.st_mtime_ns, stat.st_size, stat.st_ino)
    return {path: rooms[when, path] for when, path in sorted(rooms, reverse=True)}


@lru_cache(maxsize=1024)
def _room_as_of(path: Path, *stamp: int) -> dict[str, Any]:
    return read_room(path)


class _Room(msgspec.Struct):
    """What of a room's file is read outside rooms/."""

    id: str
    group: str
    people: dict[str, str]
    saves: list[str]
    answers: list[Results]


def read_room(source: Path | bytes) -> dict[str, Any]:
    """A room's file. Its `saves` are relative to its folder."""
    data = journal.read(source, "room file", 1)
    try:
        msgspec.convert(data, _Room)
    except msgspec.ValidationError as error:
        raise ValueError(f"The room's file is damaged: {error}") from None
    return data


def write_room(path: Path, data: Mapping[str, Any]) -> None:
    """Write a room's file over its last one."""
    head = {"format": "crosswidgets room file", "version": 1}
    write_file(path, msgspec.json.encode({**head, **data}, enc_hook=str), replaces=lambda there: True)


def answers_in(room: Mapping[str, Any]) -> list[Results]:
    """The answers to each of a room's questions."""
    polls = msgspec.convert(room["answers"], list[Results])
    for poll in polls:
        poll.people = {who: room["people"].get(who, "") for mark in poll.marks for who in mark.who}
    return polls


def rename_people(path: Path, names: Mapping[str, str]) -> None:
    """Mend some people's names in a save, by their ids."""
    if (held := autosave.held.get(path)) and held.session:
        held.session.rename_people(names)
        return
    with autosave.in_hand(path):
        data = read_json(path, "game", VERSION)
        if data["version"] > 1 and rename(data["record"]["people"], data["names"], names):
            rewrite(path, data)


def rewrite(path: Path, data: Mapping[str, Any]) -> None:
    """Put a mended save in the place of the one that it was read from."""
    write_file(path, json.dumps(data, ensure_ascii=False) + "\n", replaces=lambda there: True)


def stop_saving(path: Path, why: str) -> None:
    """Let go of a file that a game in this kernel autosaves to, and tell that game's boards."""
    if (held := autosave.held.get(path)) and (session := held.session):
        held.follow(None)
        session.notify("not saved", f"Not saved any more: {why}", "unsaved")


def delete(path: Path) -> None:
    """Delete a save or a room's file for good."""
    stop_saving(path, "its file has been deleted.")
    try:
        with autosave.in_hand(path):
            patiently(lambda: path.unlink(missing_ok=True))
        autosave.lock_path(path).unlink(missing_ok=True)
    except OSError as error:
        raise ValueError(f"{path.name} cannot be deleted: {error.strerror}.") from None
