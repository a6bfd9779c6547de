"""Rename or erase a student everywhere: in the book, in the games being played, and in all that is saved."""

import contextlib
import copy
import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ..core.moves import listed
from ..core.naming import CLOSE, OPEN
from ..core.players import name_key, same_name
from ..core.shapes import nearest
from ..lessons import keeping, storage
from ..play import autosave, shelf
from ..play.files import POSITIONS, patiently, read_json
from ..play.register import names_in, placeholder, rename
from ..play.saves import VERSION, NeedsRules, from_data
from . import following
from .store import Store


def change(store: Store, old: str, new: str) -> str:
    """Give a student another name, or another student's to join the two. With no `new` name, erase her.

    Returns a sentence about any lessons that still have an erased name.
    """
    with store.open() as file:
        known = dict(file.execute("SELECT key, name FROM students").fetchall())
    if name_key(old) not in known:
        raise ValueError(f"There is nobody called {old} in {store.name}. {nearest(old, known.values())}")
    saves, rooms = _files(store)
    _mend_lessons(store, old, new)
    _mend_positions(old, new)
    for session in following.sessions_of(store):
        if not new and session.autosave and any(same_name(seat, old) for seat in session.names):
            shelf.stop_saving(session.autosave, "a seat bears the name of a student who has been erased.")
        for one in filter(None, (session.earlier, session)):
            one.rename_people(_ids(one.register.people, old, new))
    for path in saves:
        _mend_save(path, old, new)
    for path, room in rooms.items():
        shelf.write_room(path, room | {"people": room["people"] | _ids(room["people"], old, new)})
    _mend_book(store, old, new)
    store.refresh()
    following.announce(store, old, new)
    return "" if new else _lessons_that_name([known[name_key(old)]])


def _ids(people: Mapping[str, str], old: str, new: str) -> dict[str, str]:
    return {who: new for who, name in people.items() if name and same_name(name, old)}


def _mend_book(store: Store, old: str, new: str) -> None:
    with store.open(writing=True) as file:
        find = "SELECT id, listed FROM students WHERE key = ?"
        hers, other = (file.execute(find, [name_key(name)]).fetchone() for name in (old, new))
        if not hers:  # She was a guest, and her games have mended the book already.
            return
        if new and other in (None, hers):
            file.execute("UPDATE students SET name = ?, key = ? WHERE id = ?", [new, name_key(new), hers[0]])
            return
        if new:
            for table in "parts", "marks":
                file.execute(f"UPDATE {table} SET student = ? WHERE student = ?", [other[0], hers[0]])
            file.execute("UPDATE students SET listed = max(listed, ?) WHERE id = ?", [hers[1], other[0]])
        file.execute("DELETE FROM students WHERE id = ?", [hers[0]])


def _files(store: Store) -> tuple[list[Path], dict[Path, dict[str, Any]]]:
    """The saves and the rooms' files of a class, wherever the book knows of any."""
    with store.open() as file:
        recorded = dict(file.execute("SELECT id, file FROM activities").fetchall())
    live = [session.autosave for session in following.sessions_of(store)]
    folders = {store.path.parent, *(Path(path).parent for path in (*recorded.values(), *live) if path)}
    saves = [
        saved.path
        for folder in folders
        for saved in shelf.games_in(folder)
        if saved.results.id in recorded or same_name(saved.results.group, store.name)
    ]
    rooms = {
        path: room
        for folder in folders
        for path, room in shelf.rooms_in(folder).items()
        if same_name(room["group"], store.name)
    }
    return saves, rooms


def _mend_save(path: Path, old: str, new: str) -> None:
    if (held := autosave.held.get(path)) and held.session:
        held.session.rename_people(_ids(held.session.register.people, old, new))
        if new or not any(same_name(seat, old) for seat in held.session.names):
            return
        shelf.stop_saving(path, "a seat bears the name of a student who has been erased.")
    with autosave.in_hand(path):
        before, data = (read_json(path, "game", VERSION) for _ in range(2))
        people = data["record"]["people"] if "record" in data else dict(data["names"])
        rename(people, data["names"], _ids(people, old, new))
        data = data if new else _unseated(data, data["players"], old)
        if data == before:
            return
        try:
            with contextlib.suppress(NeedsRules):
                from_data(data)
        except ValueError:  # Her name was one of its words as well. It is better lost than left.
            patiently(path.unlink)
        else:
            shelf.rewrite(path, data)


def _mend_positions(old: str, new: str) -> None:
    """A form keeps the names that were typed on it before a class was chosen."""
    for path in POSITIONS.glob("*.json"):
        with contextlib.suppress(ValueError, LookupError, TypeError):  # A damaged one is never opened.
            data = read_json(path, "position", 1)
            players = [
                one for slot in ("now", "aside", "filled") if data.get(slot) for one in data[slot]["players"]
            ]
            for player in (hers := [one for one in players if same_name(one["name"], old)]):
                player["name"] = new
            if hers:
                shelf.rewrite(path, data)


def _mend_lessons(store: Store, old: str, new: str) -> None:
    """The edited lessons that were made from a class's games."""

    def mended(lesson: dict[str, Any]) -> dict[str, Any]:
        lesson = copy.deepcopy(lesson)
        table = lesson["steps"][0]["table"]
        people = {name: name for label in table["names"].values() for name in names_in(label)}
        rename(people, table["names"], _ids(people, old, new))
        return lesson if new else _unseated(lesson, table["players"], old)

    with store.open() as file:
        games = {id for (id,) in file.execute("SELECT id FROM activities")}
    keeping.mend(games | {session.register.id for session in following.sessions_of(store)}, mended)


def _lessons_that_name(names: Sequence[str]) -> str:
    """A teacher's captions, her code and the files that she has saved are hers to change."""
    left = []
    for path in sorted([*keeping.LESSONS.glob("*.json"), *Path().glob("*.json")]):
        with contextlib.suppress(ValueError):
            text = json.dumps(read_json(path, "lesson", storage.VERSION), ensure_ascii=False)
            if any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text) for name in names):
                left.append(path.as_posix())
    told = f"An erased name is still in your own lessons: {listed(left)}. Reword or delete them."
    return told if left else ""


def _unseated(data: dict[str, Any], seats: Sequence[str], name: str) -> dict[str, Any]:
    """A save or a lesson in which no seat has this name for its id."""
    for seat in [seat for seat in seats if same_name(seat, name)]:
        data = _reseated(data, seat, placeholder(seats, seat))
    return data


def _reseated(value: Any, old: str, new: str) -> Any:
    """The same with another id for a seat."""
    if isinstance(value, dict):
        return {_reseated(key, old, new): _reseated(item, old, new) for key, item in value.items()}
    if isinstance(value, list):
        return [_reseated(item, old, new) for item in value]
    if isinstance(value, str):
        return new if value == old else value.replace(f"{OPEN}{old}{CLOSE}", f"{OPEN}{new}{CLOSE}")
    return value


def erase_class(store: Store) -> str:
    """Delete a book, with its class's saved games and rooms' files. Returns what `change` does."""
    with store.open() as file:
        everyone = [name for (name,) in file.execute("SELECT name FROM students")]
    saves, rooms = _files(store)
    for name in everyone:  # Open rooms first, or they would write their files again.
        following.announce(store, name)
        _mend_lessons(store, name, "")
        _mend_positions(name, "")
    for path in (*saves, *rooms):
        shelf.delete(path)
    for session in following.sessions_of(store):
        following.unfollow(session, store)
        session.rename_people(dict.fromkeys(session.register.people, ""))
    shelf.delete(store.path)
    store.roster.clear()
    return _lessons_that_name(everyone)
