"""Stage a position: fix the code words, the top of the pile, and cards that are already on the grid."""

from collections.abc import Mapping
from typing import Any

from ...core.moves import listed
from ...core.shapes import nearest
from ...words.entries import fold
from .state import Clue, Size, State

KEYS = ("columns", "rows", "pile", "filled")


def stage(state: State, size: Size, position: Mapping[str, Any]) -> State:
    """The first state, with what the position says fixed and the rest left to the deal."""
    parts: dict[str, tuple[str, ...]] = {}
    for key, value in position.items():
        if key not in KEYS:
            raise ValueError(f"A Cross Clues position has no {key!r}. {nearest(key, KEYS)}")
        if not isinstance(value, list | tuple) or not all(
            isinstance(item, str) and item.strip() for item in value
        ):
            raise ValueError(f"{key} must be a list of {'words' if key in KEYS[:2] else 'cells'}.")
        parts[key] = tuple(item.strip() if key in KEYS[:2] else item.strip().upper() for item in value)
    for key in ("columns", "rows"):
        if len(parts.get(key, ())) not in (0, size.side):
            raise ValueError(f"This grid needs {size.side} words for its {key}, not {len(parts[key])}.")
    words = [fold(word) for word in (*parts.get("columns", ()), *parts.get("rows", ()))]
    cards = [*parts.get("pile", ()), *parts.get("filled", ())]
    if twice := sorted({item for item in (*words, *cards) if [*words, *cards].count(item) > 1}):
        raise ValueError(
            f"There is only one of each word and card, but the position repeats {listed(twice)}."
        )
    if strays := [card for card in cards if card not in size.cells]:
        raise ValueError(f"The grid runs from A1 to {size.cells[-1]}, so it has no {listed(strays, 'or')}.")
    if len(parts.get("filled", ())) == len(size.cells):
        raise ValueError("With every cell filled there is nothing left to play. Leave one empty.")
    return state._replace(
        staged=parts, played=tuple(Clue("", cell, None, cell) for cell in parts.get("filled", ()))
    )
