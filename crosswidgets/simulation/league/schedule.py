"""Who sits where in each game.

The entries stand in a circle. A pattern says how far round it each seat's entry is from the first seat's, and
it is played once from every place, on one deal. So every entry plays every seat of every deal equally often.
"""

from math import ceil
from typing import NamedTuple

from ...core.dice import Dice


class Fixture(NamedTuple):
    """One game: the number of its deal, and the number of the entry in each seat."""

    deal: int
    entries: tuple[int, ...]


def fixtures(entries: int, seats: int, games: int, seed: int | str) -> list[Fixture]:
    """At least `games` for each entry.

    >>> [fixture.entries for fixture in fixtures(3, 2, 4, seed=0)]
    [(0, 1), (1, 2), (2, 0), (0, 2), (1, 0), (2, 1)]
    """
    rounds = ceil(games / seats)
    patterns = (
        _pairs(entries, rounds) if seats == 2 else _tables(entries, seats, rounds, Dice(f"{seed}/seats"))
    )
    return [
        Fixture(deal, tuple((first + step) % entries for step in pattern))
        for deal, pattern in patterns
        for first in range(entries)
    ]


def _pairs(entries: int, rounds: int) -> list[tuple[int, list[int]]]:
    """Each pair plays a deal from both sides. Round robins are whole, if there is room for one."""
    if rounds >= entries - 1:
        rounds = ceil(rounds / (entries - 1)) * (entries - 1)
    # Neighbours come first, which links everyone. The rest are in no order, to mix a big class.
    steps = [1, *Dice("steps").sample(range(2, entries // 2 + 1), entries // 2 - 1)]
    patterns: list[tuple[int, list[int]]] = []
    deal = 0
    while len(patterns) < rounds:
        step = steps[deal % len(steps)]
        patterns += [(deal, [0, way]) for way in dict.fromkeys([step, entries - step])]
        deal += 1
    return patterns


def _tables(entries: int, seats: int, rounds: int, dice: Dice) -> list[tuple[int, list[int]]]:
    """Each deal has a table of its own, drawn by lot. An entry takes two seats only if there are too few."""
    patterns = []
    for deal in range(rounds):
        circle = dice.sample(range(entries), entries)
        patterns.append((deal, dice.sample([circle[seat % entries] for seat in range(seats)], seats)))
    return patterns
