"""Who gets which Start Bar and Home Base."""

from collections.abc import Mapping
from typing import Any

from ...core.moves import listed
from . import routes
from .layout import layout_of
from .maps import HOMES, in_text, map_of

Homes = tuple[int, ...] | tuple[tuple[str, int], ...]
"""A number for each seat in order, or pairs of a name and a number."""


def read_homes(value: object) -> Homes | None:
    """Check a `homes` option: a list in seat order, a dict by name, or text such as "1, 3" from the form."""
    if isinstance(value, str):
        value = [int(part) if part in tuple("1234") else part for part in value.replace(",", " ").split()]
    if isinstance(value, Mapping):
        value = list(value.items())
    if value is None or value in ([], ()):
        return None
    items: list[Any] = list(value) if isinstance(value, list | tuple) else [None]
    by_name = all(
        isinstance(item, list | tuple) and len(item) == 2 and type(item[0]) is str for item in items
    )
    numbers = [item[1] for item in items] if by_name else items
    if not all(type(number) is int and 1 <= number <= 4 for number in numbers):
        raise ValueError("homes gives each player a number from 1 to 4, in seat order, such as [1, 3].")
    if len(set(numbers)) < len(numbers):
        raise ValueError("Two players have chosen the same home. Give each a number of their own.")
    return tuple(map(tuple, items)) if by_name else tuple(numbers)


def check_race(board: str | None) -> None:
    """Refuse a map on which a Home Base game cannot be played."""
    printed = map_of(board)
    if not printed.bars:
        raise ValueError(
            "A map with no Start Bar is a practice board, which has no Home Base game. "
            'Add a bar and its home, or play for points (victory="points") or against the clock.'
        )
    for number, squares in printed.bars.items():
        bar = f"Start Bar {number}, at {in_text(squares[0])} of the map,"
        if number not in printed.homes:
            raise ValueError(f"{bar} has no Home Base. Mark one with {HOMES[number - 1]}.")
        if not routes.way_home(layout_of(board, ("anyone",), (number,), (), ()), "anyone"):
            raise ValueError(f"{bar} is cut off from its Home Base. Open a way between them.")


def sides_for(players: tuple[str, ...], homes: Homes | None, board: str | None) -> tuple[int, ...]:
    """The number of each player's bar, in seat order."""
    bars = list(map_of(board).bars)
    if not bars and homes is None:
        return ()
    if homes is None:
        if len(bars) < len(players):
            raise ValueError(f"{len(players)} players need a Start Bar each, and the map has {len(bars)}.")
        return (bars[0], bars[2]) if len(players) == 2 and len(bars) == 4 else tuple(bars[: len(players)])
    chosen: dict[str, int] = dict(
        home if isinstance(home, tuple) else (player, home)
        for player, home in zip(players, homes, strict=False)
    )
    if len(homes) != len(players) or chosen.keys() != set(players):
        raise ValueError(f"homes must give one number each to {listed(players)}, and to nobody else.")
    if absent := [number for number in chosen.values() if number not in bars]:
        raise ValueError(f"The map has no Start Bar {listed(absent, 'or')}. Add it, or change homes.")
    return tuple(chosen[player] for player in players)
