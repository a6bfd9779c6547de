"""The search as a bot: how long it thinks, and what it says."""

import contextlib
import time
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Any

from ..core.bots import BLIND, Bot, on_a_board, random_bot
from ..core.dice import Dice
from ..core.moves import Move, Prompt
from ..core.naming import marking
from ..core.trial import hushed
from ..core.views import source_of
from .imagining import NoPosition
from .montecarlo import Tally, best_first, playouts
from .openings import Opening, opening_of
from .worlds import World, settled

PLAYOUTS, WORK = 3000, 20_000
"""The smart bot stops at so many playouts, or when it has made so many imagined moves."""
TYPED_WORK = 100
"""The same where moves are typed, since a random one may take a search of the dictionary."""
USUAL_SECONDS, MOST_SECONDS, TRIAL_SECONDS = 0.6, 0.9, 0.05
"""On a board: the time that its work is cut down to, and the time at which it stops in any case."""


class Search:
    """A bot. It is no closure, so that it can be sent to another process."""

    def __init__(self, playouts: int | None) -> None:
        self.playouts = playouts
        self.__name__ = "smart" if playouts is None else f"search({playouts})"

    def __call__(self, view: Any, prompts: Sequence[Prompt], rng: Random) -> Move:
        awaited = [prompt for prompt in prompts if not prompt.optional] or prompts
        if len(awaited) == 1 and len(awaited[0].choices) == 1 and not awaited[0].inputs:
            return Move(awaited[0].move, awaited[0].choices[0], "There was no other move.")
        try:
            with marking(False), hushed():
                tallies = self._think(view, rng, any(prompt.inputs for prompt in awaited))
        except NoPosition:
            tallies = []
        # Rules that let a secret show in what they refuse may offer other moves in an imagined world.
        for kind in best_first(tallies):
            for tally in best_first(kind.choices):
                if _is_offered(tally.move, awaited):
                    return Move(tally.move.name, tally.move.args, _reason(tally))
        move = random_bot(view, prompts, rng)
        return Move(move.name, move.args, BLIND)

    def _think(self, view: Any, rng: Random, typed: bool) -> list[Tally]:
        most, work, deadline = self.playouts or PLAYOUTS, float("inf") if self.playouts else WORK, None
        if on_a_board.get() and not self.playouts:
            deadline, engine = _seconds() + MOST_SECONDS, source_of(view)[0]
            work = _affordable(opening_of(engine.rules, engine.players))
        if typed and not self.playouts:
            work = min(work, TYPED_WORK)
        for count, (tallies, spent) in enumerate(playouts(view, rng), 1):
            work -= spent
            if count >= most or work <= 0 or not tallies or (deadline and _seconds() > deadline):
                return tallies
        return []

    def __repr__(self) -> str:
        return f"cw.search({f'playouts={self.playouts}' if self.playouts else ''})"


def search(playouts: int | None = None) -> Bot:
    """A bot that plays any game by Monte Carlo tree search. With no `playouts` it is the "smart" bot."""
    if playouts is not None and (
        isinstance(playouts, bool) or not hasattr(playouts, "__index__") or playouts < 1
    ):
        raise ValueError(f"playouts must be a whole number, 1 or more, not {playouts!r:.60}.")
    return Search(playouts and int(playouts))


def _is_offered(move: Move, prompts: Sequence[Prompt]) -> bool:
    return any(each.move == move.name and (each.inputs or move.args in each.choices) for each in prompts)


def _reason(tally: Tally) -> str:
    count = tally.playouts
    drew = f", and drew {tally.draws / count:.0%}" if tally.draws >= count / 100 else ""
    return f"This won {tally.wins / count:.0%} of {count:,} playout{'s' * (count > 1)}{drew}."


def _seconds() -> float:
    """This thread's own time, which a busy machine does not eat. Pyodide has only the wall clock."""
    return getattr(time, "thread_time", time.monotonic)()


@lru_cache(maxsize=32)
def _affordable(opening: Opening) -> int:
    """The work that fits in the usual time. It is measured once, so the same position gets the same move."""
    engine, rng, began, work = opening.engine, Dice("speed"), _seconds(), 0
    with contextlib.suppress(Exception):  # A fault is for real play to report.
        while _seconds() < began + TRIAL_SECONDS:
            work += 1 + World(engine, settled(engine, engine.begin(), rng), 0).playout(rng, 20).work
    affordable = WORK
    while affordable > 1 and affordable * (_seconds() - began) > USUAL_SECONDS * max(work, 1):
        affordable = affordable * 3 // 4
    return affordable
