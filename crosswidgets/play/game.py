"""`Game`: what a user can ask of a game in play, and do to it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from .. import _bridge
from ..core.blame import without_our_frames
from ..core.bots import Bot
from ..core.moves import CHANCE, HOST, Move, Outcome, Prompt, Seats, listed, spoken
from ..core.naming import named
from ..core.offers import own_prompts
from ..core.players import name_key, seat_name
from ..core.rules import Rules
from ..core.views import View
from . import autosave, replaying, script
from .pacing import Pacing
from .register import placeholder
from .session import Session


class Game:
    """A game in play. Start one with `rules.start(players)`, or open one with `cw.load(path)`."""

    def __init__(self, session: Session) -> None:
        self._session, self._pacing = session, Pacing(session)

    # Looking.

    @property
    def rules(self) -> Rules:
        """The rules that it is played by."""
        return self._session.engine.rules

    @property
    def players(self) -> Seats:
        """The seats' ids, in order. They never change."""
        return Seats(self._session.engine.players)

    @property
    def names(self) -> dict[str, str]:
        """The label that each seat is shown with."""
        return dict(self._session.names)

    @property
    def bots(self) -> dict[str, str | Bot]:
        """The seats that bots hold."""
        return dict(self._session.bots)

    @property
    def faults(self) -> dict[str, str]:
        """Why each bot that has stopped did so, by seat. The reasons may give away secrets."""
        return dict(self._session.faults)

    @property
    def seed(self) -> int | str:
        """The seed. It gives away every shuffle and roll."""
        return self._session.engine.seed

    @property
    def state(self) -> Any:
        """The whole state, secrets included."""
        return self._session.now.state

    @property
    def step(self) -> int:
        """How many moves have been made, not counting automatic chance."""
        return self._session.step

    @property
    def waiting(self) -> Seats:
        """The seats that the game is waiting for."""
        return Seats(self._session.current().waiting)

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return self._session.current().outcome

    @property
    def time_left(self) -> float | None:
        """The seconds on the clock, or None when there is none."""
        return self._session.clock.left

    @property
    def paused(self) -> bool:
        """Whether the clock and the bots are stopped."""
        return self._session.clock.paused

    @without_our_frames
    def view(self, seat: str | None = None) -> View:
        """What a seat knows. With no seat, what everyone knows."""
        viewer = None if seat in (None, HOST, CHANCE) else self._session.seat(seat)
        return self._session.engine.own_view(self._session.current(), viewer)

    @without_our_frames
    def prompts(self, seat: str) -> list[Prompt]:
        """What a seat may do now."""
        seat = seat if seat in (HOST, CHANCE) else self._session.seat(seat)
        return own_prompts(self._session.engine.prompts(self._session.current(), seat))

    @without_our_frames
    def suggest(self, seat: str) -> Move:
        """The move that the smart bot would make. It is not played."""
        if self._session.seat(seat) not in self.waiting:
            raise ValueError(
                f"{seat} has no move to make. The game waits for {listed(map(spoken, self.waiting))}."
            )
        move = self._pacing.think(self._session.now, seat, "smart")[1]
        return Move(move.name, move.args, named(move.why, self.names))

    # Playing.

    @without_our_frames
    def play(self, seat: str, name: str, /, *, overrule: bool = False, **args: Any) -> None:
        """Make a move, or raise IllegalMove and change nothing. `overrule` sets the referee aside."""
        self._session.check_time()
        self._session.play((seat, name, args), overrule=bool(overrule))

    def end(self) -> None:
        """End the game early."""
        self.play(HOST, "end")

    def undo(self) -> None:
        """Take back the last thing that a person did, and any bots' moves since. It pauses the game."""
        self._session.undo()

    def redo(self) -> None:
        """Make the move that was undone again, with the bots' moves that followed it."""
        self._session.redo()

    def pause(self) -> None:
        """Stop the clock and the bots, until `resume()` or a person's next move."""
        with self._session.changing():
            self._session.clock.pause(True)

    def resume(self) -> None:
        """Let the clock and the bots run on."""
        with self._session.changing():
            self._session.clock.pause(False)
            self._session.forgive(*self.faults)

    def rename(self, seat: str, name: str) -> None:
        """Change the label that a seat is shown with. Moves still use its id."""
        name = seat_name(name)
        with self._session.changing():
            others = (
                name_key(label)
                for other, label in self._session.names.items()
                if other != self._session.seat(seat)
            )
            if name_key(name) in others:
                raise ValueError(f"Someone is already called {name}. Choose another name.")
            self._session.relabel(self._session.seat(seat), name)

    def set_bot(self, seat: str, bot: str | Bot | None = "smart") -> None:
        """Hand a seat to a bot, or with None back to a person."""
        with self._session.changing():
            self._session.seat_bots({self._session.seat(seat): bot})
            if bot is None:
                self._session.bots.pop(seat, None)
            self._session.forgive(seat)

    @property
    def chance(self) -> str:
        """Whether chance moves by itself ("auto") or is entered ("manual"). It can change midway."""
        return self._session.chance

    @chance.setter
    def chance(self, mode: str) -> None:
        self._session.set_chance(mode)

    def observe(self, observer: Callable[["Game"], object]) -> Callable[[], None]:
        """Call `observer(game)` after every change. Returns a function that stops it."""
        return self._session.observe(lambda: observer(self))

    # Making other games of it.

    def fork(self, step: int | None = None) -> "Game":
        """An independent game from after `step` moves; by default, from now. It has no autosave or room."""
        return Game(self._session.fork(step))

    def replay(self, rules: Rules) -> "Game":
        """The same moves under other rules. The first that is now refused raises an IllegalMove,
        whose `.step` is its number and whose `.game` stands just before it."""
        session, refusal = replaying.replay(self._session, rules)
        if refusal:
            refusal.game = Game(session)
            raise refusal
        return Game(session)

    def save(self, path: str | Path) -> None:
        """Write the game to one JSON file, which gives away every secret."""
        autosave.save(self._session, Path(path))

    def to_python(self) -> str:
        """The game so far as a cell that plays it again. It gives away every secret."""
        return script.to_python(self._session)

    def to_html(self, path: str | Path | None = None) -> str:
        """A finished game as one web page that steps through it offline."""
        return _bridge.replay_page(self, path)

    def board(self, viewer: str | None = None, step: int | None = None) -> Any:
        """A new board widget. A seat's secrets show only after that seat lifts the curtain."""
        return _bridge.board(self, viewer, step)

    def __repr__(self) -> str:
        names = self._session.names
        if self._session.is_private:
            names = {seat: placeholder(names, seat) for seat in names}
        awaited = listed(names.get(seat) or spoken(seat) for seat in self._session.now.waiting)
        status = (
            f"over ({self._session.now.outcome.reason})"
            if self._session.now.outcome
            else f"waiting for {awaited}"
        )
        return f"<{self.rules.title}, step {self.step}, {status}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return _bridge.display(self)


def session_of(game: Game) -> Session:
    """A game's history and its changes, for screens, rooms and widgets."""
    return game._session


def pacing_of(game: Game) -> Pacing:
    """What runs a game's bots and its clock, for whatever shows it."""
    return game._pacing
