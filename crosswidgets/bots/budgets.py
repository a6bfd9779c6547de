"""How much the smart bot may think. It counts work, not seconds, so that a seed gives the same game."""

import contextlib
import time
from functools import lru_cache

from ..core.dice import Dice
from ..core.engine import Engine, Moment
from ..core.moments import GuardedMoment
from ..core.moves import CHANCE
from ..core.states import frozen
from .evidence import parts_of
from .openings import Opening

BUDGET, PLAYOUTS = 55_000, 3500
"""It pays for so many moves of the plainest kind, or for the tree's own work in so many playouts."""
REFUSAL, PART, TYPING = 0.3, 0.1, 200
"""What a move costs besides: for a choice that is refused, a part of a state that is copied, and typing."""
LOOK = 12
"""The look for traps may see one world for each so many moves of the budget."""
TRIAL_MOVES = 40
USUAL_SECONDS, MOST_SECONDS, TRIAL_SECONDS = 0.6, 0.8, 0.04
"""On a board: the time that its work is cut down to, and the time at which it stops in any case."""


def seconds() -> float:
    """This thread's own time, which a busy machine does not eat. Pyodide has only the wall clock."""
    return getattr(time, "thread_time", time.monotonic)()


@lru_cache(maxsize=32)
def usual_work(opening: Opening) -> int:
    """How many of this game's moves the budget pays for."""
    costs: list[float] = []
    with contextlib.suppress(Exception):  # A fault is for real play to report.
        engine, rng = opening.guessed(Dice("options")), Dice("cost")
        moment = engine.begin()
        while moment.waiting and len(costs) < TRIAL_MOVES:
            costs.append(_cost(engine, moment))
            moment = engine.playout(moment, rng, 1)
    return int(BUDGET * len(costs) / sum(costs)) if costs else BUDGET


def _cost(engine: Engine, moment: Moment) -> float:
    seat, state = moment.waiting[0], moment.state
    cost = 1 + PART * sum(1 for _ in parts_of(frozen(state))) * isinstance(moment, GuardedMoment)
    if CHANCE in moment.waiting:
        return cost
    names = engine.needed(moment, seat)
    offers = [engine.moves[name].offer(engine.rules, state, seat, engine.players) for name in names]
    if any(offer.inputs for offer in offers):
        return cost + TYPING
    legal = sum(len(prompt.choices) for prompt in engine.prompts(moment, seat))
    return cost + REFUSAL * sum(len(offer.choices) for offer in offers) / (legal + 1)


@lru_cache(maxsize=32)
def work_on_a_board(opening: Opening) -> int:
    """Less, if the rules or the machine are slow. It is timed once, so a position keeps its move."""
    rng, began, made = Dice("speed"), seconds(), 1
    with contextlib.suppress(Exception):
        engine = opening.guessed(rng)
        while seconds() < began + TRIAL_SECONDS:
            made += len(engine.playout(engine.begin(), rng, TRIAL_MOVES).path())
    work, each = usual_work(opening), (seconds() - began) / made
    while work * each > USUAL_SECONDS:
        work = work * 3 // 4
    return work
