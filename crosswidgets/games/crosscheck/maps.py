"""What is printed on a board: its text map, and the straight lines across it."""

import json
import unicodedata
from functools import cached_property, lru_cache
from itertools import count, islice
from pathlib import Path
from typing import Literal

from crosswidgets import Frozen, wordplay

from .bits import ACROSS, DOWN, Grid, Square

LARGEST = 45
"""The most rows and columns that a map may have."""
Direction = Literal["right", "left", "down", "up"]
STEPS: dict[Direction, Square] = {"right": (0, 1), "left": (0, -1), "down": (1, 0), "up": (-1, 0)}
AXIS_OF = {"right": ACROSS, "left": ACROSS, "down": DOWN, "up": DOWN}
WAYS: tuple[tuple[Direction, Direction], ...] = ("right", "left"), ("down", "up")
"""For each axis, forwards and backwards."""
OTHER_AXIS = DOWN, ACROSS

BARS, HOMES = "1234", "abcd"
LEGEND = "Use . for open, # for blocked, a space for outside, 1-4 for bars, a-d for homes, and capitals."

# The map editor in the browser starts from the same file.
DIAMOND = "\n".join(json.loads(Path(__file__).with_name("diamond.json").read_text(encoding="utf-8")))


class Span(Frozen):
    """Squares in a straight line, in the order in which a word's letters would take them."""

    direction: Direction
    squares: tuple[Square, ...]


@lru_cache(maxsize=32768)
def span_from(row: int, col: int, direction: Direction, length: int) -> Span:
    """The squares that a word would cover, on the board or not."""
    down, across = STEPS[direction]
    return Span(direction, tuple(islice(zip(count(row, down), count(col, across)), length)))


def is_letter(mark: str) -> bool:
    """Whether a mark on a map is a letter that has been laid. Some scripts have no capitals."""
    return mark.isalpha() and (not mark.islower() or mark == wordplay.upper(mark))


class Map(Grid):
    """What is printed on a board. Get one with `map_of`."""

    def __init__(self, text: str) -> None:
        lines = text.split("\n")
        self.rows = tuple(line.ljust(max(map(len, lines))) for line in lines)
        super().__init__(len(lines), len(self.rows[0]))
        marks = {(row, col): mark for row, line in enumerate(lines) for col, mark in enumerate(line)}
        self.open = {square: mark for square, mark in marks.items() if mark not in " #"}
        """Every square that can hold a letter, row by row, with its mark."""
        self.open_bits = self.bits_of(self.open)
        self.plain_bits = self.bits_of(square for square, mark in self.open.items() if mark == ".")
        self.letters = {square: mark for square, mark in self.open.items() if is_letter(mark)}
        self.bars = self._numbered(BARS)
        self.homes = self._numbered(HOMES)
        self.beside = {
            (row, col): [near for r, c in STEPS.values() if (near := (row + r, col + c)) in self.open]
            for row, col in self.open
        }
        self.steps = {way: down * self.shifts[DOWN] + across for way, (down, across) in STEPS.items()}
        """What a step in each direction adds to a square's number."""
        self._spans: dict[int, list[Span]] = {}

    def _numbered(self, marks: str) -> dict[int, tuple[Square, ...]]:
        found = (tuple(square for square in self.open if self.open[square] == mark) for mark in marks)
        return {number: squares for number, squares in enumerate(found, 1) if squares}

    @cached_property
    def longest(self) -> int:
        """The most open squares in a straight line."""
        lines = (*self.rows, *map("".join, zip(*self.rows, strict=True)))
        return max(len(part) for line in lines for part in line.replace("#", " ").split())

    def line(self, first: int, direction: Direction, length: int) -> range:
        """The numbers of some squares in a straight line."""
        step = self.steps[direction]
        return range(first, first + length * step, step)

    def spans(self, length: int) -> list[Span]:
        """Every place for a word of this length while the board is empty."""
        if length not in self._spans:
            every = (span_from(*square, direction, length) for square in self.open for direction in STEPS)
            self._spans[length] = [span for span in every if all(map(self.open.__contains__, span.squares))]
        return self._spans[length]


@lru_cache(maxsize=4)
def map_of(text: str | None) -> Map:
    """The map for a `board` option that `read_map` has passed. None is the diamond."""
    return Map(text or DIAMOND)


def read_map(value: object) -> str | None:
    """Check a `board` option, and drop the blank lines around it."""
    if value is None:
        return None
    if isinstance(value, list | tuple) and all(isinstance(line, str) for line in value):
        value = "\n".join(value)
    if not isinstance(value, str):
        raise ValueError(f"A board is a text map, one line for each row. {LEGEND}")
    lines = [line.rstrip() for line in unicodedata.normalize("NFC", value).splitlines()]
    first = next((row for row, line in enumerate(lines) if line), 0)
    for row, line in enumerate(lines):
        for col, mark in enumerate(line):
            if mark not in f" .#{BARS}{HOMES}" and not is_letter(mark):
                raise ValueError(f"The map has {mark!r} at {in_text((row, col))}. {LEGEND}")
            if mark != " " and max(row - first, col) >= LARGEST:
                raise ValueError(
                    f"The map is too large at {in_text((row, col))}. Keep it within {LARGEST} by {LARGEST}."
                )
    text = "\n".join(lines).strip("\n")
    if not text.strip(" #\n"):
        raise ValueError(f"The map has no open square. {LEGEND}")
    return text


def in_text(square: Square) -> str:
    """Where a square is in the map's text, counted from 1 as editors do."""
    return f"line {square[0] + 1}, column {square[1] + 1}"


def named(square: Square) -> str:
    """A square in a sentence, counted from 0 as moves do."""
    return f"row {square[0]}, column {square[1]}"
