"""A set of squares as one number, with a bit for each. A shift then moves every square at once."""

from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from operator import itemgetter
from typing import Any

Square = tuple[int, int]
"""A row and a column, both counted from 0."""
Axis = int
ACROSS, DOWN = AXES = 0, 1


def numbers_in(bits: int) -> list[int]:
    """
    >>> numbers_in(0b1101)
    [3, 2, 0]
    """
    numbers = []
    while bits:
        numbers.append(last := bits.bit_length() - 1)
        bits ^= 1 << last
    return numbers


class Grid:
    """Numbers the squares of a board, row by row.

    >>> grid = Grid(2, 3)
    >>> bin(grid.bits_of([(0, 0), (1, 2)])), grid.square[6], grid.shifts
    ('0b1000001', (1, 2), (1, 4))
    """

    def __init__(self, rows: int, columns: int) -> None:
        wide = columns + 1  # The spare bit keeps a word from running on into the next row.
        self.shifts = 1, wide
        """For each axis, the shift that moves a square one step along it."""
        self.square = [divmod(number, wide) for number in range(rows * wide)]
        self.number = {square: number for number, square in enumerate(self.square)}
        self.bit = {square: 1 << number for number, square in enumerate(self.square)}

    def bits_of(self, squares: Iterable[Square]) -> int:
        """Some different squares, as one number."""
        return sum(map(self.bit.__getitem__, squares))

    def stretched(self, bits: int, within: int, axis: Axis) -> int:
        """The unbroken lines of `within` through some of its squares, and one square more at each end.

        >>> bin(Grid(1, 7).stretched(0b0010000, 0b1011101, ACROSS))
        '0b111110'
        """
        shift = self.shifts[axis]
        while (more := (wider := bits | bits << shift | bits >> shift) & within) != bits:
            bits = more
        return wider

    def unreached(self, starts: int, ends: int, within: int) -> int:
        """The ends to which no steps across and down lead from a start. It floods all ways at once."""
        wave, wide = starts & within, self.shifts[DOWN]
        dry = within ^ wave
        while wave and ends & dry:
            wave = (wave << 1 | wave >> 1 | wave << wide | wave >> wide) & dry
            dry ^= wave
        return ends & dry


class Moves(Sequence[dict[str, Any]]):
    """A move's choices: for each value of one argument, such as the direction, the squares that it has."""

    def __init__(self, grid: Grid, squares: Mapping[Any, int], argument: str = "") -> None:
        self._grid, self._argument, self._squares = grid, argument, [*squares.items()]
        self._counts = [0, *accumulate(map(int.bit_count, squares.values()))]

    def __len__(self) -> int:
        return self._counts[-1]

    def __getitem__(self, place: Any) -> Any:
        part = bisect(self._counts, place) - 1
        value, bits = self._squares[part]
        digits = f"{bits:b}".replace("1", "0", place - self._counts[part])
        return self._move(len(digits) - 1 - digits.index("1"), value)

    def in_order(self) -> list[dict[str, Any]]:
        """All of them, in the map's order."""
        found = [(number, value) for value, bits in self._squares for number in numbers_in(bits)]
        return [move for each in sorted(found, key=itemgetter(0)) if (move := self._move(*each))]

    def _move(self, number: int, value: Any) -> dict[str, Any] | None:
        row, col = self._grid.square[number]
        return {"row": row, "col": col, self._argument: value} if value else {"row": row, "col": col}
