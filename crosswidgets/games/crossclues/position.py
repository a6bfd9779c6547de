"""Stage a position: fix the code words, the top of the pile, and cards that are already on the grid."""

from collections.abc import Mapping
from typing import Any

import crosswidgets as cw
from crosswidgets import listed

from .rules import Clue, CrossCluesRules, State

KEYS = ("columns", "rows", "pile", "filled")


class Positions(CrossCluesRules):
    """What a position fixes is kept for the deal, which fills in the rest."""

    def from_position(self, state: State, position: Mapping[str, Any]) -> State:
        for key in position.keys() - KEYS:
            raise ValueError(f"A Cross Clues position has no {key!r}. {cw.nearest(key, KEYS)}")
        columns, rows, pile, filled = (
            cw.read_as(tuple[str, ...], position.get(key, ()), key) for key in KEYS
        )
        pile, filled = tuple(map(str.upper, pile)), tuple(map(str.upper, filled))
        side, cells = self._grid.side, self._grid.cells
        for key, words in ("columns", columns), ("rows", rows):
            if len(words) not in (0, side):
                raise ValueError(f"This grid needs {side} words for its {key}, not {len(words)}.")
        named = [*map(self._as_listed, columns + rows), *pile, *filled]
        if not all(named):
            raise ValueError("The position has an empty word or cell. Fill it in, or leave that list out.")
        if twice := sorted({item for item in named if named.count(item) > 1}):
            raise ValueError(
                f"There is only one of each word and card, but the position repeats {listed(twice)}."
            )
        if strays := [card for card in pile + filled if card not in cells]:
            raise ValueError(f"The grid runs from A1 to {cells[-1]}, so it has no {listed(strays, 'or')}.")
        if len(filled) == len(cells):
            raise ValueError("With every cell filled there is nothing left to play. Leave one empty.")
        played = tuple(Clue("", cell, None, cell) for cell in filled)
        return state._replace(staged={"columns": columns, "rows": rows, "pile": pile}, played=played)
