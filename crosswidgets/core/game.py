"""`Game`: the one thing that changes. It holds the history, the clock, the observers and a lock."""

import contextlib
import logging
import secrets
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from .. import _bridge
from .audience import Audience
from .autoplay import Autoplay
from .bots import Bot, bots_by_seat, copied, find_bot
from .clock import Clock
from .engine import Engine, Moment
from .moves import CHANCE, HOST, IllegalMove, Move, Outcome, Prompt, Seats, listed, spoken
from .players import seat_name
from .rules import Rules
from .shapes import nearest
from .views import View

if TYPE_CHECKING:
    from .autosave import Autosave

EXTRA_TIME = 30.0


class Step(NamedTuple):
    """A move that someone made. `moment` comes after any automatic chance that it caused."""

    moment: Moment
    time_left: float | None = None
    """What the clock showed when the move was made."""
    why: str = ""
    by_bot: bool = False
    together: bool = False
    """It was entered in one action with the move before, as in a show of hands, and is undone with it."""


class Notice(NamedTuple):
    """Something that the host should know. `kind` is "info", "error", or names an offer such as "resumed"."""

    text: str
    kind: str = "info"
    detail: str = ""
    """What may hold a secret. It is shown with everything else that is secret, and to `seat`."""
    seat: str | None = None


class Game:
    """A game in play. Start one with `rules.start(players)`, or open one with `cw.load(path)`."""

    def __init__(
        self,
        engine: Engine,
        steps: Sequence[Step],
        chance: str = "auto",
        position: Mapping[str, Any] | None = None,
    ) -> None:
        self._engine = engine
        self._steps = list(steps)  # The first is the start, so a step's number is its index.
        self._undone: list[Step] = []
        self._time_before_undo: float | None = None
        self._chance = chance
        self._position = position
        self._names = {seat: seat for seat in engine.players}
        self._bots: dict[str, str | Bot] = {}
        self._lock = threading.RLock()
        self._observers: list[Callable[[Game], object]] = []
        self._notices: dict[str, Notice] = {}
        self._autosave: Autosave | None = None
        self._written: dict[Path, int] = {}  # A hash of what this game last saved at each path.
        self._autoplay = Autoplay(self)
        self._audience = Audience(self)
        self._earlier: Game | None = None  # The game that this one has replaced.
        self._clock = Clock()
        self._epoch = secrets.token_hex(6)  # Changes whenever the past does, so no prompt id repeats.
        self._wind_clock()

    # Looking.

    @property
    def rules(self) -> Rules:
        """The rules that it is played by."""
        return self._engine.rules

    @property
    def players(self) -> Seats:
        """The seats' ids, in order. They never change."""
        return Seats(self._engine.players)

    @property
    def names(self) -> dict[str, str]:
        """The label that each seat is shown with."""
        return dict(self._names)

    @property
    def bots(self) -> dict[str, str | Bot]:
        """The seats that bots hold."""
        return dict(self._bots)

    @property
    def faults(self) -> dict[str, str]:
        """Why each bot that has stopped did so, by seat. The reasons may give away secrets."""
        return dict(self._autoplay.failed)

    @property
    def seed(self) -> int | str:
        """The seed. It gives away every shuffle and roll."""
        return self._engine.seed

    @property
    def state(self) -> Any:
        """The whole state, secrets included."""
        return self._now.state

    @property
    def step(self) -> int:
        """How many moves have been made, not counting automatic chance."""
        return len(self._steps) - 1

    @property
    def waiting(self) -> Seats:
        """The seats that the game is waiting for."""
        return Seats(self._current().waiting)

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return self._current().outcome

    @property
    def time_left(self) -> float | None:
        """The seconds on the clock, or None when there is none."""
        return self._clock.left

    @property
    def paused(self) -> bool:
        """Whether the clock and the bots are stopped."""
        return self._clock.paused

    def view(self, seat: str | None = None) -> View:
        """What a seat knows. With no seat, what everyone knows."""
        return self._engine.view(self._current(), None if seat in (None, HOST, CHANCE) else self._seat(seat))

    def prompts(self, seat: str) -> list[Prompt]:
        """What a seat may do now."""
        seat = seat if seat in (HOST, CHANCE) else self._seat(seat)
        return copied(self._engine.prompts(self._current(), seat))

    def suggest(self, seat: str) -> Move:
        """The move that the smart bot, or failing that the random one, would make. It is not played."""
        if self._seat(seat) not in self.waiting:
            raise ValueError(
                f"{seat} has no move to make. The game waits for {listed(map(spoken, self.waiting))}."
            )
        return self._autoplay.think(self._now, seat, self._best_bot())[1]

    # Playing.

    def play(self, seat: str, name: str, /, *, overrule: bool = False, **args: Any) -> None:
        """Make a move, or raise IllegalMove and change nothing. `overrule` sets the referee aside."""
        self._check_time()
        with self._lock:
            self._commit([self._engine.step(self._now, seat, name, args, bool(overrule))])
        self._autoplay.carry_on()

    def end(self) -> None:
        """End the game early."""
        self.play(HOST, "end")

    def undo(self) -> None:
        """Take back the last thing that a person did, and any bots' moves since. It pauses the game."""
        with self._lock:
            if not self.step:
                raise ValueError("There is no move to undo.")
            people = (
                n for n in range(self.step, 0, -1) if not (self._steps[n].by_bot or self._steps[n].together)
            )
            self._rewind(next(people, self.step) - 1)

    def redo(self) -> None:
        """Make the move that was undone again, with the bots' moves that followed it."""
        with self._changing():
            if not self._undone:
                raise ValueError("There is no move to redo.")
            self._steps.append(first := self._undone.pop())
            while (
                not first.by_bot and self._undone and (self._undone[-1].by_bot or self._undone[-1].together)
            ):
                self._steps.append(self._undone.pop())
            self._new_epoch(self._undone[-1].time_left if self._undone else self._time_before_undo)

    def pause(self) -> None:
        """Stop the clock and the bots, until `resume()` or a person's next move."""
        with self._changing():
            self._clock.pause(True)

    def resume(self) -> None:
        """Let the clock and the bots run on."""
        with self._changing():
            self._clock.pause(False)
            for seat in self._autoplay.failed:
                self._notices.pop(f"bot {seat}", None)
            self._autoplay.failed.clear()

    def rename(self, seat: str, name: str) -> None:
        """Change the label that a seat is shown with. Moves still use its id."""
        name = seat_name(name)
        with self._changing():
            others = (label.casefold() for other, label in self._names.items() if other != self._seat(seat))
            if name.casefold() in others:
                raise ValueError(f"Someone is already called {name}. Choose another name.")
            self._names[self._seat(seat)] = name

    def set_bot(self, seat: str, bot: str | Bot | None = "smart") -> None:
        """Hand a seat to a bot, or with None back to a person."""
        with self._changing():
            self._seat_bots({self._seat(seat): bot})
            if bot is None:
                self._bots.pop(seat, None)
            self._autoplay.failed.pop(seat, None)
            self._notices.pop(f"bot {seat}", None)

    @property
    def chance(self) -> str:
        """Whether chance moves by itself ("auto") or is entered ("manual"). It can change midway."""
        return self._chance

    @chance.setter
    def chance(self, mode: str) -> None:
        with self._changing():
            if chance_mode(mode) == "auto" and CHANCE in self._now.waiting:
                self._steps[-1] = self._steps[-1]._replace(moment=self._engine.settle(self._now))
                self._undone.clear()
                self._wind_clock()
            self._chance = mode

    def observe(self, observer: Callable[["Game"], object]) -> Callable[[], None]:
        """Call `observer(game)` after every change. Returns a function that stops it."""
        self._observers.append(observer)

        def stop() -> None:
            with self._lock, contextlib.suppress(ValueError):
                self._observers.remove(observer)

        return stop

    # Making other games of it.

    def fork(self, step: int | None = None) -> "Game":
        """An independent game from after `step` moves; by default, from now. It has no autosave or room."""
        with self._lock:
            step = self.step if step is None else step
            if type(step) is not int or not 0 <= step <= self.step:
                raise ValueError(f"Fork at a step from 0 to {self.step}, not {step!r}.")
            other = Game(self._engine, self._steps[: step + 1], self._chance, self._position)
            other._names, other._bots = self.names, self.bots
            other._new_epoch(self._steps[step + 1].time_left if step < self.step else self.time_left)
            return other

    def replay(self, rules: Rules) -> "Game":
        """The same moves under other rules. The first that is now refused raises an IllegalMove,
        whose `.step` is its number and whose `.game` stands just before it."""
        from .replaying import replay

        return replay(self, rules)

    def save(self, path: str | Path) -> None:
        """Write the game to one JSON file, which gives away every secret."""
        from .autosave import save

        save(self, Path(path))

    def to_python(self) -> str:
        """The game so far as a cell that plays it again. It gives away every secret."""
        from .script import to_python

        return to_python(self)

    def to_html(self, path: str | Path | None = None) -> str:
        """A finished game as one web page that steps through it offline."""
        return _bridge.replay_page(self, path)

    def board(self, viewer: str | None = None, step: int | None = None) -> Any:
        """A new board widget. A seat's secrets show only after that seat lifts the curtain."""
        return _bridge.board(self, viewer, step)

    def __repr__(self) -> str:
        awaited = listed(self._names.get(seat) or spoken(seat) for seat in self._now.waiting)
        status = f"over ({self._now.outcome.reason})" if self._now.outcome else f"waiting for {awaited}"
        return f"<{self.rules.title}, step {self.step}, {status}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return _bridge.display(self)

    # For the rest of the package.

    @property
    def _now(self) -> Moment:
        return self._steps[-1].moment

    def _current(self) -> Moment:
        self._check_time()
        return self._now

    def _seat(self, seat: object) -> str:
        if not isinstance(seat, str) or seat not in self._names:
            raise ValueError(f"There is no seat {seat!r}. {nearest(seat, self._names)}")
        return seat

    def _best_bot(self) -> str:
        return "smart" if "smart" in self.rules.bots() else "random"

    def _seat_bots(self, bots: object) -> None:
        seated = bots_by_seat(self.players, bots)
        for bot in seated.values():
            find_bot(self.rules.bots(), bot)
        self._bots |= seated

    def _commit(self, moments: Sequence[Moment], why: str = "", by_bot: bool = False) -> None:
        """Add moves that the engine has accepted, one after the other. The caller holds the lock."""
        *earlier, last = moments
        settled = self._engine.settle(last) if self._chance == "auto" else last
        left = self.time_left
        timer = None if settled.outcome else self.rules.clock(settled.state)
        # A clock that outlives its own time-up starts afresh, or it would call time for ever.
        called_time = timer is not None and (last.seat, last.name) == (HOST, timer.expires)
        self._clock.follow(timer, timer.seconds if timer and called_time else None)
        for place, moment in enumerate((*earlier, settled)):
            self._steps.append(Step(moment, left, str(why)[:500], by_bot, together=place > 0))
        self._undone.clear()
        self._notices.pop("resumed", None)
        if not by_bot:
            self._notices.pop("replaced", None)
        # The host's tools leave a pause alone; a move that the game was waiting for ends it.
        awaited = last.before is not None and HOST in last.before.waiting
        if self.paused and (last.seat != HOST or awaited or settled.outcome):
            self._clock.pause(False)
        self._publish()

    def _rewind(self, step: int) -> None:
        """Go back to just after `step` moves, keeping the later ones for redo."""
        with self._changing():
            if not self._undone:
                self._time_before_undo = self.time_left
            while self.step > step:
                self._undone.append(self._steps.pop())
            self._new_epoch(self._undone[-1].time_left if self._undone else self.time_left)
            # Undoing a time-up must not leave a clock that is already out.
            if self._clock.timer and self._clock.timer.expires and self.time_left == 0:
                self._wind_clock(EXTRA_TIME)

    def _become(self, other: "Game") -> None:
        """Take over another game's rules and moves, keeping this one's boards, room and autosave."""
        with self._changing():
            self._engine, self._steps, self._undone = other._engine, list(other._steps), []
            self._chance, self._position, self._bots = other._chance, other._position, other.bots
            self._names = other.names
            self._notices = dict(other._notices)
            self._autoplay.failed.clear()
            self._new_epoch(other.time_left)
            self._clock.pause(other.paused)

    def _new_epoch(self, left: float | None) -> None:
        self._epoch = secrets.token_hex(6)
        if CHANCE in self._now.waiting:
            self._chance = "manual"  # As it was at the time: automatic chance is never waited for.
        self._wind_clock(left)
        self._clock.pause(bool(self._bots or self._clock.timer) and not self._now.outcome)

    def _wind_clock(self, left: float | None = None) -> None:
        timer = None if self._now.outcome else self.rules.clock(self._now.state)
        self._clock.follow(timer, min(left, timer.seconds) if timer and left is not None else None)

    def _check_time(self) -> None:
        """Have the host call time if the clock has run out."""
        timer = self._clock.timer
        if timer and timer.expires and self._clock.left == 0 and not self.paused:
            with contextlib.suppress(IllegalMove):
                with self._lock:
                    if self._clock.timer is timer and self._clock.left == 0:
                        self._commit([self._engine.step(self._now, HOST, timer.expires, {})])
                self._autoplay.carry_on()

    def _notify(
        self, key: str, text: str | None, kind: str = "info", detail: str = "", seat: str | None = None
    ) -> None:
        """Show a notice on every board of this game, or with None take it down."""
        with self._lock:
            if text is None:
                self._notices.pop(key, None)
            else:
                self._notices[key] = Notice(text, kind, detail, seat)
            self._tell_observers()

    @contextlib.contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock:
            yield
            self._publish()
        self._autoplay.carry_on()

    def _publish(self) -> None:
        self._tell_observers()
        if self._autosave:
            self._autosave.write()

    def _tell_observers(self) -> None:
        for observer in list(self._observers):
            try:
                observer(self)
            except Exception:  # The move is made, whatever becomes of a board.
                logging.getLogger("crosswidgets").exception("An observer of the game failed")


def chance_mode(mode: object) -> str:
    """Check a `chance=` argument."""
    if mode not in ("auto", "manual"):
        raise ValueError(f'chance must be "auto" or "manual", not {mode!r}.')
    return str(mode)
