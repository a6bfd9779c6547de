"""`Practice`: a word list as homework. Each word is asked once, and some again in a Cross Clues cell."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from .. import _bridge
from ..core.dice import Dice
from ..core.moves import listed
from ..words.entries import Entry
from ..words.lists import read_words
from ..words.meanings import blank_out, is_translated
from .crossings import Crossing, crossings
from .steps import text_of

MOST_WORDS = 1000
ROUND = 30
"""The most words that are asked before their cells come."""
MOST_NAMED = 6


class Spelling(NamedTuple):
    """A word to type. With no `clue` it is shown first, and then covered."""

    entry: Entry
    clue: str


Card = Spelling | Crossing


class Practice:
    """A practice lesson, from `cw.Lesson.from_words`. The same list always gives the same one.

    In a cell it can be tried and downloaded. `notes` says what its teacher should know about the list.
    """

    def __init__(self, words: Any, title: str, language: str | None, strict_spelling: bool) -> None:
        self.title = text_of(title, "A title") or "Word practice"
        self.words = read_words(words, language=language)
        if len(self.words) > MOST_WORDS:
            raise ValueError(
                f"Practice takes up to {MOST_WORDS:,} words, and this list has {len(self.words):,}. "
                "Give a part of it, such as words[:30]."
            )
        self.language, self.strict_spelling = self.words.language, bool(strict_spelling)
        self.cards = tuple(_cards(self.words, self.language))
        self.notes = (*self.words.doubts, *_notes(self.cards))

    def to_html(self, path: str | Path | None = None) -> str:
        """The practice as one web page that works offline. Students hand in a file for the class book."""
        return _bridge.practice_page(self, path)

    def board(self) -> Any:
        """A widget that shows it, for ipywidgets layouts."""
        return _bridge.practice_board(self)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return self.board()._repr_mimebundle_()

    def __repr__(self) -> str:
        cells = sum(isinstance(card, Crossing) for card in self.cards)
        return f"<Practice {self.title!r}, words: {len(self.words)}, cells: {cells}>"


def _cards(words: Sequence[Entry], language: str) -> Iterator[Card]:
    """Cells come after their words, whose spelling they would give away."""
    translated, dice = is_translated(words, language), Dice("practice")
    rounds = -(-len(words) // ROUND)
    for number in range(rounds):
        entries = words[len(words) * number // rounds : len(words) * (number + 1) // rounds]
        for entry in dice.sample(entries, len(entries)):  # Or Tuesday would follow Monday.
            yield Spelling(entry, blank_out(entry, language, translated))
        yield from crossings(entries, language, dice)


def _notes(cards: Sequence[Card]) -> Iterator[str]:
    spellings = [card for card in cards if isinstance(card, Spelling)]
    clues = Counter(card.clue.casefold() for card in spellings)
    covered = [card.entry for card in spellings if not card.clue]
    groups = {
        "Shown, covered and then spelled, for want of a definition": [e for e in covered if not e.definition],
        "Shown, covered and then spelled, as the definition is the word": [
            e for e in covered if e.definition
        ],
        "These share a definition, so one typed for another costs nothing": [
            card.entry for card in spellings if card.clue and clues[card.clue.casefold()] > 1
        ],
    }
    for text, entries in groups.items():
        if entries:
            yield f"{text}: {listed([entry.word for entry in entries], most=MOST_NAMED)}."
