"""Clue books, and the words that count on the board."""

import re
import string
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from ...core.moves import listed
from ...core.shapes import LONGEST_TEXT, UNPRINTABLE
from ...words import decks
from ...words.entries import Entry, fold
from ...words.lexicon import Dictionary

LENGTHS = range(3, 11)
MOST_NAMED = 12


def spell(word: str) -> str:
    """A word as the board has it: in capitals, with one character for each square.

    >>> spell(" cafe\\N{COMBINING ACUTE ACCENT}"), len(spell("café"))
    ('CAFÉ', 4)
    """
    return unicodedata.normalize("NFC", fold(word).upper())


def fault_of(entry: Entry) -> str:
    """Why an entry of a word list cannot be a clue, or "" if it can."""
    answer = spell(entry.word)
    if len(answer.split()) > 1:
        return "an answer has no spaces"
    if not answer.isalpha():
        return "an answer has letters only"
    if len(answer) not in LENGTHS:
        return "an answer has 3 to 10 letters"
    if not entry.definition.strip():
        return "a clue needs a definition"
    if len(entry.definition) > LONGEST_TEXT or UNPRINTABLE.search(entry.definition):
        return f"a clue is plain text of at most {LONGEST_TEXT} characters"
    return ""


def _as_clue(entry: Entry) -> Entry:
    """A definition often uses its own word, which would give the answer away."""
    own_word = rf"(?<!\w){re.escape(entry.word)}(?=(?:e?s|e?d|ing)?(?!\w))"
    return Entry(spell(entry.word), re.sub(own_word, "___", entry.definition.strip(), flags=re.IGNORECASE))


def _entries(source: Iterable[Entry] | str) -> Iterable[Entry]:
    if isinstance(source, str):
        return decks.clue_book("children" if source == "children" else "adults")
    return source


class Book:
    """The usable clues of a list, by length, with notes on the rest."""

    def __init__(self, source: tuple[Entry, ...] | str, fill: str | None = None) -> None:
        self.clues: dict[int, list[Entry]] = {}
        self.unusable: dict[str, list[str]] = {}
        for entry in _entries(source):
            if fault := fault_of(entry):
                self.unusable.setdefault(fault, []).append(entry.word)
            else:
                clue = _as_clue(entry)
                self.clues.setdefault(len(clue.word), []).append(clue)
        self.missing = [length for length in LENGTHS if length not in self.clues]
        self.fill = fill
        if fill:
            self.clues |= {length: book_of(fill).clues[length] for length in self.missing}
        self.answers = [entry.word for entries in self.clues.values() for entry in entries]

    def notes(self) -> list[str]:
        """Which entries cannot be used and why, and which lengths are missing."""
        notes = []
        for fault, words in self.unusable.items():
            more = [f"{len(words) - MOST_NAMED} more"] if len(words) > MOST_NAMED else []
            notes.append(f"Left out, because {fault}: {listed(words[:MOST_NAMED] + more)}.")
        if self.missing:
            gap = f"The list has no answer of {listed(self.missing, 'or')} letters."
            if self.fill:
                notes.append(f"{gap} Those clues come from the built-in book for {self.fill}.")
            else:
                offer = (
                    'To use built-in clues instead, fill the missing lengths (fill="children" or "adults").'
                )
                notes.append(f"{gap} On those numbers the die is rolled again. {offer}")
        return notes


@lru_cache(maxsize=4)
def book_of(source: tuple[Entry, ...] | str, fill: str | None = None) -> Book:
    """The book for a table's options. Rules that differ in other options share it."""
    return Book(source, fill)


class Spelling:
    """Says which runs of letters are words. With no dictionary, as without a referee, all of them are."""

    def __init__(self, dictionary: Dictionary | None, letters: str, learnt: frozenset[str]) -> None:
        self.dictionary = dictionary
        self.learnt = learnt
        self.alphabet = "".join(sorted({*string.ascii_uppercase, *letters, *"".join(learnt)}))
        self.fillers = lru_cache(maxsize=4096)(self._fillers)

    def __contains__(self, word: str) -> bool:
        return self.dictionary is None or word in self.learnt or word in self.dictionary

    def _fillers(self, before: str, after: str) -> str:
        """The letters that make a word between `before` and `after`."""
        return "".join([letter for letter in self.alphabet if before + letter + after in self])


spelling_of = lru_cache(maxsize=8)(Spelling)
