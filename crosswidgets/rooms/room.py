"""`Room`: let phones join a game."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

from .. import _bridge
from ..classbook.store import Store
from ..lessons import Lesson
from ..lessons.script import versions_of
from ..play.files import Brief, free_name, place_of, write_file
from ..play.game import Game
from ..play.results import Rows
from ..protocol import asked
from ..words.export import to_csv
from . import network, opening, recording, teacher
from .tables import check_count
from .venue import Venue


class _Written(Brief, Rows):
    """Results that have gone to a file."""


class Room:
    """Phones join a game, a list of games or a lesson. In a cell it shows the QR code and the tools.

    `tables` adds tables with the first game's rules and words, each with a deal of its own.
    `lan=True` also listens on the local network, for a laptop. With `approve=True`, names and typed words
    wait for the teacher. So do a seat's secrets, unless `check_seats=False`.
    A setting that is left out stays as it was.
    """

    def __init__(
        self,
        games: Any,
        *,
        tables: int | None = None,
        lan: bool | str | None = None,
        approve: bool | None = None,
        check_seats: bool | None = None,
    ) -> None:
        given = games if isinstance(games, Lesson) else _checked(games)
        if tables is not None:
            check_count(tables)
        if lan:
            network.choose(lan)
        venue = self._venue = opening.venue_for(given, _bridge.current_cell())

        def settle() -> None:
            if lan is not None:
                venue.lan_chosen = None
            if lan is not None or not venue.lan_chosen:
                venue.set_lan(lan or False)
            if tables is not None and not venue.questions_only:
                venue.set_count(tables, insist=False)
            venue.approve = venue.approve if approve is None else bool(approve)
            venue.check_seats = venue.check_seats if check_seats is None else bool(check_seats)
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
        return {player.name: player.place for player in list(self._venue.players.values()) if player.admitted}

    def ask(self, question: Any, choices: Iterable[object] = ()) -> None:
        """Put a question on every phone. Given a lesson, ask whatever its current step asks. None ends it."""
        venue = self._venue
        if isinstance(question, Lesson):
            versions_of(question)
            venue.thread.call(lambda: opening.follow(venue, question))
        elif question is None:
            venue.thread.call(venue.questions.end)
        else:
            venue.thread.call(lambda: venue.questions.ask(question, choices))

    def confirm_seats(self) -> None:
        """Say that you have seen who sits where, so that each phone is shown its seat's secrets."""
        places = {player.id: player.place for player in list(self._venue.players.values()) if player.place}
        self._venue.thread.call(lambda: teacher.act(self._venue, asked.RoomSeen(dict(places))))

    @property
    def answers(self) -> dict[str, int]:
        """How many have picked each choice of the current question."""
        poll = self._venue.questions.current
        return dict(zip(poll.choices, poll.counts, strict=True)) if poll else {}

    def results(
        self,
        path: str | Path | None = None,
        *,
        names: bool = True,
        details: bool = False,
        questions: bool = False,
    ) -> Rows:
        """The scores, each finished game's `details`, or the answers to the `questions`; headings first.

        With a `path` they are also written as CSV, under a new name if that file exists.
        """
        rows = self._venue.call(lambda: recording.rows(self._venue, names, details, questions))
        if path is None:
            return rows
        written, place = _Written(rows), free_name(place_of(path))
        write_file(place, to_csv(rows))
        written.summary = f"The results are in {place.name}."
        return written

    def close(self) -> None:
        """Send the phones away and retire the address. The games go on without the room."""
        opening.close(self._venue)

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


def record_in(room: object, store: Store) -> bool:
    """Have a class's book record a room, if this is one."""
    venue = room._venue if isinstance(room, Room) else room  # noqa: SLF001
    if isinstance(venue, Venue):
        venue.call(lambda: recording.record_in(venue, store))
    return isinstance(venue, Venue)
