"""Every place where a word or free letter may go, found faster than by trying each move."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypedDict

from crosswidgets import wordplay

from .book import Book
from .layout import (
    ACROSS,
    AXES,
    DOWN,
    LARGEST,
    OTHER_AXIS,
    STEPS,
    Direction,
    Laid,
    Layout,
    Map,
    Span,
    Square,
    backwards,
    span_from,
)

Clues = Mapping[int, Sequence[wordplay.Entry]]
"""A clue book's entries, by length."""
WIDE = LARGEST + 1
"""The bits in one row. The spare one keeps a word from running on into the next."""
ANY = ""
"""In a sieve, it stands for every letter."""


class Spelling:
    """Says which runs of letters are words. With no dictionary, as without a referee, all of them are."""

    def __init__(
        self, dictionary: wordplay.Dictionary | None, letters: tuple[str, ...], learnt: frozenset[str]
    ) -> None:
        self.dictionary = dictionary
        self.learnt = learnt
        self.alphabet = sorted({*letters, *(letter for word in learnt for letter in wordplay.letters(word))})
        self.fillers = lru_cache(maxsize=16384)(self._fillers)

    def __contains__(self, word: str) -> bool:
        return self.dictionary is None or word in self.learnt or word in self.dictionary

    def why(self, word: str) -> str:
        """Why a run counts, or does not."""
        if word in self:
            return "for the table to judge" if self.dictionary is None else "a word"
        other = backwards(word)
        return f"{other} only if read the wrong way" if other in self else "not in the dictionary"

    def _fillers(self, before: str, after: str) -> tuple[str, ...]:
        """The letters that make a word between `before` and `after`."""
        return tuple([letter for letter in self.alphabet if before + letter + after in self])


spelling_of = lru_cache(maxsize=8)(Spelling)


class JudgedRun(NamedTuple):
    word: str
    squares: tuple[Square, ...]
    good: bool
    why: str


class Preview(TypedDict):
    """What a board shows of a word before it is placed: the squares that it cannot take, or its runs."""

    bad: list[Square]
    runs: list[JudgedRun]


def judged_runs(layout: Layout, laid: Laid, spelling: Spelling) -> list[JudgedRun]:
    """Each run that a word or free letter would make."""
    return [
        JudgedRun(word, squares, True, "your answer")
        if word == laid.word
        else JudgedRun(word, squares, word in spelling, spelling.why(word))
        for word, squares in layout.runs(laid.span, laid.word)
    ]


def bad_runs(layout: Layout, span: Span, word: str, spelling: Spelling) -> Iterator[str]:
    """The runs that are not words. The word itself has been accepted already."""
    return (run.word for run in layout.runs(span, word) if run.word != word and run.word not in spelling)


def fits(layout: Layout, span: Span, word: str, spelling: Spelling) -> bool:
    """Whether a word matches the letters on an open span, adds one, and makes only words."""
    letters, shared = layout.letters, 0
    for square, letter in zip(span.squares, wordplay.letters(word), strict=True):
        if square in letters:
            if letters[square] != letter:
                return False
            shared += 1
    if not shared and layout.touching.isdisjoint(span.squares):
        return True
    return shared < len(span.squares) and not any(bad_runs(layout, span, word, spelling))


def placements(layout: Layout, seat: str, word: str, spelling: Spelling) -> list[Span]:
    """Everywhere that a player may put a word."""
    return [
        span for span in Places(layout, seat, word, spelling).spans() if fits(layout, span, word, spelling)
    ]


def free_letters(layout: Layout, seat: str, spelling: Spelling) -> Iterator[tuple[Square, tuple[str, ...]]]:
    """Each square where a letter would make only words, with those letters."""
    across, down, reserved = layout.flanked[ACROSS], layout.flanked[DOWN], layout.reserved(seat)
    for square, gap in (down | across).items():
        letters = spelling.fillers(*gap)
        if letters and square in across and square in down:
            letters = tuple(filter(spelling.fillers(*down[square]).__contains__, letters))
        if letters and square not in reserved:
            yield square, letters


@lru_cache(maxsize=16)
def is_dead(layout: Layout, seats: tuple[str, ...], book: Book, spelling: Spelling) -> bool:
    """Whether nobody can add a letter to the board, whatever they roll."""
    return not any(can_write(layout, seat, book.clues, spelling) for seat in seats)


def can_write(layout: Layout, seat: str, clues: Clues, spelling: Spelling) -> bool:
    """Whether any roll could let a player add a letter to the board."""
    return any(free_letters(layout, seat, spelling)) or any(
        fits(layout, span, entry.word, spelling)
        for entries in clues.values()
        for entry in entries
        for span in Places(layout, seat, entry.word, spelling).spans()
    )


@lru_cache(maxsize=4)
def squares_of(printed: Map) -> list[dict[str, int]]:
    """Each open square, as a move's arguments."""
    return [{"row": row, "col": col} for row, col in printed.open]


def arguments_of(span: Span) -> dict[str, Any]:
    """The move that puts a word on a span."""
    direction, ((row, col), *_) = span
    return {"row": row, "col": col, "direction": direction}


def _bits(squares: Iterable[Square]) -> int:
    return sum(1 << (row * WIDE + col) for row, col in squares)


class Sieve:
    """Which letters each square could take. A set of squares is a number, with a bit for each."""

    def __init__(self, layout: Layout, spelling: Spelling, earlier: "Sieve | None") -> None:
        """It is the `earlier` one, but for the squares that have been altered since."""
        self.spelling, self.seen = spelling, len(layout.altered)
        squares = {*layout.altered[earlier.seen :]} if earlier else layout.map.open
        bits = {square: 1 << (square[0] * WIDE + square[1]) for square in squares}
        rest = ~sum(bits.values())
        self.takes: dict[Square, dict[str, int]] = {}
        """For each axis and letter, the squares where a word along that axis could have it."""
        for axis, other in OTHER_AXIS.items():
            gaps, known = layout.flanked[other], earlier.takes[axis] if earlier else {}
            takes = self.takes[axis] = {letter: places & rest for letter, places in known.items()}
            for square, bit in bits.items():
                if square in gaps:
                    for letter in spelling.fillers(*gaps[square]):
                        takes[letter] = takes.get(letter, 0) | bit
                elif square not in layout.blocks:
                    letter = layout.letters.get(square, ANY)
                    takes[letter] = takes.get(letter, 0) | bit


def sieve_of(layout: Layout, spelling: Spelling) -> Sieve:
    """A layout's sieve, which is brought up to date when it is asked for."""
    sieve: Sieve | None = layout.sieve if layout.sieve and layout.sieve.spelling is spelling else None
    if not sieve or sieve.seen < len(layout.altered):
        sieve = layout.sieve = Sieve(layout, spelling, sieve)
    return sieve


class Places(Sequence[dict[str, Any]]):
    """The moves for a word that get through the sieve. Only their two ends may still be wrong."""

    def __init__(self, layout: Layout, seat: str, word: str, spelling: Spelling) -> None:
        sieve, letters = sieve_of(layout, spelling), wordplay.letters(word)
        first = _bits(layout.bars[seat]) if layout.must_open(seat) else -1
        allowed, self._length = ~_bits(layout.reserved(seat)), len(letters)
        self._starts: dict[Direction, int] = {}
        for direction, (down, across) in STEPS.items():
            starts, takes, step = first, sieve.takes[AXES[direction]], down * WIDE + across
            for place, letter in enumerate(letters):
                bits = (takes.get(letter, 0) | takes.get(ANY, 0)) & allowed
                starts &= bits >> (place * step) if step > 0 else bits << (place * -step)
                if not starts:
                    break
            self._starts[direction] = starts

    def __len__(self) -> int:
        return sum(map(int.bit_count, self._starts.values()))

    def __getitem__(self, number: Any) -> Any:
        for direction, starts in self._starts.items():
            if number < starts.bit_count():
                row, col = divmod(len(f"{starts:b}".split("1", number + 1)[-1]), WIDE)
                return {"row": row, "col": col, "direction": direction}
            number -= starts.bit_count()
        raise IndexError(number)

    def spans(self) -> list[Span]:
        """All of them, in the map's order."""
        found = [
            (bit.start(), way, direction)
            for way, (direction, starts) in enumerate(self._starts.items())
            for bit in re.finditer("1", f"{starts:b}"[::-1])
        ]
        return [span_from(*divmod(bit, WIDE), direction, self._length) for bit, _, direction in sorted(found)]
