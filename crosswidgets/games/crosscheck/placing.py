"""Every place where a word or free letter may go, found faster than by trying each move."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypedDict

from crosswidgets import wordplay

from .bits import WIDE, Moves, bits_of
from .book import Book
from .layout import (
    AXES,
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
    if not shared and not any(map(layout.touches, span.squares)):
        return True
    return shared < len(span.squares) and not any(bad_runs(layout, span, word, spelling))


def placements(layout: Layout, seat: str, word: str, spelling: Spelling) -> Iterator[dict[str, Any]]:
    """Everywhere that a player may put a word."""
    length = len(wordplay.letters(word))
    for move in likely_places(layout, seat, word, spelling).in_order():
        if fits(layout, span_from(move["row"], move["col"], move["direction"], length), word, spelling):
            yield move


@lru_cache(maxsize=16)
def is_dead(layout: Layout, seats: tuple[str, ...], book: Book, spelling: Spelling) -> bool:
    """Whether nobody can add a letter to the board, whatever they roll."""
    return not any(can_write(layout, seat, book.clues, spelling) for seat in seats)


def can_write(layout: Layout, seat: str, clues: Clues, spelling: Spelling) -> bool:
    """Whether any roll could let a player add a letter to the board."""
    return any(_free_letters(layout, seat, spelling)) or any(
        any(placements(layout, seat, entry.word, spelling)) for entries in clues.values() for entry in entries
    )


@lru_cache(maxsize=4)
def squares_of(printed: Map) -> list[dict[str, int]]:
    """Each open square, as a move's arguments."""
    return [{"row": row, "col": col} for row, col in printed.open]


class Sieve:
    """Which letters each square could take."""

    def __init__(self, layout: Layout, spelling: Spelling) -> None:
        """It is the layout's last one, but for the squares that have been altered since."""
        earlier, altered = layout.sifted
        if not earlier or earlier.spelling is not spelling:
            earlier, altered = None, [*layout.map.open]
        self.spelling, fillers = spelling, spelling.fillers
        bits = {square: 1 << (square[0] * WIDE + square[1]) for square in altered}
        rest = layout.map.open_bits ^ sum(bits.values())
        self.takes: dict[Square, dict[str, int]] = {}
        """For each axis and letter, the squares where a word along that axis could have it."""
        for axis, other in OTHER_AXIS.items():
            gaps, known = layout.flanked[other], earlier.takes[axis] if earlier else {ANY: 0}
            takes = self.takes[axis] = {letter: places & rest for letter, places in known.items()}
            for square, bit in bits.items():
                if gap := gaps.get(square):
                    for letter in fillers(*gap):
                        takes[letter] = takes.get(letter, 0) | bit
                elif square not in layout.blocks:
                    letter = layout.letters.get(square, ANY)
                    takes[letter] = takes.get(letter, 0) | bit


def sieve_of(layout: Layout, spelling: Spelling) -> Sieve:
    """A layout's sieve, which is brought up to date when it is asked for."""
    sieve: Sieve | None
    sieve, altered = layout.sifted
    if not sieve or altered or sieve.spelling is not spelling:
        layout.sifted = sieve, _ = Sieve(layout, spelling), []
    return sieve


def likely_places(layout: Layout, seat: str, word: str, spelling: Spelling) -> Moves:
    """The moves for a word that get through the sieve. Only their two ends may still be wrong."""
    sieve, letters = sieve_of(layout, spelling), wordplay.letters(word)
    allowed = layout.map.open_bits ^ bits_of(layout.reserved(seat))
    first = bits_of(layout.bars[seat]) if layout.must_open(seat) else allowed
    found: dict[Direction, int] = {}
    for direction, (down, across) in STEPS.items():
        starts, takes, step = first, sieve.takes[AXES[direction]], down * WIDE + across
        for place, letter in enumerate(letters):
            bits = (takes.get(letter, 0) | takes[ANY]) & allowed
            starts &= bits >> (place * step) if step > 0 else bits << (place * -step)
            if not starts:
                break
        else:
            found[direction] = starts
    return Moves("direction", found)


def free_letters(layout: Layout, seat: str, spelling: Spelling) -> Moves:
    """Everywhere that a player may add a letter so that it makes only words."""
    return Moves("letter", dict(_free_letters(layout, seat, spelling)))


def _free_letters(layout: Layout, seat: str, spelling: Spelling) -> Iterator[tuple[str, int]]:
    across, down = sieve_of(layout, spelling).takes.values()
    alone, taken = across[ANY] & down[ANY], layout.letter_bits | bits_of(layout.reserved(seat))
    room = layout.map.open_bits & ~(alone | taken)
    for letter in spelling.alphabet:
        if bits := (across.get(letter, 0) | across[ANY]) & (down.get(letter, 0) | down[ANY]) & room:
            yield letter, bits
