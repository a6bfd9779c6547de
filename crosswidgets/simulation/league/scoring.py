"""From how a game ended to who won it, and to the comparisons that ratings are made of."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .ratings import Bout
from .records import Record
from .schedule import Fixture

WIN, DRAW, LOSS, FORFEIT = "win", "draw", "loss", "forfeit"
POINTS = {WIN: 1.0, DRAW: 0.5, LOSS: 0.0, FORFEIT: 0.0}


class Played(NamedTuple):
    """A game that is over."""

    number: int
    fixture: Fixture
    record: Record


def is_shared(seats: Sequence[str], games: Sequence[Played]) -> bool:
    """Whether the seats play together: some games differ, but no game sets one seat above another."""
    endings = [game.record.ending for game in games if game.record.ending and not game.record.ending.error]
    if any(len(set(_places(seats, game.record))) > 1 for game in games):
        return False
    return len({(bool(ending.winners), sum(ending.scores.values())) for ending in endings}) > 1


def _places(seats: Sequence[str], record: Record) -> list[float]:
    """Higher is better. Scores decide only where the rules name no winner."""
    assert record.ending
    winners, scores = record.ending.winners, record.ending.scores
    if not winners and scores.keys() >= set(seats):
        return [scores[seat] for seat in seats]
    return [seat in winners for seat in seats]


def results(seats: Sequence[str], game: Played, shared: bool) -> list[str]:
    """Each seat's result. A game that the rules failed in has none, unless forfeits decide it."""
    record = game.record
    assert record.ending
    clean = [seat not in record.faults for seat in seats]
    left = {entry for entry, fair in zip(game.fixture.entries, clean, strict=True) if fair}
    if record.faults and (not left or (len(left) == 1 and not shared and _others_out(game, clean))):
        return [WIN if fair else FORFEIT for fair in clean]
    if record.ending.error:
        return []
    places = _places(seats, record)
    if shared:
        fared = [WIN if record.ending.winners else LOSS] * len(seats)
    elif len(set(places)) == 1:
        fared = [DRAW] * len(seats)
    else:
        fared = [WIN if place == max(places) else LOSS for place in places]
    return [result if fair else FORFEIT for result, fair in zip(fared, clean, strict=True)]


def _others_out(game: Played, clean: Sequence[bool]) -> bool:
    """Whether no entry has both forfeited in one seat and played on in another."""
    pairs = set(zip(game.fixture.entries, clean, strict=True))
    return len(pairs) == len(set(game.fixture.entries))


def bouts(seats: Sequence[str], games: Sequence[Played], shared: bool) -> Iterator[Bout]:
    """Entries are compared with the others at their table, or if seats play together, at the other tables."""
    deals: defaultdict[tuple[int, int], list[tuple[int, tuple[float, ...]]]] = defaultdict(list)
    for game in games:
        fared, ending = results(seats, game, shared), game.record.ending
        assert ending
        seated = list(zip(game.fixture.entries, fared, strict=False))
        for place, (entry, result) in enumerate(seated if shared else ()):
            merit: tuple[float, ...] = (
                (0.0,) if result == FORFEIT else (1.0, POINTS[result], sum(ending.scores.values()))
            )
            deals[game.fixture.deal, place].append((entry, merit))
        for (first, one), (second, other) in itertools.combinations([] if shared else seated, 2):
            # Two who win together, or lose together, show nothing about each other.
            if first != second and (one != other or one == DRAW):
                order = list(POINTS).index
                yield Bout(game.number, first, second, _points(order(other), order(one)))
    for (deal, _), merits in deals.items():
        for (first, merit), (second, rival) in itertools.combinations(merits, 2):
            if first != second:
                yield Bout(deal, first, second, 0.5 if merit == rival else float(merit > rival))


def _points(one: int, other: int) -> float:
    return 0.5 if one == other else float(one > other)
