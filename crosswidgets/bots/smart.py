"""The search as a bot: how long it thinks, and what it says."""

import contextlib
from collections.abc import Sequence
from itertools import islice
from math import inf
from random import Random
from typing import Any

from ..core.bots import BLIND, Bot, on_a_board, random_bot
from ..core.moves import Move, Prompt
from ..core.naming import marking
from ..core.trial import hushed
from ..core.views import source_of
from . import budgets
from .imagining import NoPosition, imagine
from .montecarlo import Tally, best_first, playouts
from .openings import opening_of
from .traps import DEEPEST, Lookout

FEW = 20
"""A share of fewer playouts than this may be out by a quarter or more."""


class Search:
    """A bot. It is no closure, so that it can be sent to another process."""

    def __init__(self, playouts: int | None) -> None:
        self.playouts = playouts
        self.__name__ = "smart" if playouts is None else f"search({playouts})"

    def __call__(self, view: Any, prompts: Sequence[Prompt], rng: Random) -> Move:
        awaited = [prompt for prompt in prompts if not prompt.optional] or prompts
        if len(awaited) == 1 and len(awaited[0].choices) == 1 and not awaited[0].inputs:
            return Move(awaited[0].move, awaited[0].choices[0], "There was no other move.")
        with marking(False), hushed(), contextlib.suppress(NoPosition):
            ranked = _so_many(view, rng, self.playouts) if self.playouts else _within_budget(view, rng)
            # Rules that let a secret show in what they refuse may offer other moves in an imagined world.
            if best := next((tally for tally in ranked if _is_offered(tally.move, awaited)), None):
                return Move(best.move.name, best.move.args, _reason(best))
        move = random_bot(view, prompts, rng)
        return Move(move.name, move.args, BLIND)

    def __repr__(self) -> str:
        return f"cw.search({f'playouts={self.playouts}' if self.playouts else ''})"


def search(playouts: int | None = None) -> Bot:
    """A bot that plays any game by Monte Carlo tree search. With no `playouts` it is the "smart" bot."""
    if playouts is not None and (
        isinstance(playouts, bool) or not hasattr(playouts, "__index__") or playouts < 1
    ):
        raise ValueError(f"playouts must be a whole number, 1 or more, not {playouts!r:.60}.")
    return Search(playouts and int(playouts))


def _so_many(view: Any, rng: Random, count: int) -> list[Tally]:
    return _ranked(next(islice(playouts(view, rng), count - 1, None))[0])


def _within_budget(view: Any, rng: Random) -> list[Tally]:
    engine, hurried = source_of(view)[0], on_a_board.get()
    deadline = budgets.seconds() + budgets.MOST_SECONDS
    opening = opening_of(engine.rules, engine.players)
    work = max(1, budgets.work_on_a_board(opening) if hurried else budgets.usual_work(opening))
    used, made = 0.0, 0
    for count, (tallies, spent) in enumerate(playouts(view, rng), 1):
        made += spent
        used = made / work + count / budgets.PLAYOUTS
        if used >= 1 or not tallies or (hurried and budgets.seconds() > deadline):
            break
        if count % 50 == 0 and _lead(tallies) > count * (1 - used) / used:
            break  # What is left of the budget could not change its mind.
    ranked = _ranked(tallies)
    if opening.is_open and len(engine.players) == 2 and made <= DEEPEST * count:  # The end is near.
        lookout = Lookout(imagine(view, rng), view.seat, work // budgets.LOOK)
        return next(([tally, *ranked] for tally in ranked if not lookout.loses(tally.move)), ranked)
    return ranked


def _ranked(tallies: list[Tally]) -> list[Tally]:
    return [choice for kind in best_first(tallies) for choice in best_first(kind.choices)]


def _lead(tallies: list[Tally]) -> float:
    """By how many playouts the best move is ahead."""
    best, *others = best_first(tallies)
    lead = best.playouts - others[0].playouts if others else inf
    return min(lead, _lead(best.choices)) if best.choices else lead


def _is_offered(move: Move, prompts: Sequence[Prompt]) -> bool:
    return any(each.move == move.name and (each.inputs or move.args in each.choices) for each in prompts)


def _reason(tally: Tally) -> str:
    count = tally.playouts
    if not (tally.wins or tally.draws) and tally.worth == count / 2:
        return "No playout of this reached the end of the game, so it is a guess."
    drew = f", and drew {tally.draws / count:.0%}" if tally.draws >= count / 100 else ""
    won = f"This won {tally.wins / count:.0%} of {count:,} playout{'s' * (count > 1)}{drew}."
    return won if count >= FEW else f"{won} That is too few to go by, so it is a guess."
