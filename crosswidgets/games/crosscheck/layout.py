"""The board: a text map, the words and blocks on it, and the runs of letters that a new word would make."""

import json
import unicodedata
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from crosswidgets import Frozen, wordplay

from .bits import LARGEST, bits_of
from .bits import Square as Square

Gap = tuple[str, str]
"""The letters that are read before and after an empty square."""
Direction = Literal["right", "left", "down", "up"]
STEPS: dict[Direction, Square] = {"right": (0, 1), "left": (0, -1), "down": (1, 0), "up": (-1, 0)}
ACROSS, DOWN = STEPS["right"], STEPS["down"]
AXES = {"right": ACROSS, "left": ACROSS, "down": DOWN, "up": DOWN}
OTHER_AXIS = {ACROSS: DOWN, DOWN: ACROSS}

BARS, HOMES = "1234", "abcd"
LEGEND = "Use . for open, # for blocked, a space for outside, 1-4 for bars, a-d for homes, and capitals."

# The map editor in the browser starts from the same file.
DIAMOND = "\n".join(json.loads(Path(__file__).with_name("diamond.json").read_text(encoding="utf-8")))


class Span(NamedTuple):
    """Squares in a straight line, in the order in which a word's letters would take them."""

    direction: Direction
    squares: tuple[Square, ...]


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


class Run(Frozen):
    """An unbroken line of letters, and its squares, both in the order in which it is read."""

    word: str
    squares: tuple[Square, ...]


@lru_cache(maxsize=32768)
def span_from(row: int, col: int, direction: Direction, length: int) -> Span:
    """The squares that a word would cover, on the board or not."""
    down, across = STEPS[direction]
    return Span(direction, tuple([(row + n * down, col + n * across) for n in range(length)]))


def backwards(word: str) -> str:
    """A word read from its other end."""
    return "".join(wordplay.letters(word)[::-1])


def is_letter(mark: str) -> bool:
    """Whether a mark on a map is a letter that has been laid. Some scripts have no capitals."""
    return mark.isalpha() and (not mark.islower() or mark == wordplay.upper(mark))


class Map:
    """What is printed on a board. Get one with `map_of`."""

    def __init__(self, text: str) -> None:
        lines = text.split("\n")
        self.rows = tuple(line.ljust(max(map(len, lines))) for line in lines)
        marks = {(row, col): mark for row, line in enumerate(lines) for col, mark in enumerate(line)}
        self.open = {square: mark for square, mark in marks.items() if mark not in " #"}
        """Every square that can hold a letter, row by row, with its mark."""
        self.open_bits = bits_of(self.open)
        self.letters = {square: mark for square, mark in self.open.items() if is_letter(mark)}
        self.bars = self._numbered(BARS)
        self.homes = self._numbered(HOMES)
        self.beside = {
            (row, col): [near for r, c in STEPS.values() if (near := (row + r, col + c)) in self.open]
            for row, col in self.open
        }
        self.neighbours = {
            (down, across): {(r, c): ((r - down, c - across), (r + down, c + across)) for r, c in self.open}
            for down, across in (ACROSS, DOWN)
        }
        """For each axis, the squares before and after each open one."""
        self._spans: dict[int, list[Span]] = {}

    def _numbered(self, marks: str) -> dict[int, tuple[Square, ...]]:
        found = (tuple(square for square in self.open if self.open[square] == mark) for mark in marks)
        return {number: squares for number, squares in enumerate(found, 1) if squares}

    @cached_property
    def longest(self) -> int:
        """The most open squares in a straight line."""
        lines = (*self.rows, *map("".join, zip(*self.rows, strict=True)))
        return max(len(part) for line in lines for part in line.replace("#", " ").split())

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


class Layout:
    """Everything that lies on the table, worked out once from the moves. Get one with `layout_of`."""

    def __init__(
        self,
        board: str | None,
        players: tuple[str, ...],
        sides: tuple[int, ...],
        words: tuple[Laid, ...],
        blocks: tuple[Square, ...],
    ) -> None:
        self.map = map_of(board)
        self.blocks = frozenset(blocks)
        self.bars = {seat: self.map.bars[side] for seat, side in zip(players, sides, strict=False)}
        self.homes = {seat: self.map.homes.get(side, ()) for seat, side in zip(players, sides, strict=False)}
        self.letters = dict(self.map.letters)
        self.letter_bits, self.block_bits = bits_of(self.letters), bits_of(blocks)
        self.first_words: dict[str, tuple[Square, ...]] = {}
        self.backwards: dict[Square, frozenset[Square]] = {ACROSS: frozenset(), DOWN: frozenset()}
        """For each axis, the squares of the words that are read against it."""
        self.flanked: dict[Square, dict[Square, Gap]] = {ACROSS: {}, DOWN: {}}
        """For each axis, the empty squares that have a letter next to them along it."""
        self.sifted: tuple[Any, list[Square]] = None, []
        """The last sieve that placing.py made, and each square filled, blocked or given a gap since."""
        for axis in (ACROSS, DOWN):
            self._flank(self.letters, axis)
        for laid in words:
            self._lay(laid)

    def grown(self, words: Collection[Laid], blocks: Collection[Square]) -> "Layout":
        """The layout with more words and blocks on it."""
        new, (sieve, altered) = Layout.__new__(Layout), self.sifted
        new.map, new.bars, new.homes = self.map, self.bars, self.homes
        new.blocks = self.blocks.union(blocks) if blocks else self.blocks
        new.letters = self.letters.copy() if words else self.letters
        new.letter_bits, new.block_bits = self.letter_bits, self.block_bits | bits_of(blocks)
        new.first_words, new.backwards = self.first_words.copy(), self.backwards.copy()
        new.flanked = {ACROSS: self.flanked[ACROSS].copy(), DOWN: self.flanked[DOWN].copy()}
        new.sifted = sieve, altered.copy() if sieve else []
        new._fill(blocks)
        for laid in words:
            new._lay(laid)
        return new

    def _fill(self, squares: Collection[Square]) -> None:
        self.sifted[1].extend(squares)
        for gaps in self.flanked.values():
            for square in squares:
                gaps.pop(square, None)

    def _flank(self, filled: Iterable[Square], axis: Square) -> None:
        """Note the gaps at both ends of the runs through some letters."""
        letters, neighbours = self.letters, self.map.neighbours[axis]
        for start in filled:
            for way, end in enumerate(neighbours[start]):
                while end in letters:
                    end = neighbours[end][way]
                if end in neighbours and end not in self.blocks:
                    before, _, after = self._run((end,), ("?",), axis).word.partition("?")
                    self.flanked[axis][end] = before, after
                    self.sifted[1].append(end)

    def _lay(self, laid: Laid) -> None:
        span = direction, squares = laid.span
        axis = AXES[direction]
        self.letters.update(zip(squares, laid.letters, strict=True))
        self.letter_bits |= bits_of(squares)
        if len(squares) > 1:
            if laid.seat in self.bars:
                self.first_words.setdefault(laid.seat, squares)
            if STEPS[direction] != axis:
                self.backwards[axis] = self.backwards[axis].union(squares)
            elif not (self.backwards[axis].isdisjoint(squares) or self.extends(span)):
                # Writing TACK over a backwards CAT leaves a run that reads forwards.
                self.backwards[axis] = self.backwards[axis].difference(squares)
        self._fill(squares)
        self._flank(squares[:1], axis)
        self._flank(squares, OTHER_AXIS[axis])

    @cached_property
    def grid(self) -> tuple[str, ...]:
        """The map as it looks now."""
        rows = [list(row) for row in self.map.rows]
        for (row, col), mark in (dict.fromkeys(self.blocks, "#") | self.letters).items():
            # A letter that would merge with the next one is kept apart by a non-joiner.
            rows[row][col] = mark if len(wordplay.letters(mark + "A")) == 2 else mark + "\u200c"
        return tuple(map("".join, rows))

    def touches(self, square: Square) -> bool:
        """Whether a square is empty and lies beside a letter."""
        return square in self.flanked[ACROSS] or square in self.flanked[DOWN]

    def must_open(self, seat: str | None) -> bool:
        """Whether a player's next word is their first, on a board with bars."""
        return seat in self.bars and seat not in self.first_words

    def reserved(self, seat: str | None) -> dict[Square, str]:
        """The bar squares that are closed to a player, each with its owner."""
        if len(self.first_words) == len(self.bars):
            return {}
        owners = (owner for owner in self.bars if owner != seat and self.must_open(owner))
        return {square: owner for owner in owners for square in self.bars[owner]}

    def extends(self, span: Span) -> bool:
        """Whether a letter lies just before or just after a span."""
        down, across = STEPS[span.direction]
        (row, col), (end_row, end_col) = span.squares[0], span.squares[-1]
        before, after = (row - down, col - across), (end_row + down, end_col + across)
        return before in self.letters or after in self.letters

    def runs(self, span: Span, word: str) -> Iterator[Run]:
        """Each run that a word or free letter would make or lengthen, starting with its own line."""
        direction, squares = span
        axis, letters = AXES[direction], wordplay.letters(word)
        if self.extends(span):
            way = 1 if STEPS[direction] == axis else -1
            yield self._run(squares[::way], letters[::way], axis, reverse=way < 0)
        elif len(letters) > 1:
            yield Run(word, squares)
        for square, letter in zip(squares, letters, strict=True):
            if square in self.flanked[OTHER_AXIS[axis]]:
                yield self._run((square,), (letter,), OTHER_AXIS[axis])

    def around(self, square: Square, axis: Square) -> Gap:
        """The letters that would be read before and after a letter on an empty square."""
        return self.flanked[axis].get(square, ("", ""))

    def _run(
        self, line: tuple[Square, ...], text: tuple[str, ...], axis: Square, reverse: bool = False
    ) -> Run:
        """Grow some new letters, given from the left or from the top, by the old ones at both ends."""
        letters, neighbours = self.letters, self.map.neighbours[axis]
        while (square := neighbours[line[0]][0]) in letters:
            line, text = (square, *line), (letters[square], *text)
        while (square := neighbours[line[-1]][1]) in letters:
            line, text = (*line, square), (*text, letters[square])
        if reverse or not self.backwards[axis].isdisjoint(line):
            return Run("".join(text[::-1]), line[::-1])
        return Run("".join(text), line)


_recent: deque[tuple[tuple[Any, ...], tuple[Laid, ...], tuple[Square, ...], Layout]] = deque(maxlen=16)


def layout_of(
    board: str | None,
    players: tuple[str, ...],
    sides: tuple[int, ...],
    words: tuple[Laid, ...],
    blocks: tuple[Square, ...],
) -> Layout:
    """The layout of some moves. It is one that was asked for lately, or grows from one if it can."""
    table = board, players, sides
    if _recent and (last := _recent[0])[1] is words and last[2] is blocks and last[0] == table:
        return last[3]
    for was, laid, blocked, layout in tuple(_recent):
        if was == table and laid == words[: len(laid)] and blocked == blocks[: len(blocked)]:
            more = words[len(laid) :], blocks[len(blocked) :]
            layout = layout.grown(*more) if any(more) else layout
            break
    else:
        layout = Layout(*table, words, blocks)
    _recent.appendleft((table, words, blocks, layout))
    return layout


def layout_in(view: Any) -> Layout:
    """The board that a view shows."""
    return layout_of(view.board, view.players, view.sides, view.words, view.blocks)
