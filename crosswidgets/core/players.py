"""Check the names that a game is started with."""

import re
from collections.abc import Iterable

from .moves import listed, spoken
from .naming import SeatId
from .rules import Rules


def seat_names(rules: Rules, players: int | Iterable[str]) -> tuple[str, ...]:
    """Check the players that a game is started with."""
    if isinstance(players, str | bool) or not isinstance(players, int | Iterable):
        raise ValueError('Give the players as a list of names, such as ["Ada", "Ben"], or as a number.')
    if isinstance(players, set | frozenset):
        players = sorted(players, key=str)  # A set's own order changes from one run to the next.
    names = None if isinstance(players, int) else tuple(map(seat_name, players))
    count = players if isinstance(players, int) else len(names or ())
    fewest, most = rules.seats
    if not fewest <= count <= most:
        wanted = fewest if fewest == most else f"{fewest} to {most}"
        raise ValueError(f"{rules.title} is for {wanted} players, not {count}.")
    if names is None:
        return tuple([f"Player {number}" for number in range(1, count + 1)])
    folded = [name.casefold() for name in names]
    if twice := [name for place, name in enumerate(names) if folded[place] in folded[:place]]:
        raise ValueError(f"Two players are called {listed(twice)}. Give each a name of their own.")
    return names


def seat_ids(rules: Rules, players: int | Iterable[str]) -> tuple[str, ...]:
    """The same for a game that is played live, whose seats can be renamed."""
    return tuple(map(SeatId, seat_names(rules, players)))


def seat_name(name: object) -> str:
    """Check one player's name."""
    if (
        not isinstance(name, str)
        or not 0 < len(name.strip()) <= 40
        or re.search("[\0-\x1f\ud800-\udfff]", name)
    ):
        raise ValueError(f"A name is one line of 1 to 40 characters, not {name!r:.60}.")
    if spoken(name.strip()) != name.strip():
        raise ValueError(f"The name {name.strip()} is reserved. Choose another.")
    return name.strip()
