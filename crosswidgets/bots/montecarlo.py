"""Monte Carlo tree search, written on `cw.imagine` alone.

Play the game to its end, many times. Where a seat has been before, it favours the moves that have gone well
for it, and those that it has seldom tried. Beyond that everyone plays at random.

The tree has a node for what a seat *knows*, not for a position. So nobody in it can act on a card that they
cannot see, or answer a bid that is made at the same time.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import count
from math import log, sqrt
from random import Random

from ..core.moves import Move, Outcome
from ..core.views import View
from .imagining import imagine
from .worlds import World

CURIOSITY = 0.8
"""How much a seldom tried move is favoured."""


@dataclass(slots=True)
class Tally:
    """How the playouts went in which a seat made one move, or any of the `choices` of one kind of move."""

    move: Move
    choices: list["Tally"] = field(default_factory=list)
    playouts: int = 0
    wins: int = 0
    draws: int = 0
    worth: float = 0.0


Tree = dict[Hashable, list[Tally]]


def playouts(view: View, rng: Random) -> Iterator[tuple[list[Tally], int]]:
    """Search for ever. After each playout, yield the tallies of the seat's moves, and the work it took."""
    tree: Tree = {}
    worlds: list[World] = []
    seat = view.seat
    for number in count():
        if number >= len(worlds) ** 2 // 2:  # To imagine a world costs more than to play in it.
            new = imagine(view, rng)
            worlds.append(next((known for known in worlds if known == new), new))
            world, work = worlds[-1], new.work
        else:
            world, work = rng.choice(worlds), 0
        end = play_once(tree, world, seat, rng)
        yield tree[world.known_to(seat)], work + end.work - world.work


def play_once(tree: Tree, world: World, seat: str, rng: Random) -> World:
    """Go down the tree to a move that is new, play on at random, and credit each move with the result."""
    made: list[tuple[str, Tally]] = []
    while True:
        node = world.known_to(seat)
        if node not in tree:
            tree[node] = by_kind(world.moves(seat), rng)
        if not tree[node]:
            break
        # First whether to bid or to call, then which bid. Or one call would be lost among sixty bids.
        kind = most_promising(tree[node], rng)
        choice = most_promising(kind.choices, rng)
        made += (seat, kind), (seat, choice)
        world = world.after(seat, choice.move, rng)
        if not (choice.playouts and (waiting := world.waiting)):
            break
        seat = waiting[0]
    end = world.playout(rng)
    outcome = end.outcome
    for seat, tally in made:
        tally.playouts += 1
        tally.wins += bool(outcome and seat in outcome.winners)
        tally.draws += bool(outcome and not outcome.winners)
        tally.worth += worth(outcome, seat)
    return end


def by_kind(moves: list[Move], rng: Random) -> list[Tally]:
    """Empty tallies for some moves, by their names, in random order."""
    kinds: dict[str, Tally] = {}
    for move in rng.sample(moves, len(moves)):
        kinds.setdefault(move.name, Tally(move)).choices.append(Tally(move))
    return list(kinds.values())


def most_promising(tallies: list[Tally], rng: Random) -> Tally:
    """A move that has not been tried, or else the one that could be best if it has been unlucky (UCB1)."""
    if len(tallies) == 1:
        return tallies[0]
    if not tallies[-1].playouts:
        return next(tally for tally in tallies if not tally.playouts)
    doubt = CURIOSITY * sqrt(log(sum([tally.playouts for tally in tallies])))
    promises = [tally.worth / tally.playouts + doubt / sqrt(tally.playouts) for tally in tallies]
    # Equals take turns at random. In step, two seats that move at once would always meet the same reply.
    enough = max(promises) - 1e-9
    return rng.choice([tally for tally, promise in zip(tallies, promises, strict=True) if promise >= enough])


def best_first(tallies: list[Tally]) -> list[Tally]:
    """The moves that have been tried. The search has spent most on the best."""
    tried = [tally for tally in tallies if tally.playouts]
    return sorted(tried, key=lambda tally: (tally.playouts, tally.worth), reverse=True)


def worth(outcome: Outcome | None, seat: str) -> float:
    """1 for a win, less if it is shared, 0 for a loss and a half for neither. Points tip the scales."""
    if not outcome:
        return 0.5
    winners, scores = outcome.winners, outcome.scores
    result = 0.5 + 0.5 / len(winners) if seat in winners else 0.0 if winners else 0.5
    if seat in scores and (not winners or len(winners) == len(scores)):
        # Nobody has beaten anybody, as in a game for one: more points are better.
        return result + scores[seat] / (abs(scores[seat]) + 20)
    return result
