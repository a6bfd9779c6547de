"""`Session`: the one thing that changes. It is what screens, rooms and widgets have of a game."""

import contextlib
import secrets
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..core.bots import Bot, bots_by_seat, find_bot
from ..core.engine import Engine, Moment
from ..core.moves import CHANCE, HOST, Args, IllegalMove
from ..core.players import same_name
from ..core.rules import Rules, bots_of
from ..core.shapes import nearest
from .clock import Clock
from .lock import Lock
from .register import BOT, Credit, Posting, Register, Seating, is_placeholder, new_id, rename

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
    credit: Credit = Credit()


class Notice(NamedTuple):
    """Something that the host should know. `kind` is "info", "error", or names an offer such as "resumed"."""

    text: str
    kind: str = "info"
    detail: str = ""
    """What may hold a secret. It is shown with everything else that is secret, and to `seat`."""
    seat: str | None = None


class Session:
    """A game's history, names, clock and notices. Other packages read them, and change them by its methods.

    Hold `lock` to see one state throughout, or to make several changes as one. Observers are told once it
    is free. Unless `paused` says otherwise, a session with a clock or bots begins paused.
    """

    def __init__(
        self,
        engine: Engine,
        steps: list[Step],
        chance: str = "auto",
        position: Mapping[str, Any] | None = None,
        names: Mapping[str, str] | None = None,
        bots: Mapping[str, str | Bot] | None = None,
        *,
        left: float | None = None,
        paused: bool | None = None,
        epoch: str = "",
        register: Register | None = None,
    ) -> None:
        self.engine, self.chance, self.position = engine, chance, position
        self.steps = steps  # Not a copy. The first is the start, so a step's number is its index.
        self.undone: list[Step] = []
        self.names = {seat: names[seat] if names else seat for seat in engine.players}
        self.bots = dict(bots or {})
        self.register, self.posting = register or Register(), Posting()
        self.from_private = False
        """Whether it is a copy or a save of a game that `is_private`."""
        self.faults: dict[str, str] = {}  # Why bots have stopped. Their seats wait for a person.
        self.notices: dict[str, Notice] = {}
        self.earlier: Session | None = None  # The game that this one has replaced.
        self.autosave: Path | None = None
        self.written: dict[Path, int] = {}  # A hash of what this game last saved at each path.
        self.version = 0  # Counts the changes, so that nothing is drawn twice.
        self.keepers: list[Callable[[], object]] = []  # Called after the observers: the book, then the save.
        self.chores: list[Callable[[], object]] = []  # Done last: pacing.
        self.lock, self.clock = Lock(), Clock()
        self._observers: list[Callable[[], object]] = []
        self._time_before_undo: float | None = None
        self._new_epoch(left, paused, epoch)

    # Reading.

    @property
    def now(self) -> Moment:
        """Where the game stands."""
        return self.steps[-1].moment

    @property
    def step(self) -> int:
        """The number of the last step."""
        return len(self.steps) - 1

    @property
    def at(self) -> str:
        """Names this point of this history, for a message that is meant for no other."""
        return f"{self.epoch}.{self.step}"

    @property
    def played_by_people(self) -> bool:
        """Whether anybody but a bot has moved, so that there is something to lose."""
        return any(not step.by_bot for step in self.steps[1:])

    @property
    def is_private(self) -> bool:
        """Whether its names are those of a class or of a room's phones, which no saved notebook may hold."""
        return bool(self.posting.group or self.posting.room or self.from_private)

    def current(self) -> Moment:
        """Where the game stands once time has been called, if it is up."""
        self.check_time()
        return self.now

    def moments(self, step: int) -> list[Moment]:
        """The move of one step, and then the automatic chance that it caused."""
        return self.steps[step].moment.path(since=self.steps[step - 1].moment if step else None)

    def seat(self, seat: object) -> str:
        """Check that a player has this id."""
        if not isinstance(seat, str) or seat not in self.names:
            raise ValueError(f"There is no seat {seat!r}. {nearest(seat, self.names)}")
        return seat

    def bots_under(self, rules: Rules) -> dict[str, str | Bot]:
        """The seated bots that other rules can have too: users' own, and those whose names they know."""
        return {seat: bot for seat, bot in self.bots.items() if callable(bot) or bot in bots_of(rules)}

    def fork(self, step: int | None = None, **changed: Any) -> "Session":
        """An independent copy from after `step` moves. `changed` gives other arguments of `Session`."""
        with self.lock:
            step = self.step if step is None else step
            if type(step) is not int or not 0 <= step <= self.step:
                raise ValueError(f"Fork at a step from 0 to {self.step}, not {step!r}.")
            left = self.steps[step + 1].time_left if step < self.step else self.clock.left
            settings: dict[str, Any] = {
                "names": self.names,
                "bots": self.bots,
                "left": left,
                "register": self.register.copy(),
            }
            settings |= changed
            fork = Session(self.engine, self.steps[: step + 1], self.chance, self.position, **settings)
            fork.from_private = self.is_private
            return fork

    # People.

    def seating(self, movers: Sequence[str] = ()) -> Seating:
        """Who holds each seat. A seat's name stands for a person, but in a room only once the seat moves."""
        seats = movers if self.posting.room else self.names
        self.register.enrol({seat: self.names[seat] for seat in seats if seat not in self.bots})
        return self.register.seating(self.bots)

    def relabel(self, seat: str, label: str) -> None:
        """Mend the name of whoever a seat is called after. A name on the class's list is no slip, though:
        to type over it, or to take a name away, hands the seat on and leaves its past moves as they were."""
        register, old = self.register, self.names[seat]
        self.names[seat] = label
        if [register.people[who] for who in register.seated.get(seat, ())] != [old]:
            return
        if is_placeholder(label) or any(same_name(old, name) for name in self.posting.roster):
            del register.seated[seat]
        else:
            register.people[register.seated[seat][0]] = label

    def rename_people(self, names: Mapping[str, str]) -> None:
        """Mend some people's names, by their ids, in all that they have done here. An empty name erases."""
        with self.lock:
            if self.earlier:
                self.earlier.rename_people(names)
            if rename(self.register.people, self.names, names):
                self.touch()

    # Moving.

    def play(
        self, *moves: tuple[str, str, Args], overrule: bool = False, by: str = "", team: Sequence[str] = ()
    ) -> None:
        """Make all of some moves, each a seat, a name and arguments; or raise IllegalMove and make none.

        They are credited to the person `by`, or else to those in the `team`'s seats, or else in their own.
        """
        with self.lock:
            moments = [self.now]
            for move in moves:
                moments.append(self.engine.step(moments[-1], *move, overrule))
            if moves:
                self.commit(moments[1:], by=by, team=team)

    def commit(
        self,
        moments: Sequence[Moment],
        why: str = "",
        by_bot: bool = False,
        by: str = "",
        team: Sequence[str] = (),
    ) -> None:
        """Add moves that `Engine.step` has accepted, one after the other."""
        with self.changing():
            *earlier, last = moments
            settled = self.engine.settle(last) if self.chance == "auto" else last
            left = self.clock.left
            self.clock.follow(self.engine.rules, settled, made=last)
            for place, moment in enumerate((*earlier, settled)):
                credit = self._credit(team or [moments[place].seat], BOT if by_bot else by)
                self.steps.append(Step(moment, left, str(why)[:500], by_bot, place > 0, credit))
            self.undone.clear()
            self.notices.pop("resumed", None)
            if not by_bot:
                self.notices.pop("replaced", None)
            # The host's tools leave a pause alone; a move that the game was waiting for ends it.
            awaited = last.before is not None and HOST in last.before.waiting
            if self.clock.paused and (last.seat != HOST or awaited or settled.outcome):
                self.clock.pause(False)

    def _credit(self, seats: Sequence[str], by: str) -> Credit:
        seating, before = self.seating([seat for seat in seats if seat in self.names]), self.steps[-1].credit
        people = (by,) if by else tuple(who for seat in seats for who in seating.get(seat, ()) if who != BOT)
        return Credit(new_id(), time.time(), people, before.seating if seating == before.seating else seating)

    def check_time(self) -> None:
        """Have the host call time if the clock has run out."""
        if self.clock.left != 0:
            return  # Nearly always, so reading a game need not wait for its lock.
        with self.lock, contextlib.suppress(IllegalMove):
            if not self.clock.paused and (time_up := self.clock.time_up()):
                self.play((HOST, time_up, {}))

    def set_chance(self, mode: str) -> None:
        """Have chance move by itself, starting with any draw that is awaited; or have it entered."""
        with self.changing():
            if chance_mode(mode) == "auto" and CHANCE in self.now.waiting:
                self.steps[-1] = self.steps[-1]._replace(moment=self.engine.settle(self.now))
                self.undone.clear()
                self.clock.follow(self.engine.rules, self.now)
            self.chance = mode

    def seat_bots(self, bots: object) -> None:
        """Check a `bots=` argument, and seat them."""
        seated = bots_by_seat(self.engine.players, bots)
        for bot in seated.values():
            find_bot(bots_of(self.engine.rules), bot)
        self.bots |= seated

    def forgive(self, *seats: str) -> None:
        """Forget that these seats' bots have failed."""
        for seat in seats:
            self.faults.pop(seat, None)
            self.notices.pop(f"bot {seat}", None)

    # Changing the past. Each of these begins a new epoch.

    def undo(self) -> None:
        """Go back to before the last thing that a person did."""
        with self.lock:
            if not self.step:
                raise ValueError("There is no move to undo.")
            people = (n for n, step in enumerate(self.steps) if n and not (step.by_bot or step.together))
            self.rewind(max(people, default=self.step) - 1)

    def rewind(self, step: int) -> None:
        """Go back to just after `step` moves, keeping the later ones for redo."""
        with self.changing():
            if not self.undone:
                self._time_before_undo = self.clock.left
            while self.step > step:
                self.undone.append(self.steps.pop())
            self._step_in_time(self.clock.left)
            # Undoing a time-up must not leave a clock that is already out.
            if self.clock.time_up():
                self.clock.follow(self.engine.rules, self.now, EXTRA_TIME)

    def redo(self) -> None:
        """Go forward again, as far as the next thing that a person did."""
        with self.changing():
            if not self.undone:
                raise ValueError("There is no move to redo.")
            self.steps.append(first := self.undone.pop())
            while not first.by_bot and self.undone and (self.undone[-1].by_bot or self.undone[-1].together):
                self.steps.append(self.undone.pop())
            self._step_in_time(self._time_before_undo)

    def _step_in_time(self, latest: float | None) -> None:
        """After an undo or a redo. A game that was paused stays so."""
        paused = (self.clock.paused and not self.now.outcome) or None
        self._new_epoch(self.undone[-1].time_left if self.undone else latest, paused)

    def become(self, other: "Session", *, same_game: bool = True) -> None:
        """Take over another game's rules and moves, keeping this one's boards, room, class and autosave.

        The `same_game` goes on, as under edited rules: it is the one that `other` is a copy of, or this one.
        """
        with self.changing():
            was, self.register = self.register, other.register.copy(same_game=True)
            if same_game:
                self.register.id, self.register.origin = other.register.origin or was.id, ""
            for seat in other.names if self.posting.open else ():  # A room's phones stay where they are.
                self.register.seated[seat] = was.seated.get(seat, ())
                self.register.people |= {who: was.people[who] for who in was.seated.get(seat, ())}
            self.from_private |= other.is_private
            self.engine, self.steps, self.undone = other.engine, list(other.steps), []
            self.chance, self.position, self.notices = other.chance, other.position, dict(other.notices)
            self.names, self.bots, self.faults = dict(other.names), dict(other.bots), {}
            self._new_epoch(other.clock.left, other.clock.paused)

    def _new_epoch(self, left: float | None, paused: bool | None = None, epoch: str = "") -> None:
        self.epoch = epoch or secrets.token_hex(6)  # No prompt id repeats, and every curtain falls.
        if CHANCE in self.now.waiting:
            self.chance = "manual"  # As it was at the time: automatic chance is never waited for.
        self.clock.follow(self.engine.rules, self.now, left)
        self.clock.pause(
            bool(self.bots or self.clock.timer) and not self.now.outcome if paused is None else paused
        )

    # Telling.

    def observe(self, observer: Callable[[], object], at_once: bool = False) -> Callable[[], None]:
        """Call `observer` after every change, in order and without the lock. Returns a way to stop."""
        with self.lock:
            self._observers.append(observer)
            self._tell([observer] if at_once else [])

        def stop() -> None:
            with self.lock, contextlib.suppress(ValueError):
                self._observers.remove(observer)

        return stop

    def notify(
        self, key: str, text: str | None, kind: str = "info", detail: str = "", seat: str | None = None
    ) -> None:
        """Show a notice on every board of this game, or with None take it down."""
        with self.lock:
            if text is not None:
                self.notices[key] = Notice(text, kind, detail, seat)
            elif not self.notices.pop(key, None):
                return
            self.version += 1
            self._tell(self._observers)

    def touch(self) -> None:
        """Have the game shown and kept afresh, after a change to its register or its posting."""
        with self.changing():
            pass

    @contextlib.contextmanager
    def changing(self) -> Iterator[None]:
        """Around every change to the game: hold the lock, then tell the observers and do the chores."""
        with self.lock:
            yield
            self.version += 1
            self._tell(self._observers)
            for chore in (*self.keepers, *self.chores):
                self.lock.afterwards(chore)

    def _tell(self, observers: Sequence[Callable[[], object]]) -> None:
        for observer in observers:
            self.lock.afterwards(observer)


def chance_mode(mode: object) -> str:
    """Check a `chance=` argument."""
    if mode not in ("auto", "manual"):
        raise ValueError(f'chance must be "auto" or "manual", not {mode!r}.')
    return str(mode)
