"""The board widget: one screen of one game."""

import threading
from collections.abc import Collection, Mapping
from functools import partial
from html import escape
from typing import Any

import traitlets

from ..core.rules import Rules
from ..lessons import Lesson
from ..play import scheduler
from ..play.game import Game, session_of
from ..protocol import asked
from ..protocol.shown import BoardState, Problem
from ..screens import teaching
from ..screens.edits import Latest
from ..screens.host import HostScreen
from ..screens.spots import check_spots
from ..screens.still import still
from . import live
from .guest import Guest
from .kernels import in_marimo
from .messenger import Messenger
from .room import Phones

PAINTED = 0.06
"""Seconds by which a browser has drawn a move."""


class Board(Messenger):
    """A live board. `viewer`, `step`, `steps` and `highlight` link to other widgets."""

    viewer = traitlets.Unicode(None, allow_none=True).tag(sync=True)
    """The seat that the board is handed to, or None for the public. The curtain comes first."""
    step = traitlets.Int().tag(sync=True)
    """How many moves in the timeline stands. At `steps` it follows the game."""
    steps = traitlets.Int().tag(sync=True)
    highlight = traitlets.List(traitlets.Unicode()).tag(sync=True)
    """Spots to light up, such as "cell:B3". Each game's rule page lists its spots."""

    def __init__(self, game: Game | Rules, viewer: str | None = None, step: int | None = None) -> None:
        self._screen: HostScreen | None = None
        self._syncing: int | None = None  # The thread that is copying the screen to the traits.
        self._drawn: object = None
        self._last_move: object = None
        self._phones = Phones(self)
        self._guest: Guest | None = None
        if isinstance(game, Game) and viewer is not None:
            session_of(game).seat(viewer)
        super().__init__(f"board-{(game.rules if isinstance(game, Game) else game).front_end.name}")
        if isinstance(game, Game):
            self._show(game)
            self.viewer, self.step = viewer, game.step if step is None else step
        live.follow(self)

    @property
    def game(self) -> Game | None:
        """The game on the board."""
        return self._screen.game if self._screen else None

    def close(self) -> None:
        """Take the board down. The game goes on without it."""
        super().close()
        if guest := getattr(self, "_guest", None):
            guest.close()
        if getattr(self, "_screen", None):
            self._phones.leave()

    @property
    def _rules_shown(self) -> Rules:
        """The rules whose edits this board follows."""
        assert self.game
        return self.game.rules

    @property
    def _games(self) -> list[Game]:
        """The games that follow an edit with this board: its own, and those at its room's other tables."""
        tables = self._phones.venue.tables if self._phones.venue else ()
        return [game for game in (self.game, *(table.game for table in tables)) if game]

    def _follow_edit(self, latest: Latest) -> None:
        """Their class has been edited. The game follows by itself, so only a form has more to do."""

    def _take_over(self, earlier: "Board") -> None:
        """This board replaces one from the last run of its cell. Only a form has anything to take."""

    def _show(self, game: Game) -> None:
        self._screen = HostScreen(game)
        self._follow(game)
        self._phones.follow(game)
        self._sync_traits()

    def _step_away(self) -> None:
        """Something else is about to take the game's place, so its curtain closes and it waits."""
        self._hand_back()
        if self.game and (self.game.time_left is not None or self.game.bots):
            self.game.pause()

    def _teach(self, lesson: Lesson, editing: bool) -> None:
        """Show a lesson in the board's place."""
        if in_marimo():
            raise ValueError(
                "In marimo only a cell can open a lesson. End one with cw.Lesson.from_game(game)."
            )
        if not self._guest:
            self._step_away()
            self._guest = Guest(lesson, self, self._stop_teaching, editing)

    def _stop_teaching(self) -> None:
        guest, self._guest = self._guest, None
        if guest:
            guest.close()
        self._update()

    def _receive(self, sent: object) -> None:
        if not (isinstance(sent, dict) and sent.get("guest")):
            super()._receive(sent)
        elif self._guest and self._guest.model_id == sent["guest"]:
            self._guest._receive(sent)

    def _safe_state(self, window: str | None) -> Mapping[str, Any]:
        if self._guest and window is not None:
            return BoardState(guest=self._guest.model_id)
        return super()._safe_state(window)

    def _changed(self, game: Game) -> None:
        session = session_of(game)
        with session.lock:
            if game.step and not session.steps[-1].by_bot and session.now is not self._last_move:
                self._roll.use()
            self._last_move = session.now
            drawn = self._drawn == (session, session.version)  # A message's answer has shown its change.
        if not drawn:
            self._update()

    @property
    def _lock(self) -> Any:
        return session_of(self._screen.game).lock if self._screen else self._own_lock

    def _state(self, window: str | None) -> BoardState:
        assert self._screen
        if window is None and session_of(self._screen.game).is_private:
            return {}
        board = self._screen.state(window) | {"highlight": self.highlight, "lesson": True}
        # A saved notebook must not hold a room's address.
        return {"board": board, "room": None if window is None else self._phones.state()}

    def _private_windows(self) -> Collection[str]:
        return self._screen.private_windows if self._screen else ()

    def _handle(self, window: str, message: object) -> Any:
        if isinstance(message, asked.LessonBundle):
            return self._guest and self._guest.bundle
        assert self._screen
        if isinstance(message, asked.ToRoom):
            return self._phones.handle(message)
        if isinstance(message, asked.Teach):
            return self._teach(teaching.lesson_of(self._screen.game), editing=True)
        return self._screen.handle(window, message)

    def _hide(self) -> None:
        if self._screen:
            self._screen.hide()

    def _hand_back(self) -> None:
        if self._screen:
            self._screen.look_as(None)

    def _attend(self, began: Collection[float] = ()) -> None:
        super()._attend(began)
        self._phones.attend(self._attended is not None)

    def _problem(self, window: str, message: object, error: Exception) -> Problem:
        return (self._screen.problem if self._screen else super()._problem)(window, message, error)

    def _sync_traits(self) -> None:
        if self._screen:
            with self._screen.caught_up() as session:
                self._drawn = session, session.version
                session.lock.afterwards(self._set_traits)  # Users' own observers follow the traits.

    def _set_traits(self) -> None:
        screen = self._screen
        assert screen
        with screen.caught_up() as session:
            steps, step, viewer = session.step, screen.step, screen.viewer
        self._syncing = threading.get_ident()
        try:
            with self.hold_sync():
                self.steps, self.step, self.viewer = steps, steps if step is None else step, viewer
        finally:
            self._syncing = None

    def send_state(self, key: Any = None) -> None:
        """Send traits to the browser. No board reads those that follow a move, so they let it paint first."""
        if self._syncing != threading.get_ident():
            super().send_state(key)
        elif key:
            scheduler.later(PAINTED, partial(super().send_state, key if isinstance(key, str) else [*key]))

    @traitlets.validate("viewer")
    def _valid_viewer(self, proposal: Any) -> Any:
        viewer = proposal["value"] or None
        return session_of(self.game).seat(viewer) if self.game and viewer else None

    @traitlets.validate("step")
    def _valid_step(self, proposal: Any) -> Any:
        return min(max(0, proposal["value"]), self.game.step if self.game else 0)

    @traitlets.validate("highlight")
    def _valid_highlight(self, proposal: Any) -> Any:
        if self.game:
            session = session_of(self.game)
            check_spots(session.engine, reversed(session.now.path()), proposal["value"])
        return proposal["value"]

    @traitlets.observe("viewer", "step", "highlight")
    def _trait_changed(self, change: Any) -> None:
        if self._screen and self._syncing != threading.get_ident():
            with self._screen.caught_up():
                if change["name"] == "viewer":
                    self._screen.look_as(change["new"])
                elif change["name"] == "step":
                    self._screen.scrub(change["new"])
                self._update()

    def _still(self) -> str:
        if self.game and session_of(self.game).is_private:
            return f"<p>A class's game of {escape(self.game.rules.title)}. Run this cell to see it.</p>"
        return still(self.game) if self.game else ""

    def __repr__(self) -> str:
        return f"<Board of {self.game!r}>"
