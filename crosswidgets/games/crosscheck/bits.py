"""A set of squares as one number, with a bit for each. A shift then moves every square at once."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

Square = tuple[int, int]
"""A row and a column, both counted from 0."""
LARGEST = 45
"""The most rows and columns that a map may have."""
WIDE = LARGEST + 1
"""The bits in one row. The spare one keeps a word from running on into the next."""


def bits_of(squares: Iterable[Square]) -> int:
    """
    >>> bits_of([(0, 0), (0, 2)]) == 0b101
    True
    """
    bits = 0
    for row, col in squares:
        bits |= 1 << (row * WIDE + col)
    return bits


def joins(starts: int, ends: int, within: int) -> bool:
    """Whether steps across and down lead from a start to an end. It floods all ways at once."""
    wave, dry = starts & within, within & ~starts
    while wave and not wave & ends:
        wave = (wave << 1 | wave >> 1 | wave << WIDE | wave >> WIDE) & dry
        dry ^= wave
    return bool(wave)


class Moves(Sequence[dict[str, Any]]):
    """A move's choices: for each value of one argument, such as the direction, the squares that it has."""

    def __init__(self, argument: str, squares: Mapping[Any, int]) -> None:
        self._argument, self._squares = argument, squares
        self._counts = [*map(int.bit_count, squares.values())]

    def __len__(self) -> int:
        return sum(self._counts)

    def __getitem__(self, number: Any) -> Any:
        for (value, bits), count in zip(self._squares.items(), self._counts, strict=True):
            if number < count:
                return self._move(len(f"{bits:b}".split("1", number + 1)[-1]), value)
            number -= count
        raise IndexError(number)

    def in_order(self) -> list[dict[str, Any]]:
        """All of them, in the map's order."""
        found = [
            (bit.start(), place, value)
            for place, (value, bits) in enumerate(self._squares.items())
            for bit in re.finditer("1", f"{bits:b}"[::-1])
        ]
        return [self._move(bit, value) for bit, _, value in sorted(found)]

    def _move(self, bit: int, value: Any) -> dict[str, Any]:
        return {"row": bit // WIDE, "col": bit % WIDE, self._argument: value}
