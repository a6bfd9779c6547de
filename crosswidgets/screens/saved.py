"""The form's list of saved games: each game, or all of a room's, by class and date."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..core.rules import Rules
from ..play import autosave, results, shelf
from ..play.files import FOLDER
from ..play.register import BOT
from ..play.saves import name_of
from ..protocol import shown
from ..words.export import to_csv
from . import messages
from .sheet import file_stem


def sittings(rules: Rules) -> list[shown.Sitting]:
    """Every saved game of these rules, the latest first."""
    rooms = {room["id"]: room for room in reversed(shelf.rooms_in(FOLDER).values())}
    together: dict[object, dict[str, shelf.Saved]] = {}
    for saved in shelf.games_in(FOLDER, type(rules)):
        if saved.game == name_of(rules):
            it = saved.results
            together.setdefault((it.room or it.id, it.group), {}).setdefault(it.id, saved)
    return [_sitting(list(games.values()), rooms) for games in together.values()]


def _sitting(games: list[shelf.Saved], rooms: dict[str, dict[str, Any]]) -> shown.Sitting:
    latest = games[0]
    room, files = rooms.get(latest.results.room, {}), {saved.path.name for saved in games}
    tables = [save for save in room.get("saves", ()) if save in files]
    return {
        "group": latest.results.group,
        "when": latest.results.changed,
        "resume": tables[0] if tables else latest.path.name,
        "room": bool(tables and not room.get("closed")),
        "answers": bool(room.get("answers")),
        "games": [
            {
                "file": saved.path.name,
                "table": saved.results.table,
                "players": _players(saved),
                "steps": saved.results.moves,
                "ending": saved.results.ending,
            }
            for saved in sorted(games, key=lambda saved: (saved.results.table, saved.results.began))
        ],
    }


def _players(saved: shelf.Saved) -> list[str]:
    called = results.shown_names(saved.results)
    return [called[part.who] for part in saved.results.parts if part.who not in ("", BOT)] or saved.labels


def _chosen(rules: Rules, files: Iterable[str]) -> tuple[list[shelf.Saved], dict[Path, dict[str, Any]]]:
    """Some saves with any copies of them, and the files of their rooms."""
    everything, wanted = shelf.games_in(FOLDER, type(rules)), set(files)
    ids = {saved.results.id for saved in everything if saved.path.name in wanted}
    games = [saved for saved in everything if saved.results.id in ids]
    in_rooms = {saved.results.room for saved in games}
    return games, {path: room for path, room in shelf.rooms_in(FOLDER).items() if room["id"] in in_rooms}


def download(rules: Rules, files: Iterable[str], what: str) -> shown.Download:
    """The scores or details of some saved games, or the answers to their room's questions."""
    games, rooms = _chosen(rules, files)
    if not games:
        raise ValueError("That game is no longer among the saved ones.")
    if what == "answers":
        rows = results.of_questions(
            [poll for room in rooms.values() for poll in shelf.answers_in(room)], True
        )
    else:
        latest = {saved.results.id: saved.results for saved in reversed(games)}
        rows = results.of_tables(latest.values(), True, what == "details")
    return messages.download(f"{file_stem(rules)}-class-{what}.csv", to_csv(rows))


def delete(rules: Rules, files: Iterable[str]) -> None:
    """Delete some saved games, and their room's file with the last of its games."""
    games, rooms = _chosen(rules, files)
    held = (autosave.held[saved.path].session for saved in games if saved.path in autosave.held)
    if any(session and session.posting.open for session in held):
        raise ValueError("Its room is open. Close that first: Resume, then Finish, then Close the room.")
    for saved in games:
        shelf.delete(saved.path)
    left = {saved.results.room for saved in shelf.games_in(FOLDER)}
    for path, room in rooms.items():
        if room["id"] not in left:
            shelf.delete(path)
