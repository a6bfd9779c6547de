"""Who has a game on a screen. Its clock stops when the last of them goes, and a reload is not going."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from . import clock

if TYPE_CHECKING:
    from .game import Game

SAME_MOMENT = 3.0
"""A screen that began to load within this many seconds of the last one's going is that screen, reloading."""
LONGEST_RELOAD = 60.0


class Audience:
    """The boards and the room's table through which somebody sees one game."""

    def __init__(self, game: "Game") -> None:
        self._game = game
        self._screens: set[object] = set()

    def arrive(self, screen: object, began: Iterable[float] | None = None) -> None:
        """A screen shows the game. `began` are the times at which it may have started to load.

        With none it counts as reloading in any case, as a phone does that comes back from its pocket.
        """
        game = self._game
        with game._lock:
            self._screens.add(screen)
            held, now = game._clock.held, clock.now()
            if held is None or now - held > LONGEST_RELOAD:
                return
            if began is None or any(abs(time - held) < SAME_MOMENT for time in (now, *began)):
                with game._changing():
                    game._clock.release()

    def leave(self, screen: object, last_seen: float | None = None) -> None:
        """A screen has gone: now, or unnoticed at the time `last_seen`."""
        game = self._game
        with game._lock:
            self._screens.discard(screen)
            if not self._screens and game.time_left and not game.paused:
                with game._changing():
                    game._clock.hold(clock.now() if last_seen is None else last_seen)
