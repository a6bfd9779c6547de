"""Every place where a word or free letter may go, found faster than by trying each move."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from crosswidgets import wordplay

from .layout import ACROSS, AXES, DOWN, OTHER_AXIS, Layout, Span, Square, backwards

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


def open_spans(layout: Layout, seat: str, length: int) -> list[Span]:
    """The places that a player may use for a word of some length, whatever its letters."""
    spans = layout.map.spans(length)
    if layout.must_open(seat):
        spans = [span for span in spans if span.squares[0] in layout.bars[seat]]
    closed = layout.blocks.union(layout.reserved(seat))
    return [span for span in spans if closed.isdisjoint(span.squares)]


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
    letters = wordplay.letters(word)
    on, first, last = layout.letters.get, letters[0], letters[-1]
    return [
        span
        for span in open_spans(layout, seat, len(letters))
        # On a crowded board a glance at the two ends rules out most places, at a fraction of the cost.
        if on(span.squares[0], first) == first
        and on(span.squares[-1], last) == last
        and fits(layout, span, word, spelling)
    ]


def free_letters(layout: Layout, seat: str, spelling: Spelling) -> Iterator[tuple[Square, str]]:
    """Each square and letter that would make only words."""
    for square in sorted(layout.touching.difference(layout.reserved(seat))):
        fillers = [
            spelling.fillers(*gap) for axis in (ACROSS, DOWN) if any(gap := layout.around(square, axis))
        ]
        yield from ((square, letter) for letter in fillers[0] if letter in fillers[-1])


def can_write(layout: Layout, seat: str, clues: Clues, spelling: Spelling) -> bool:
    """Whether any roll could let a player add a letter to the board."""
    if any(free_letters(layout, seat, spelling)):
        return True
    # Ruling out the squares that no word can cross spares a full board most of the book.
    barred = {axis: _uncrossable(layout, axis, spelling) for axis in (ACROSS, DOWN)}
    return any(
        fits(layout, span, entry.word, spelling)
        for length, entries in clues.items()
        for span in open_spans(layout, seat, length)
        if barred[AXES[span.direction]].isdisjoint(span.squares)
        and not all(square in layout.letters for square in span.squares)
        for entry in entries
    )


def _uncrossable(layout: Layout, axis: Square, spelling: Spelling) -> set[Square]:
    gaps = {square: layout.around(square, OTHER_AXIS[axis]) for square in layout.touching}
    return {square for square, gap in gaps.items() if any(gap) and not spelling.fillers(*gap)}
