"""What happens in a game while no person moves: bots take their turns and the clock runs out."""

import functools
import inspect
import warnings
import weakref
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

from ..core.bots import BLIND, UNABLE, Bot, find_bot, is_built_in, on_a_board
from ..core.dice import Dice
from ..core.engine import Moment
from ..core.moves import IllegalMove, Move, Prompt
from ..core.naming import marking, named
from ..core.rules import bots_of
from . import clock, scheduler
from .mistakes import describe
from .patience import within
from .session import Session

PACE = 1.2
"""Seconds before a bot's move on a board, so that people can follow."""
PATIENCE = 10.0
"""Seconds that a user's bot may think, at full speed. `within` allows for its being traced."""
LONGEST_RUN = 5000
"""Moves that bots may make in a row with nobody watching."""
SAME_MOMENT = 3.0
"""A screen that began to load within this many seconds of the last one's going is that screen, reloading."""
LONGEST_RELOAD = 60.0


class Pacing:
    """Paces a game while a board or room watches it. With none, bots move at once."""

    def __init__(self, session: Session) -> None:
        self.pace = PACE
        self._session = session
        self._watchers: set[object] = set()
        self._audience: set[object] = set()  # The watchers that somebody has on a screen.
        self._plan = self._run = 0
        session.chores.append(self.carry_on)

    def watch(self, watcher: object, watching: bool = True) -> None:
        """Note that a board or room has opened or closed."""
        with self._session.lock:
            if watching != (watcher in self._watchers):
                self._watchers ^= {watcher}
                self._schedule()

    def arrive(self, screen: object, began: Iterable[float] | None = None) -> None:
        """A screen shows the game. `began` are the times at which it may have started to load.

        With none it counts as reloading in any case, as a phone does that comes back from its pocket.
        """
        session = self._session
        with session.lock:
            self._audience.add(screen)
            held, now = session.clock.held, clock.now()
            if held is None or now - held > LONGEST_RELOAD:
                return
            if began is None or any(abs(time - held) < SAME_MOMENT for time in (now, *began)):
                with session.changing():
                    session.clock.release()

    def leave(self, screen: object, last_seen: float | None = None) -> None:
        """A screen has gone: now, or unnoticed at the time `last_seen`. The clock stops with the last."""
        session = self._session
        with session.lock:
            self._audience.discard(screen)
            if not self._audience and session.clock.left and not session.clock.paused:
                with session.changing():
                    session.clock.hold(clock.now() if last_seen is None else last_seen)

    def carry_on(self) -> None:
        """After any change: plan what comes next, or with nobody watching let a bot move now."""
        session = self._session
        with session.lock:
            self._schedule()
            self._run = self._run + 1 if not self._watchers and self.bot_to_move() else 0
            if self._run > LONGEST_RUN:
                session.notify("bots", f"The bots stopped after {LONGEST_RUN} moves. Can this game end?")
                with session.changing():
                    session.clock.pause(True)
            elif self._run:
                session.lock.afterwards(self._bot_turn)

    def _schedule(self) -> None:
        """Replace the earlier plan."""
        session = self._session
        self._plan += 1
        if not self._watchers:
            return
        # A weak reference, so that a quarter-hour clock does not keep a forgotten game in memory.
        plan, me = self._plan, weakref.ref(self)

        def unless_replanned(seconds: float, job: Callable[[Pacing], object]) -> None:
            scheduler.later(seconds, lambda: (it := me()) and it._plan == plan and job(it))

        timer, left = session.clock.timer, session.clock.left
        if timer and timer.expires and left is not None and not session.clock.paused:
            unless_replanned(left + 0.02, lambda it: it._session.check_time())
        if self.bot_to_move():
            # Secret moves that are made together, like votes, should not take a full beat each.
            now, moves = session.now, session.engine.moves
            together = now.before and {*now.waiting} < {*now.before.waiting} and not moves[now.name].public
            unless_replanned(self.pace / (4 if together else 1), lambda it: scheduler.aside(it._bot_turn))

    def bot_to_move(self) -> str | None:
        """The seat whose bot moves next, if any does."""
        session = self._session
        ready = session.bots.keys() - session.faults.keys()
        if not ready or session.clock.paused or session.now.outcome:
            return None
        return session.engine.next_bot(session.now, ready)

    def _bot_turn(self) -> None:
        """Let one bot move. It thinks outside the lock, so the game may have moved on meanwhile."""
        session = self._session
        with session.lock:
            seat, moment = self.bot_to_move(), session.now
            if seat is None:
                return
            bot = session.bots[seat]
        try:
            after, move = self.think(moment, seat, bot)
            with session.lock:
                if session.current() is moment and not session.clock.paused and session.bots.get(seat) is bot:
                    session.commit([after], why=move.why, by_bot=True)
                    is_lost = move.why == BLIND or (isinstance(bot, str) and move.why.startswith(UNABLE))
                    told = f"The bot in {session.names[seat]}'s seat says: “{move.why}”"
                    session.notify(f"blind {seat}", told if is_lost else None)
        except Exception as error:
            self._report(seat, error)

    def think(self, moment: Moment, seat: str, bot: str | Bot) -> tuple[Moment, Move]:
        """A bot's move, and where it leads. Bots have a stream of random numbers of their own."""
        engine = self._session.engine
        rng = Dice(f"{engine.seed}/bot/{seat}/{len(moment.path())}")
        function = find_bot(bots_of(engine.rules), bot)

        @functools.wraps(function, updated=())
        def marked(view: Any, prompts: Sequence[Prompt], rng: Random) -> Move:
            before = on_a_board.set(True)
            try:
                with marking():  # So that the seats in its reason can be renamed.
                    move = function(view, prompts, rng)
            finally:
                on_a_board.reset(before)
            return Move(move.name, named(move.args), move.why) if isinstance(move, Move) else move

        if is_built_in(function):
            return engine.bot_step(moment, seat, marked, rng)
        source = getattr(getattr(inspect.unwrap(function), "__code__", None), "co_filename", "")
        return within(PATIENCE, lambda: engine.bot_step(moment, seat, marked, rng), source)

    def _report(self, seat: str, error: Exception) -> None:
        session = self._session
        fault = str(error) if isinstance(error, IllegalMove) else describe(error)
        # Even the line at which a bot failed may tell its role.
        text = f"The bot in {session.names[seat]}'s seat has stopped, and the game stands."
        with session.lock:
            session.faults[seat] = fault
            session.notify(f"bot {seat}", text, "error", fault, seat)
            session.lock.afterwards(self.carry_on)
        if not self._watchers:
            warnings.warn(f"{text} game.faults says why, and may give away a secret.", stacklevel=2)
