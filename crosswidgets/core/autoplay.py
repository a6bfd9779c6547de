"""What happens in a game while no person moves: bots take their turns and the clock runs out."""

import contextlib
import warnings
import weakref
from collections.abc import Callable
from threading import Thread
from typing import TYPE_CHECKING, Any

from .bots import Bot, find_bot, is_built_in
from .clock import in_background, later
from .dice import Dice
from .engine import Moment
from .mistakes import describe
from .moves import IllegalMove, Move

if TYPE_CHECKING:
    from .game import Game

PACE = 1.2
"""Seconds before a bot's move on a board, so that people can follow."""
PATIENCE = 10.0
"""Seconds that a user's bot may think."""
LONGEST_RUN = 5000
"""Moves that bots may make in a row with nobody watching."""


class Autoplay:
    """Paces a game while a board or room watches it. With none, bots move at once."""

    def __init__(self, game: "Game") -> None:
        self.game = game
        self.watchers: set[object] = set()
        self.pace = PACE
        self.failed: dict[str, str] = {}
        """Seats whose bot has failed, and why. They wait for a person, a new bot or `resume()`."""
        self._plan = 0
        self._hurrying = False

    def watch(self, watcher: object, watching: bool = True) -> None:
        """Note that a board or room has opened or closed."""
        with self.game._lock:
            if watching != (watcher in self.watchers):
                self.watchers ^= {watcher}
                self._schedule()

    def carry_on(self) -> None:
        """After any change: plan what comes next, or play it now. Call it without the game's lock."""
        with self.game._lock:
            if self._schedule() or self._hurrying:
                return
            self._hurrying = True
        try:
            for _ in range(LONGEST_RUN):
                if not self._bot_turn():
                    return
            self.game._notify("bots", f"The bots stopped after {LONGEST_RUN} moves. Can this game end?")
            self.game.pause()
        finally:
            self._hurrying = False

    def _schedule(self) -> bool:
        """Replace the earlier plan. False if nobody watches, or nothing can be planned."""
        game = self.game
        self._plan += 1
        if not self.watchers:
            return False
        # A weak reference, so that a quarter-hour clock does not keep a forgotten game in memory.
        plan, me = self._plan, weakref.ref(self)

        def unless_replanned(job: Callable[["Autoplay"], object]) -> Callable[[], object]:
            return lambda: (it := me()) and it._plan == plan and job(it)

        timer, left = game._clock.timer, game._clock.left
        if timer and timer.expires and left is not None and not game.paused:
            later(left + 0.02, unless_replanned(lambda it: it.game._check_time()))
        if self.bot_to_move() is None:
            return True
        # Secret moves that are made together, like votes, should not take a full beat each.
        now = game._now
        together = (
            now.before and {*now.waiting} < {*now.before.waiting} and not game._engine.moves[now.name].public
        )
        think = unless_replanned(lambda it: in_background(it._bot_turn, "crosswidgets bot"))
        return later(self.pace / (4 if together else 1), think)

    def bot_to_move(self) -> str | None:
        """The seat whose bot moves next, if any does."""
        game = self.game
        ready = game._bots.keys() - self.failed.keys()
        if not ready or game.paused or game._now.outcome:
            return None
        return game._engine.next_bot(game._now, ready)

    def _bot_turn(self) -> bool:
        """Let one bot move. It thinks outside the lock, so the game may have moved on meanwhile."""
        game = self.game
        with game._lock:
            seat, moment = self.bot_to_move(), game._now
            if seat is None:
                return False
            bot = game._bots[seat]
        try:
            after, move = self.think(moment, seat, bot)
            with game._lock:
                game._check_time()
                if game._now is moment and not game.paused and game._bots.get(seat) is bot:
                    game._commit([after], why=move.why, by_bot=True)
        except Exception as error:
            self._report(seat, error)
        self.carry_on()
        return True

    def think(self, moment: Moment, seat: str, bot: str | Bot) -> tuple[Moment, Move]:
        """A bot's move, and where it leads. Bots have a stream of random numbers of their own."""
        engine = self.game._engine
        rng = Dice(f"{engine.seed}/bot/{seat}/{len(moment.path())}")
        function = find_bot(engine.rules.bots(), bot)
        if is_built_in(function):
            return engine.bot_step(moment, seat, function, rng)
        result: tuple[Moment, Move] = _within(PATIENCE, lambda: engine.bot_step(moment, seat, function, rng))
        return result

    def _report(self, seat: str, error: Exception) -> None:
        fault = f"Its move was refused: {error}" if isinstance(error, IllegalMove) else describe(error)
        # Even the line at which a bot failed may tell its role.
        text = f"The bot in {self.game.names[seat]}'s seat has stopped, and the game stands."
        with self.game._lock:
            self.failed[seat] = fault
            self.game._notify(f"bot {seat}", text, "error", fault, seat)
        if not self.watchers:
            warnings.warn(f"{text} game.faults says why, and may give away a secret.", stacklevel=2)


def _within(seconds: float, job: Callable[[], Any]) -> Any:
    """Run a job, and give up on it after a while."""
    results: list[Any] = []
    errors: list[BaseException] = []

    def run() -> None:
        try:
            results.append(job())
        except BaseException as error:
            errors.append(error)

    thread = in_background(run, "crosswidgets bot")
    if thread is None:
        return job()
    try:
        thread.join(seconds)
    finally:  # After an interrupt too.
        if late := not (results or errors):
            _stop(thread)
    if late:
        raise TimeoutError(f"it thought for more than {seconds:g} seconds.")
    if errors:
        raise errors[0] if isinstance(errors[0], Exception) else RuntimeError("it tried to exit.")
    return results[0]


def _stop(thread: Thread) -> None:
    """An endless loop would otherwise slow the kernel for the rest of the lesson."""
    with contextlib.suppress(ImportError, AttributeError):
        import ctypes

        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit)
        )
