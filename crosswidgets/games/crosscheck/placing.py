"""Every place where a word or free letter may go, found faster than by trying each move."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypedDict

from crosswidgets import wordplay

from .bits import Moves, Square, numbers_in
from .book import Book
from .layout import GAP, NO_SIEVE, Laid, Layout, Sieve, backwards
from .maps import OTHER_AXIS, WAYS, Direction

Clues = Mapping[int, Sequence[wordplay.Entry]]
"""A clue book's entries, by length."""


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

    def _fillers(self, gap: str) -> frozenset[str]:
        """The letters that make a word of a run with a gap in it."""
        if self.dictionary is None:
            return frozenset(self.alphabet)
        before, _, after = gap.partition(GAP)
        found = self.dictionary.fillers(before, after, self.alphabet)
        if self.learnt:
            found += [letter for letter in self.alphabet if before + letter + after in self.learnt]
        return frozenset(found)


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
        JudgedRun(run.word, run.squares, True, "your answer")
        if run.word == laid.word
        else JudgedRun(run.word, run.squares, run.word in spelling, spelling.why(run.word))
        for run in layout.runs(laid)
    ]


def bad_runs(layout: Layout, laid: Laid, spelling: Spelling) -> list[str]:
    """The runs that are not words. The word itself has been accepted already."""
    return [word for word, _ in layout.runs(laid) if word != laid.word and word not in spelling]


@lru_cache(maxsize=4)
def is_dead(layout: Layout, seats: tuple[str, ...], book: Book, spelling: Spelling) -> bool:
    """Whether nobody can add a letter to the board, whatever they roll."""
    return not any(can_write(layout, seat, book.clues, spelling) for seat in seats)


def can_write(layout: Layout, seat: str, clues: Clues, spelling: Spelling) -> bool:
    """Whether any roll could let a player add a letter to the board."""
    return any(_free_letters(layout, seat, spelling)) or any(
        any(Places(layout, seat, entry.word, spelling)) for entries in clues.values() for entry in entries
    )


def sieve_of(layout: Layout, spelling: Spelling) -> Sieve:
    """It is an earlier layout's, but for the gaps at the ends of the runs that have changed."""
    made_by, sieve = layout.sieve
    if made_by is spelling:
        return sieve
    earlier, written = layout.sifted, layout.written
    made_by, sieve = earlier.sieve if earlier else NO_SIEVE
    if made_by is not spelling:
        earlier, written, sieve = None, layout.letter_bits, [dict.fromkeys(spelling.alphabet, 0)] * 2
    sieve = [*map(dict.copy, sieve)]
    for axis, takes in enumerate(sieve):
        for number in numbers_in(layout.map.stretched(written, layout.letter_bits, axis) & layout.empty):
            changed, bit = spelling.fillers(layout.through(number, axis)[0]), 1 << number
            if earlier and earlier.gaps[axis] & bit:
                changed ^= spelling.fillers(earlier.through(number, axis)[0])
            for letter in changed:
                takes[letter] ^= bit
    layout.sieve, layout.sifted = (spelling, sieve), None
    return sieve


class Places(Moves):
    """Where a player may put a word. Its two ends are judged only when a place is asked for."""

    def __init__(self, layout: Layout, seat: str, word: str, spelling: Spelling) -> None:
        self._layout, self._word, self._spelling = layout, word, spelling
        sieve, letters, holding = sieve_of(layout, spelling), wordplay.letters(word), layout.holding
        room = layout.empty
        if reserved := layout.closed_to(seat):
            room, holding = room & ~reserved, {letter: bits & ~reserved for letter, bits in holding.items()}
        starts: dict[Direction, int] = {}
        for axis, (forwards, back) in enumerate(WAYS):
            shift, crossing = layout.map.shifts[axis], OTHER_AXIS[axis]
            gaps = layout.gaps[crossing] & room
            takes, clear = sieve[crossing], room ^ gaps
            *others, last = [takes.get(each, 0) & gaps | holding.get(each, 0) | clear for each in letters]
            one_way = other_way = last
            for fits in reversed(others):  # Where the rest of the word could begin, from this letter on.
                one_way, other_way = one_way >> shift & fits, other_way << shift & fits
            starts[forwards], starts[back] = one_way, other_way
        if layout.must_open(seat):
            starts = {way: bits & layout.map.bits_of(layout.bars[seat]) for way, bits in starts.items()}
        super().__init__(layout.map, starts, "direction")

    def _move(self, number: int, value: Direction) -> dict[str, Any] | None:
        layout, word = self._layout, self._word
        line = layout.map.line(number, value, len(wordplay.letters(word)))
        if layout.extends(line) and layout.along(line, word)[0] not in self._spelling:
            return None
        is_there = number in layout.cells and all(map(layout.cells.__contains__, line))
        return None if is_there else super()._move(number, value)


def free_letters(layout: Layout, seat: str, spelling: Spelling) -> Moves:
    """Everywhere that a player may add a letter so that it makes only words."""
    return Moves(layout.map, dict(_free_letters(layout, seat, spelling)), "letter")


def _free_letters(layout: Layout, seat: str, spelling: Spelling) -> Iterator[tuple[str, int]]:
    across, down = sieve_of(layout, spelling)
    beside, above = layout.gaps
    if reserved := layout.closed_to(seat):
        beside, above = beside & ~reserved, above & ~reserved
    gaps = beside | above
    only_beside, only_above = gaps ^ above, gaps ^ beside
    for letter, bits in across.items():
        if bits := (bits | only_above) & (down[letter] | only_beside) & gaps:
            yield letter, bits
