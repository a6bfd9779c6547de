"""The clue book: a list's entries as answers that fit the squares, and clues that do not give them away."""

import re
from collections import Counter
from collections.abc import Collection
from functools import lru_cache, reduce
from itertools import chain
from typing import Literal

import crosswidgets as cw
from crosswidgets import listed, wordplay

from .maps import map_of

LENGTHS = range(3, 11)
"""The faces of the die that draw a clue."""
MOST_NAMED = 12
BUNDLE = 16
Clues = dict[int, dict[object, wordplay.Entry]]
"""By roll, and then in the book's order by what tells one clue from another."""


def words_of(text: str, language: str = "en") -> list[str]:
    """The words of an answer as the board has them: in capitals, and without idle punctuation."""
    return re.findall(r"[^-\s–'.,;:!?¿¡\"“”«»…。、？！]+", wordplay.upper(wordplay.tidy(text), language))


@lru_cache(maxsize=4096)
def spell(text: str, language: str = "en") -> str:
    """Text as it is written on the board.

    >>> spell(" cafe\\N{COMBINING ACUTE ACCENT}"), spell("X-ray"), spell("Straße"), spell("iyi", "tr")
    ('CAFÉ', 'XRAY', 'STRAẞE', 'İYİ')
    """
    return "".join(words_of(text, language))


@lru_cache(maxsize=4096)
def answer_of(word: str, language: str) -> str:
    """An entry's headword, as it is written on the board."""
    return spell(wordplay.headword(word, language), language)


@lru_cache(maxsize=4096)
def length_of(word: str) -> int:
    """How many squares a word takes, or 0 if it has something other than letters."""
    squares = wordplay.letters(word)
    return len(squares) if all(square[0].isalpha() for square in squares) else 0


def with_lengths(clue: str, word: str, language: str) -> str:
    """A clue that gives the length of each word, if its answer has several.

    >>> with_lengths("A picture of the bones", "X-ray (n.)", "en")
    'A picture of the bones (1-3)'
    """
    groups = [words_of(part.replace("'", ""), language) for part in wordplay.headword(word, language).split()]
    lengths = ", ".join("-".join(str(length_of(each)) for each in group) for group in groups if group)
    return clue if lengths.isdigit() or clue.endswith(f"({lengths})") else f"{clue} ({lengths})"


@lru_cache(maxsize=4096)
def card_for(clue: str, word: str, language: str) -> tuple[str, str]:
    """The clue as it is read out, and the answer as the board has it."""
    return with_lengths(clue, word, language), answer_of(word, language)


def fault_of(entry: wordplay.Entry, language: str, longest: int) -> str:
    """Why an entry of a word list cannot be a clue, or "" if it can."""
    length = length_of(answer_of(entry.word, language))
    if not length:
        return "an answer has letters only"
    if length < LENGTHS[0]:
        return f"an answer has at least {LENGTHS[0]} letters"
    if length > longest:
        return f"this board has room for {longest} letters at most"
    if not entry.definition.strip():
        return "a clue needs a definition"
    try:
        cw.read_as(str, with_lengths(entry.definition, entry.word, language), "a clue")
    except ValueError as fault:
        return str(fault).removesuffix(".")
    return ""


def played_as(entry: wordplay.Entry, language: str, longest: int) -> str:
    """What the set-up form says of an entry."""
    fault = fault_of(entry, language, longest)
    return (
        f"left out: {fault}" if fault else with_lengths(answer_of(entry.word, language), entry.word, language)
    )


def room_on(board: str | None) -> int:
    """How long an answer from a class's own list may be."""
    return max(map_of(board).longest, LENGTHS[-1])


def clue_of(entry: wordplay.Entry, language: str, translated: bool) -> str:
    """An entry's definition, with a blank wherever it would show the answer."""
    clue = wordplay.blank_out(entry, language, translated)
    if not clue:
        first = wordplay.letters(answer_of(entry.word, language))[0]
        clue = f"A word that begins with {first}" + ", and is the same in both languages" * translated
    return with_lengths(clue, entry.word, language)


class Card(cw.Frozen):
    """A clue that was drawn, and what became of it. In a view `answer` is empty until it is shown."""

    seat: str
    clue: str
    length: int
    answer: str
    given: str = ""
    result: Literal["open", "offered", "right", "synonym", "wrong", "passed"] = "open"


NO_CARD = Card("", "", 0, "")


class Discards(cw.Frozen):
    """The cards that are done with. They lie in bundles, so that adding one does not copy them all."""

    bundles: tuple[tuple[Card, ...], ...] = ()
    loose: tuple[Card, ...] = ()

    def plus(self, card: Card) -> "Discards":
        """With one more on top."""
        if len(self.loose) == BUNDLE:
            return Discards((*self.bundles, self.loose), (card,))
        return Discards(self.bundles, (*self.loose, card)) if card.length else self

    @property
    def cards(self) -> tuple[Card, ...]:
        """From the first to the last."""
        return (*chain(*self.bundles), *self.loose)


class Book:
    """The usable clues of a list, with `notes` on what it lacks. Get one with `book_of`."""

    def __init__(
        self,
        source: wordplay.Words | Literal["adults", "children"],
        fill: str | None = None,
        language: str = "en",
        longest: int = LENGTHS[-1],
    ) -> None:
        self.clues: dict[int, list[wordplay.Entry]] = {}
        """By length: each answer as the board has it, with its clue."""
        self.written: dict[wordplay.Entry, str] = {}
        """For the clues from a class's own list, the entry as the list has it."""
        self.left_out: dict[str, list[str]] = {}
        """The entries that cannot be clues, by the reason."""
        self.notes: list[str] = []
        if isinstance(source, str):
            for answer, clue in wordplay.decks.clue_book(source):
                self.clues.setdefault(len(answer), []).append(wordplay.Entry(answer.upper(), clue))
        else:
            self._read(source, language, longest)
        self.by_roll = {roll: list(self.clues.get(roll, ())) for roll in LENGTHS}
        self.by_roll[10] += [each for length, some in self.clues.items() if length > 10 for each in some]
        self._fill([roll for roll in LENGTHS if not self.by_roll[roll]], fill, language)
        self.answers = [entry.word for entries in self.clues.values() for entry in entries]
        self.shared = {answer for answer, count in Counter(self.answers).items() if count > 1}
        """The answers that have more than one clue."""
        self._named: Clues = {
            roll: {self._name(each.word, each.definition): each for each in some}
            for roll, some in self.by_roll.items()
        }
        self._left: tuple[object, Clues] = None, {}
        """The card that was last asked about, and the clues that are left after it."""

    def _read(self, source: wordplay.Words, language: str, longest: int) -> None:
        translated = wordplay.is_translated(source, language)
        for entry in source:
            if fault := fault_of(entry, language, longest):
                self.left_out.setdefault(fault, []).append(entry.word)
                continue
            card = wordplay.Entry(answer_of(entry.word, language), clue_of(entry, language, translated))
            if card not in self.written:
                self.written[card] = entry.word
                self.clues.setdefault(length_of(card.word), []).append(card)
        for fault, words in self.left_out.items():
            self.notes.append(f"Left out, because {fault}: {listed(words, most=MOST_NAMED)}.")

    def _fill(self, missing: list[int], fill: str | None, language: str) -> None:
        gap = f"The list has no answer of {listed(missing, 'or')} letters."
        if missing and fill:
            for length in missing:
                self.clues[length] = self.by_roll[length] = book_of(fill).clues[length]
            self.notes.append(f"{gap} Those clues come from the built-in book for {fill}.")
        elif missing:
            offer = "To have clues for them, fill the missing lengths from a built-in book."
            offer *= language == "en"  # The built-in books are in English.
            self.notes.append(f"{gap} On those numbers the die is rolled again. {offer}".strip())

    def fresh(self, roll: int, card: Card, discards: Discards) -> Collection[wordplay.Entry]:
        """The clues that a roll can draw after these cards. None repeats before all are used."""
        known, left = self._left
        if card is not known:  # One and the same card always has the same ones before it.
            follows = discards.loose and discards.loose[-1] is known
            left = (
                self._without(left, card)
                if follows
                else reduce(self._without, discards.plus(card).cards, self._named)
            )
            self._left = card, left
        return left[roll].values() if roll in left else ()

    def _without(self, left: Clues, card: Card) -> Clues:
        roll, left = min(card.length, LENGTHS[-1]), left.copy()
        some = left[roll] = left[roll].copy()
        some.pop(self._name(card.answer, card.clue), None)
        return left if some or any(left.values()) else self._named

    def _name(self, answer: str, clue: str) -> object:
        return (answer, clue) if answer in self.shared else answer


book_of = lru_cache(maxsize=8)(Book)
