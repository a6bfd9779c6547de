"""What a practice lesson is sent."""

from typing import NotRequired, TypedDict

from ...words.keys import Key


class Asked(TypedDict):
    """A word that the class book will hear of."""

    id: str
    word: str
    meaning: str


class Flashcard(TypedDict):
    """A word to type, or with a `grid` a cell to find: that of its two `words`, a column's and a row's."""

    clue: str
    """With none, the word is shown and then covered."""
    words: list[Asked]
    squares: NotRequired[list[list[str]]]
    """The letters of each word of the answer."""
    key: NotRequired[Key]
    grid: NotRequired[tuple[list[str], list[str]]]


class Deck(TypedDict):
    id: str
    title: str
    language: str
    articles: list[str]
    accents: list[str]
    """The answers' letters that a keyboard may lack."""
    signs: dict[str, str]
    cards: list[Flashcard]


class PracticeState(TypedDict, total=False):
    deck: Deck
    notes: list[str]
