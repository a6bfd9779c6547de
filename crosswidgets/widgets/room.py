"""A board's Phones button, and the room's panel behind it. Rooms are imported only once it is pressed."""

import contextlib
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import ipywidgets
from IPython.core.getipython import get_ipython

from .. import _bridge
from ..lessons import Lesson
from ..play.game import Game
from ..play.scheduler import has_threads
from ..protocol import asked
from ..protocol.shown import RoomState
from ..rooms import require_threads

if TYPE_CHECKING:
    from ..rooms.venue import Venue
    from .messenger import Messenger

_boards: dict[tuple["Venue", str | None], "Messenger"] = {}
"""The board that shows a room under a cell."""


class Phones:
    """The link of one board, of a game or a lesson, to a room.

    The room's thread takes games' and lessons' locks, so a board must never wait for it with its own held.
    """

    def __init__(self, board: "Messenger", lesson: Lesson | None = None) -> None:
        self.board, self._lesson = board, lesson
        self.venue: Venue | None = None
        self.showing = False
        """Whether the panel stands in place of the board."""
        self._origin = _bridge.current_cell()
        self._sent: object = None

    def state(self) -> RoomState | None:
        """What the board shows of its room."""
        room = self.venue.overview if self.venue else None
        if not (room and self.venue):
            return None
        games = [table.game for table in self.venue.tables]
        return {
            "showing": self.showing,
            "table": games.index(self.board.game) + 1 if games[1:] and self.board.game in games else None,
            "waiting": len(room["requests"]) + sum(player["held"] for player in room["players"]),
            "panel": room if self.showing else room | {"tables": []} if self._lesson else None,
        }

    def handle(self, message: asked.ToRoom) -> Any:
        """Act on a message, and return the reply. The caller holds no lock."""
        require_threads()
        from ..rooms import opening, teacher

        venue, given = self.venue, self._lesson or self.board.game
        if message == asked.Room("show") and given:
            self.show(venue if venue and not venue.closed else opening.venue_for(given, self._origin))
            return None
        if venue is None or venue.closed:
            raise ValueError("The room is closed. Press Phones to open a new one.")
        match message:
            case asked.Room("close"):
                opening.close(venue)
            case asked.Room("hide"):
                self.showing = False
            case asked.RoomOpen(number):
                if not 1 <= number <= len(venue.tables):
                    raise ValueError("That table has gone.")
                self.board._show(venue.tables[number - 1].game)
                self.showing = False
            case _:
                return venue.thread.call(lambda: teacher.act(venue, message))
        return None

    def reopen(self, game: Game) -> bool:
        """Show the room that a resumed game was in, if it was at one of its tables."""
        if not has_threads():
            return False
        from ..rooms import opening

        if venue := opening.reopen(game, self._origin):
            self.show(venue)
        return venue is not None

    def show(self, venue: "Venue") -> None:
        """Put a room's panel on the board."""
        with self.board._lock:
            self.board._hand_back()
        self.join(venue)
        self.showing = True
        venue.thread.call(venue.tell_observers)

    def join(self, venue: "Venue | None") -> None:
        """Follow a room, without waiting for it."""
        if venue is not self.venue:
            self.leave()
            self.venue = venue
            if venue:
                venue.observers.append(self._room_changed)
                venue.thread.soon(venue.tell_observers)

    def follow(self, game: Game) -> None:
        """The board has a new game, as after going back to the form. The room's phones go with it."""
        venue = self.venue
        if venue and all(table.game is not game for table in venue.tables):
            venue.thread.soon(lambda: None if venue.closed else venue.play_instead([game]))

    def attend(self, present: bool) -> None:
        """Tell the room whether this board is open in a browser."""
        if venue := self.venue:
            venue.thread.soon(lambda: venue.host(self, present))

    def leave(self) -> None:
        """Stop following the room, which stays open."""
        self.attend(False)
        if self.venue:
            with contextlib.suppress(ValueError):
                self.venue.observers.remove(self._room_changed)
        self.venue, self.showing = None, False

    def _room_changed(self) -> None:
        if (state := self.state()) != self._sent:
            self._sent = state
            self.board._update()


def room_board(venue: "Venue") -> "Messenger":
    """The board for a cell that ends in a room. It takes down the one from that cell's last run."""
    key = venue, _bridge.current_cell()[0]
    for old in [other for other in _boards if other[0].closed or (other == key and key[1])]:
        board = _boards.pop(old)
        if old == key:
            board.close()
    if lesson := venue.questions.lesson if venue.questions_only else None:
        venue.thread.call(venue.tell_observers)
        _boards[key] = _bridge.lesson_board(lesson)
    else:
        _boards[key] = shown = _bridge.board(venue.tables[0].game)
        shown._phones.show(venue)
    return _boards[key]


def keep_awake() -> Callable[[], None]:
    """A function that Jupyter counts as the kernel's activity, even with no board open."""
    if not hasattr(get_ipython(), "kernel"):
        return lambda: None
    beats = ipywidgets.IntText()
    return lambda: setattr(beats, "value", beats.value + 1)
