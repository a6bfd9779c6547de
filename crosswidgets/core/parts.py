"""The parts that a game's `picture` is drawn with.

Give a part a `move`, and clicking it makes that move. The value of what was clicked goes to the move's
argument named `arg`, by default its first. A value is the item's place from 0 in a grid or on a track,
and the card itself in a hand; `values` gives others. Only legal choices can be clicked.

A move with several arguments is made by several clicks: on one part for each, or with `arg=("start", "end")`
on the same part twice. Arguments that no part gives are offered as buttons.
"""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

__all__ = ["Cards", "Die", "Grid", "Hand", "Row", "Score", "Text", "Track"]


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
    marked: Sequence[int] = ()
    """The places to highlight."""


@dataclass(frozen=True)
class Grid(_Clickable):
    """Squares, row by row. If the move has the arguments `row` and `col`, a click fills in both."""

    cells: Sequence[Any]
    columns: int = 3


@dataclass(frozen=True)
class Cards(_Clickable):
    """Cards side by side. `None` is a card that lies face down."""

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
