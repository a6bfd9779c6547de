"""A word with its definition, and when two of them are the same."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from crosswidgets.words.lemmas import NOUNS_TAKE_CAPITALS, listings
from crosswidgets.words.letters import fold, lower, tidy, upper

__all__ = ["Entries", "Entry", "entry_key", "fold", "same_entry"]


class Entry(NamedTuple):
    """One row of a word list. A word with no definition has an empty one."""

    word: str
    definition: str = ""


class Entries(tuple[Entry, ...]):
    """A game's word list, which remembers its `language` if that is known."""

    language: str | None

    def __new__(cls, entries: Iterable[Entry] = (), language: str | None = None) -> Self:
        made = super().__new__(cls, entries)
        made.language = language
        return made


def entry_key(word: str) -> str:
    """Entries that are the same have the same key. Those with the same key may still differ."""
    return upper(lower(tidy(word))).casefold()


def same_entry(one: Entry, other: Entry, language: str = "en") -> bool:
    """Whether two entries differ only in capitals, spacing or Unicode form, and their definitions agree.

    >>> same_entry(Entry("Café"), Entry(" café ", "A small restaurant"))
    True
    >>> same_entry(Entry("essen", "to eat"), Entry("Essen", "food"))
    False
    """
    a, b = tidy(one.word), tidy(other.word)
    meanings = {
        fold(tidy(entry.definition)).rstrip(".") for entry in (one, other) if entry.definition.strip()
    }
    if len(meanings) > 1:
        return False
    if language in NOUNS_TAKE_CAPITALS and a != b and not (one.definition and other.definition):
        lemmas = listings(a, language)
        if (lemmas.get(a), lemmas.get(b)) == (a, b):
            return False
    capitals = a in (upper(b, language), b.upper()) or b in (upper(a, language), a.upper())
    return lower(a, language) == lower(b, language) or (capitals and entry_key(a) == entry_key(b))
