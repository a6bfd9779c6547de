"""The parts that a game's `picture` is drawn with.

Give a part a `move`, and clicking it makes that move. The value of what was clicked goes to the move's
argument named `arg`, by default its first. A value is the item's place from 0 in a grid or on a track,
and the card itself in a hand; `values` gives others. Only legal choices can be clicked.

A move with several arguments is made by several clicks: on one part for each, or with `arg=("start", "end")`
on the same part twice. Arguments that no part gives are offered as buttons.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple

__all__ = [
    "DECK",
    "Cards",
    "Dice",
    "Die",
    "Drawing",
    "Grid",
    "Hand",
    "Piece",
    "Row",
    "Score",
    "Text",
    "Track",
]

DECK = tuple(f"{rank}{suit}" for suit in "♠♥♦♣" for rank in ("A", *range(2, 11), *"JQK"))
"""The 52 playing cards, such as "10♥". `card[:-1]` is a card's rank, and `card[-1]` its suit."""


class Piece(NamedTuple):
    """For a square, a card or a spot: something in a `colour`, such as "red", or in that of a seat."""

    colour: str
    text: Any = ""


@dataclass(frozen=True)
class _Part:
    _: KW_ONLY
    label: str = ""


@dataclass(frozen=True)
class _Clickable(_Part):
    _: KW_ONLY
    move: str | None = None
    arg: str | Sequence[str] | None = None
    values: Sequence[Any] | None = None
    marked: Iterable[Any] = ()
    """The places to highlight."""


@dataclass(frozen=True)
class Grid(_Clickable):
    """Squares: a list of rows, or one list with the number of `columns`, by default 3.

    A click gives the move's `row` and `col`. If it has only one of them, a whole column or row is clicked.
    """

    cells: Sequence[Any]
    columns: int | None = None


@dataclass(frozen=True)
class Cards(_Clickable):
    """Cards side by side. `None` lies face down, and "7♥" or (7, "hearts") is drawn as a playing card."""

    cards: Sequence[Any]


@dataclass(frozen=True)
class Hand(Cards):
    """The cards that a player holds."""


@dataclass(frozen=True)
class Track(_Clickable):
    """A line of spaces, given as a number or as their labels. `pieces` puts names on places."""

    spaces: int | Sequence[Any]
    pieces: Mapping[str, int] | None = None


@dataclass(frozen=True)
class Die(_Part):
    """A die that shows `value`, or nothing yet. A click makes `move`, which takes no arguments."""

    value: int | None = None
    _: KW_ONLY
    move: str | None = None


@dataclass(frozen=True)
class Dice(_Clickable):
    """Several dice. `None` is one that is hidden or not rolled. A click gives the die's place from 0."""

    dice: Sequence[int | None]


@dataclass(frozen=True)
class Drawing(_Clickable):
    """Your own SVG, shown as a picture, so that no script or link in it can act.

    `spots` lays named places over it, in its own units: `(x, y)` or `(x, y, radius)` for a round one, and
    `(x, y, width, height)` for a box. A click gives the spot's name. `pieces` puts things on spots, by name.
    """

    svg: str
    spots: Mapping[Any, Sequence[float]] | None = None
    pieces: Mapping[Any, Any] | None = None


@dataclass(frozen=True)
class Score(_Part):
    """Points by name."""

    scores: Mapping[str, Any]


@dataclass(frozen=True)
class Text(_Part):
    """A line of text. A plain string does as well."""

    text: Any


@dataclass(frozen=True)
class Row(_Part):
    """Parts side by side."""

    parts: Sequence[Any]
