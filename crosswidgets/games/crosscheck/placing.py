"""Every place where a word or free letter may go, found faster than by trying each move."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from crosswidgets import wordplay

from .book import Book
from .layout import (
    ACROSS,
    AXES,
    DOWN,
    LARGEST,
    OTHER_AXIS,
    STEPS,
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


class Spelling:
    """Says which runs of letters are words. With no dictionary, as without a referee, all of them are."""

    def __init__(
        self, dictionary: wordplay.Dictionary | None, letters: tuple[str, ...], learnt: frozenset[str]
    ) -> None:
        self.dictionary = dictionary
        self.learnt = learnt
        self.alphabet = sorted({*letters, *(letter for word in learnt for letter in wordplay.letters(word))})
        self.fillers = lru_cache(maxsize=4096)(self._fillers)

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
        span for span in sieve_of(layout, spelling).spans(seat, word) if fits(layout, span, word, spelling)
    ]


def free_letters(layout: Layout, seat: str, spelling: Spelling) -> Iterator[tuple[Square, str]]:
    """Each square and letter that would make only words."""
    for square in sorted(layout.touching.difference(layout.reserved(seat))):
        fillers = [
            spelling.fillers(*gap) for axis in (ACROSS, DOWN) if any(gap := layout.around(square, axis))
        ]
        yield from ((square, letter) for letter in fillers[0] if letter in fillers[-1])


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
        for span in sieve_of(layout, spelling).spans(seat, entry.word)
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
    """Rules out most places for a word at a stroke. A set of squares is a number, with a bit for each."""

    def __init__(self, layout: Layout, spelling: Spelling) -> None:
        self._layout = layout
        empty = _bits(layout.map.open.keys() - layout.letters.keys() - layout.blocks)
        laid: defaultdict[str, int] = defaultdict(int)
        for (row, col), letter in layout.letters.items():
            laid[letter] |= 1 << (row * WIDE + col)
        self._takes: dict[Square, defaultdict[str, int]] = {}
        """For each axis and letter, the squares where a word along that axis could have it."""
        for axis, other in OTHER_AXIS.items():
            free = empty & ~_bits(layout.flanked[other])
            takes = self._takes[axis] = defaultdict(
                partial(int, free), {it: bits | free for it, bits in laid.items()}
            )
            for row, col in layout.flanked[other]:
                for letter in spelling.fillers(*layout.around((row, col), other)):
                    takes[letter] |= 1 << (row * WIDE + col)

    def spans(self, seat: str, word: str) -> list[Span]:
        """The places that are left, in the map's order. Only their two ends may still be wrong."""
        layout, letters, found = self._layout, wordplay.letters(word), []
        first = _bits(layout.bars[seat]) if layout.must_open(seat) else -1
        allowed = ~_bits(layout.reserved(seat))
        for way, (direction, (down, across)) in enumerate(STEPS.items()):
            starts, takes, step = first, self._takes[AXES[direction]], down * WIDE + across
            for place, letter in enumerate(letters):
                bits = takes[letter] & allowed
                starts &= bits >> (place * step) if step > 0 else bits << (place * -step)
            found += [(bit.start(), way, direction) for bit in re.finditer("1", f"{starts:b}"[::-1])]
        return [span_from(*divmod(bit, WIDE), direction, len(letters)) for bit, _, direction in sorted(found)]


sieve_of = lru_cache(maxsize=4)(Sieve)
