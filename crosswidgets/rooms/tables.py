"""A room's tables: a game each, and more of them with the same words and a deal of their own."""

import contextlib
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from ..play import resuming, starting
from ..play.files import free_name
from ..play.game import Game, pacing_of, session_of
from ..play.session import Change
from ..protocol.shown import Snapshot
from ..screens.snapshot import snapshot
from . import limits
from .protocol import is_placeholder


class Table:
    """One game in a room. An `added` table is one that the room dealt itself."""

    def __init__(self, game: Game, added: bool = False) -> None:
        self.game, self.session, self.added = game, session_of(game), added
        self.number = 0
        self.attended = False
        self._public: tuple[int, Snapshot] | None = None
        self._stop_observing: Callable[[], None] = lambda: None

    def open(self, number: int, changed: Callable[["Table", Change], None]) -> None:
        """Follow the game, and give its bots and its clock a human pace."""
        self.number = number
        self._stop_observing()
        self._stop_observing = self.session.observe(partial(changed, self), at_once=True)
        pacing_of(self.game).watch(self)

    def close(self) -> None:
        """Let the game go on without the room."""
        self._stop_observing()
        self.attend(False)
        pacing_of(self.game).watch(self, False)

    def attend(self, attended: bool) -> None:
        """Say whether any of the room's screens shows this table."""
        if attended != self.attended:
            self.attended = attended
            (pacing_of(self.game).arrive if attended else pacing_of(self.game).leave)(self)

    @property
    def kind(self) -> str:
        """Which board draws this table."""
        return self.game.rules.front_end.name

    @property
    def save(self) -> str | None:
        """Where the game autosaves."""
        return str(self.session.autosave) if self.session.autosave else None

    def board(self, seat: str | None) -> Snapshot | None:
        """What a seat, or the public, sees. None if the game's own code fails to draw it."""
        if seat is None and self._public and self._public[0] == self.session.version:
            return self._public[1]
        version = self.session.version
        try:
            shown = snapshot(self.game, seat)
        except Exception:  # The teacher sees why on opening the table.
            return None
        if seat is None and not shown["clock"]:
            shown["log"] = []
            self._public = version, shown
        return shown

    def draw_ahead(self) -> None:
        """Have the public board ready. One with a clock is not kept, since its time would be wrong."""
        if self.game.time_left is None:
            self.board(None)

    def is_open(self, seat: str) -> bool:
        """Whether nobody has played a seat yet, so that its secrets are nobody else's."""
        return seat not in self.session.bots and all(past.seat != seat for past in self.session.now.path())

    def label(self, seat: str, names: Sequence[str]) -> None:
        """Call a seat after those who hold it, unless the teacher gave it a name such as "Red team"."""
        if seat not in self.game.players or not (self.added or is_placeholder(seat)):
            return
        name = " & ".join(names) if len(names) < 3 else f"{names[0]} and {len(names) - 1} more"
        name = (name if len(name) <= 40 else f"{names[0]} and 1 more") or self._placeholder(seat)
        if name != self.game.names[seat]:
            with contextlib.suppress(ValueError):  # Another seat has that label.
                self.game.rename(seat, name)

    def _placeholder(self, seat: str) -> str:
        return f"Player {self.game.players.index(seat) + 1}" if self.added else seat

    def is_like(self, game: Game) -> bool:
        """Whether this table has a game's rules, words and seats."""
        return self.game.rules == game.rules and self.game.players == game.players


def check_count(count: object) -> None:
    """Check a number of tables."""
    if type(count) is not int or not 1 <= count <= limits.TABLES:
        raise ValueError(f"A room has from 1 to {limits.TABLES} tables, not {count!r:.20}.")


def another(like: Game, number: int) -> Table:
    """A table with a game's rules and seats, and a fresh seed. It autosaves if that game does."""
    names = {seat: f"Player {place}" for place, seat in enumerate(like.players, 1)}
    game = starting.dealt_again(like, like.rules, chance="auto", names=names)
    if path := session_of(like).autosave:
        path = free_name(path.with_stem(f"{path.stem}-table-{number}"))
        game = resuming.resume_or_keep(game, path, any_seed=False)
    return Table(game, added=True)


def reopened(saved: Sequence[dict[str, Any]], given: Game) -> list[Table]:
    """The tables in a room's file, of which `given` is one. A table whose save is lost is dealt again."""
    tables = []
    for number, entry in enumerate(saved, 1):
        if entry["save"] and entry["save"] == Table(given).save:
            tables.append(Table(given, entry["added"]))
            continue
        try:
            rules = type(given.rules) if entry["class"] == type(given.rules).__name__ else None
            table = Table(resuming.resume(Path(entry["save"] or ""), rules), entry["added"])
            # The cell may have been given other words since.
            tables.append(table if table.is_like(given) or not table.added else another(given, number))
        except ValueError as error:
            tables.append(another(given, number))
            session_of(given).notify(f"table {number}", f"Table {number} has a new deal. {error}", "error")
    return tables
