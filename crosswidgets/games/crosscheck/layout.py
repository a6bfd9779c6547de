"""The words and blocks on a board, and the runs of letters that a new word would make."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from crosswidgets import wordplay

from .bits import ACROSS, AXES, DOWN, Axis, Square
from .maps import AXIS_OF, OTHER_AXIS, Direction, Span, map_of, span_from

GAP = "?"
"""Stands for an empty square in the run that a letter there would make, as in CA?S."""
MOST_RECENT = 16
Reading = tuple[str, int, int, int]
"""A run's text, the numbers of its first and last squares, and the step from one square to the next."""
Sieve = list[dict[str, int]]
"""For each axis and letter, the gaps where the letter makes a word. Some have been filled since."""
NO_SIEVE: tuple[object, Sieve] = None, []


class Laid(NamedTuple):
    """A word on the board, or a free letter. A position may lay one that is nobody's."""

    seat: str | None
    word: str
    row: int
    col: int
    direction: Direction = "right"

    @property
    def letters(self) -> tuple[str, ...]:
        """What each of its squares holds: a letter with its marks."""
        return wordplay.letters(self.word)

    @property
    def span(self) -> Span:
        """The squares that it covers."""
        return span_from(self.row, self.col, self.direction, len(self.letters))


class Run(NamedTuple):
    """An unbroken line of letters, and its squares, both in the order in which it is read."""

    word: str
    squares: tuple[Square, ...]


def backwards(word: str) -> str:
    """A word read from its other end."""
    return "".join(wordplay.letters(word)[::-1])


class Layout:
    """Everything that lies on the table. It never changes. Get one with `layout_of`."""

    def __init__(self, board: str | None, players: tuple[str, ...], sides: tuple[int, ...]) -> None:
        """The table before any move."""
        self.map = map_of(board)
        self.bars = {seat: self.map.bars[side] for seat, side in zip(players, sides, strict=False)}
        self.homes = {seat: self.map.homes.get(side, ()) for seat, side in zip(players, sides, strict=False)}
        self.home_bits = {seat: self.map.bits_of(home) for seat, home in self.homes.items()}
        self.first_words: dict[str, tuple[Square, ...]] = {}
        self.reserved = {square: seat for seat, bar in self.bars.items() for square in bar}
        """The squares of the bars that await a first word, each with its owner."""
        self.blocks: frozenset[Square] = frozenset()
        self.cells: dict[int, str] = {}
        """The letters, by the numbers of their squares."""
        self.holding: dict[str, int] = {}
        """For each letter, the squares that have it."""
        self.letter_bits, self.empty = 0, self.map.open_bits
        self.backwards = [0, 0]
        """For each axis, the runs that are read against it, and the squares that would lengthen them."""
        self.gaps = [0, 0]
        """For each axis, the empty squares that have a letter next to them along it."""
        self.sieve = NO_SIEVE
        """Once placing.py has worked it out: by which spelling, and the sieve."""
        self.sifted: Layout | None = None
        self.written = 0
        """Until then: an earlier layout that has its sieve, and the squares written on since."""
        self._write(map(self.map.number.__getitem__, self.map.letters), self.map.letters.values())
        self._find_gaps()

    def grown(self, words: Iterable[Laid], blocks: Iterable[Square]) -> "Layout":
        """The layout with more words and blocks on it."""
        new = object.__new__(Layout)
        vars(new).update(vars(self))  # A part that is to change is replaced, never altered.
        vars(new).pop("letters", None)
        if self.sieve is not NO_SIEVE:
            new.sieve, new.sifted, new.written = NO_SIEVE, self, 0
        for square in blocks:
            new.blocks |= {square}
            new.empty &= ~self.map.bit[square]
        for laid in words:
            new._lay(laid)
        new._find_gaps()
        return new

    def _lay(self, laid: Laid) -> None:
        line, axis, stretched = self.line(laid), AXIS_OF[laid.direction], self.map.stretched
        written = self._write(line, laid.letters)
        backwards = self.backwards = self.backwards.copy()
        if len(line) > 1:
            if laid.seat and self.must_open(laid.seat):
                self.first_words = {**self.first_words, laid.seat: laid.span.squares}
                self.reserved = {square: seat for square, seat in self.reserved.items() if seat != laid.seat}
            if line.step < 0:
                backwards[axis] |= written
            elif backwards[axis] & written and not self.extends(line):
                # Writing TACK over a backwards CAT leaves a run that reads forwards.
                others = backwards[axis] & self.letter_bits & ~written
                backwards[axis] = stretched(others, self.letter_bits, axis)
        for axis in AXES:
            if joined := backwards[axis] & written:
                backwards[axis] |= stretched(joined, self.letter_bits, axis)

    def _write(self, numbers: Iterable[int], letters: Iterable[str]) -> int:
        """Put letters on their squares, and return those."""
        cells, holding = self.cells, self.holding = self.cells.copy(), self.holding.copy()
        written = 0
        for number, letter in zip(numbers, letters):
            cells[number] = letter
            holding[letter] = holding.get(letter, 0) | (bit := 1 << number)
            written |= bit
        self.letter_bits |= written
        self.empty ^= self.empty & written
        self.written |= written
        return written

    def _find_gaps(self) -> None:
        self.gaps = [(self.letter_bits << by | self.letter_bits >> by) & self.empty for by in self.map.shifts]

    @cached_property
    def letters(self) -> dict[Square, str]:
        """By their squares."""
        return {self.map.square[number]: letter for number, letter in self.cells.items()}

    def letter_on(self, square: Square) -> str | None:
        """What an open square holds."""
        return self.cells.get(self.map.number[square])

    def line(self, laid: Laid) -> range:
        """The numbers of the squares that a word covers."""
        return self.map.line(self.map.number[laid.row, laid.col], laid.direction, len(laid.letters))

    def touches(self, square: Square) -> bool:
        """Whether a square is empty and lies beside a letter."""
        return self.map.bit.get(square, 0) & (self.gaps[ACROSS] | self.gaps[DOWN]) != 0

    def must_open(self, seat: str | None) -> bool:
        """Whether a player's next word is their first, on a board with bars."""
        return seat in self.bars and seat not in self.first_words

    def closed_to(self, seat: str) -> int:
        """The squares that are reserved for others."""
        others = self.reserved and [square for square, owner in self.reserved.items() if owner != seat]
        return self.map.bits_of(others) if others else 0

    def extends(self, line: range) -> bool:
        """Whether a letter lies just before or just after a line."""
        return line.start - line.step in self.cells or line.stop in self.cells

    def runs(self, laid: Laid) -> list[Run]:
        """Each run that a word or free letter would make or lengthen, starting with its own line."""
        line, crossing = self.line(laid), OTHER_AXIS[AXIS_OF[laid.direction]]
        runs = [self.along(line, laid.word)] if len(line) > 1 or self.extends(line) else []
        for number, letter in zip(line, laid.letters):
            if self.gaps[crossing] >> number & 1:
                runs.append(self.through(number, crossing, letter))
        square = self.map.square.__getitem__
        return [
            Run(word, tuple(map(square, range(first, last + step, step)))) for word, first, last, step in runs
        ]

    def along(self, line: range, word: str) -> Reading:
        """The run that a word would be part of, in its own line."""
        against = self.backwards[ACROSS if abs(line.step) == 1 else DOWN]
        if line.step > 0 and self.extends(line) and any(against >> number & 1 for number in line):
            line, word = line[::-1], backwards(word)
        return self._read(word, line[0], line[-1], line.step)

    def through(self, number: int, axis: Axis, letter: str = GAP) -> Reading:
        """The run that a letter on an empty square would be part of."""
        step = self.map.shifts[axis]
        return self._read(letter, number, number, -step if self.backwards[axis] >> number & 1 else step)

    def _read(self, word: str, first: int, last: int, step: int) -> Reading:
        """Grow some new letters by the old ones at both ends."""
        cells = self.cells
        while first - step in cells:
            first -= step
            word = cells[first] + word
        while last + step in cells:
            last += step
            word += cells[last]
        return word, first, last, step


@lru_cache(maxsize=MOST_RECENT)
def grid_of(layout: Layout) -> tuple[str, ...]:
    """The map as it looks now."""
    rows = [list(row) for row in layout.map.rows]
    for (row, col), mark in (dict.fromkeys(layout.blocks, "#") | layout.letters).items():
        # A letter that would merge with the next one is kept apart by a non-joiner.
        rows[row][col] = mark if len(wordplay.letters(mark + "A")) == 2 else mark + "\u200c"
    return tuple(map("".join, rows))


_recent: list[tuple[tuple[Laid, ...], tuple[Square, ...], tuple[Any, ...], Layout]] = []


def layout_of(board: str | None, state: Any) -> Layout:
    """The layout of a state or a view. It is one that was asked for lately, or grows from one if it can."""
    words, blocks, table = state.words, state.blocks, (board, state.players, state.sides)
    for laid, blocked, was, layout in _recent:
        if laid is words and blocked is blocks and was == table:
            return layout
    for laid, blocked, was, earlier in _recent:
        if was == table and laid == words[: len(laid)] and blocked == blocks[: len(blocked)]:
            layout = earlier.grown(words[len(laid) :], blocks[len(blocked) :])
            break
    else:
        layout = Layout(*table).grown(words, blocks)
    _recent[:] = (words, blocks, table, layout), *_recent[: MOST_RECENT - 1]
    return layout


def layout_in(view: Any) -> Layout:
    """The board that a view shows."""
    return layout_of(view.board, view)
