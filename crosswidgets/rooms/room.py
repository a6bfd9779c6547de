"""`Room`: let phones join a game, and find the same room again when a cell or a kernel starts over."""

import threading
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Self

from .. import _bridge
from ..lessons import Lesson
from ..play.files import free_name
from ..play.game import Game
from ..words.export import to_csv
from . import network, overview, polls, records, sockets, teacher
from .results import Rows
from .tables import Table, check_count, reopened
from .venue import Venue

Origin = tuple[str | None, object]
"""A cell's id, and an id of one run of it."""

_live: dict[Venue, Origin] = {}
_opening = threading.RLock()


class Room:
    """Phones join a game, a list of games or a lesson. In a cell it shows the QR code and the tools.

    `tables` adds tables with the first game's rules and words, each with a deal of its own.
    `lan=True` also listens on the local network, for a laptop. With `approve=True`, names and typed words
    wait for the teacher. A setting that is left out stays as it was.
    """

    def __init__(
        self,
        games: Any,
        *,
        tables: int | None = None,
        lan: bool | str | None = None,
        approve: bool | None = None,
    ) -> None:
        lesson = games if isinstance(games, Lesson) else None
        given = _checked(polls.stand_in(lesson) if lesson else games)
        if tables is not None:
            check_count(tables)
        if lan:
            network.choose(lan)
        venue = self._venue = venue_for(given, _bridge.current_cell())

        def settle() -> None:
            if lan is not None:
                venue.lan_chosen = None
            if lan is not None or not venue.lan_chosen:
                venue.set_lan(lan or False)
            if tables is not None:
                venue.set_count(tables)
            venue.approve = venue.approve if approve is None else bool(approve)
            if lesson or venue.questions_only:
                venue.questions_only = bool(lesson)
                venue.questions.follow(lesson)
            venue.changed()

        venue.thread.call(settle)

    @property
    def url(self) -> str:
        """The address that phones open. On Binder and JupyterHub it is known once the room has been shown."""
        return self._venue.url

    @property
    def games(self) -> list[Game]:
        """The game at each table."""
        return [table.game for table in self._venue.tables]

    @property
    def players(self) -> dict[str, tuple[int, str] | None]:
        """Everyone who has joined, with their table, counted from 1, and their seat."""
        return {player.name: player.place for player in list(self._venue.players) if player.admitted}

    def ask(self, question: Any, choices: Iterable[object] = ()) -> None:
        """Put a question on every phone. Given a lesson, ask whatever its current step asks. None ends it."""
        venue = self._venue
        venue.thread.call(lambda: venue.questions.ask(question, choices))

    @property
    def answers(self) -> dict[str, int]:
        """How many have picked each choice of the current question."""
        poll = self._venue.questions.current
        return dict(zip(poll.choices, poll.counts, strict=True)) if poll else {}

    def results(self, path: str | Path | None = None, *, names: bool = True, details: bool = False) -> Rows:
        """The class's scores, or with `details` each finished game's own table, headings first.

        With a `path` they are also written as CSV, under a new name if that file exists.
        """
        rows = teacher.class_results(self._venue, names, details)
        if path is not None:
            free_name(Path(path).expanduser()).write_bytes(to_csv(rows))
        return rows

    def close(self) -> None:
        """Send the phones away and retire the address. The games go on without the room."""
        close(self._venue)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __repr__(self) -> str:
        # Not the address: a notebook keeps this text, and may be shared.
        venue = self._venue
        return (
            "<Room, closed>"
            if venue.closed
            else f"<Room, tables: {len(self.games)}, players: {len(self.players)}>"
        )

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = (
            ({}, {}) if self._venue.closed else _bridge.room_board(self._venue)._repr_mimebundle_()
        )
        return {**data, "text/plain": repr(self)}, metadata


def _checked(games: object) -> Game | list[Game]:
    if isinstance(games, Game):
        return games
    listed: list[Any] = list(games) if isinstance(games, Iterable) else [games]
    if not listed or not all(isinstance(game, Game) for game in listed):
        raise ValueError(
            "A room takes a game, a list of games or a lesson. Start a game with rules.start(players)."
        )
    if len(set(listed)) < len(listed):
        raise ValueError(
            "Each table needs a game of its own. For several alike, use cw.Room(game, tables=6)."
        )
    check_count(len(listed))
    return listed


def venue_for(given: Game | Sequence[Game], origin: Origin) -> Venue:
    """The room that has this game, or its autosave, or came from an earlier run of this cell; or a new one.

    One game stands for its whole room. A list says what the tables are.
    """
    games = [given] if isinstance(given, Game) else list(given)
    with _opening:
        venue = next((one for one in _live if any(table.game is games[0] for table in one.tables)), None)
        if venue and isinstance(given, Game):
            _live[venue] = origin if _live[venue][0] in (None, origin[0]) else _live[venue]
            return venue
        record = {} if venue else _record_of(games[0])
        venue = venue or next((one for one in _live if one.code == record.get("code")), None)
        if not (venue or record) and origin[0]:
            earlier = (one for one, (cell, run) in _live.items() if cell == origin[0] and run != origin[1])
            venue = next(earlier, None)
        if found := venue:
            found.thread.call(lambda: found.play_instead(games))
        venue = venue or _open(record, given)
        _live[venue] = origin
        return venue


def _record_of(game: Game) -> records.Record:
    """The file of a room in which some table autosaved where this game does."""
    save = Table(game).save
    kept = records.sweep()
    return next((one for one in kept if save and save in (table["save"] for table in one["tables"])), {})


def _open(record: records.Record, given: Game | Sequence[Game]) -> Venue:
    saved = record.get("tables", [])
    if isinstance(given, Game):
        tables = reopened(saved, given) or [Table(given)]
    else:
        added = [entry for entry in saved[len(given) :] if entry["added"]]
        tables = [*map(Table, given), *reopened(added, given[0])]
    venue = Venue(record, sockets.listen, overview.of, _bridge.keep_awake())
    try:
        venue.thread.call(lambda: venue.open(tables))
    except BaseException:
        venue.thread.stop()
        raise
    return venue


def close(venue: Venue) -> None:
    """Close a room, if it is open."""
    with _opening:
        if _live.pop(venue, None):
            venue.thread.call(venue.close)
            venue.thread.stop()
