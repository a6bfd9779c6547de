"""The word cards and clue books that come with crosswidgets.

Each is a tab-separated file in ``data/``, read on first use. The content is model-written.
"""

from functools import cache
from typing import Literal

from crosswidgets.words.entries import Entry
from crosswidgets.words.folder import DATA


@cache
def code_words(easy: bool = False) -> tuple[Entry, ...]:
    """Return the Cross Clues code words, each with a definition that a child can read.

    With ``easy``, return only the words that suit beginners in English.
    """
    return tuple(
        Entry(word, definition)
        for word, definition, level in _rows("code-words.tsv")
        if level == "easy" or not easy
    )


@cache
def keyword_cards() -> tuple[tuple[str, ...], ...]:
    """Return the CrossTalk cards. Each holds six keywords, one for each face of the die."""
    return _rows("keywords.tsv")


@cache
def clue_book(name: Literal["adults", "children"]) -> tuple[Entry, ...]:
    """Return a Crosscheck clue book: ``word`` is the answer and ``definition`` is its clue."""
    if name not in ("adults", "children"):
        raise ValueError(f"There is no clue book called {name!r}. Choose 'adults' or 'children'.")
    return tuple(Entry(answer, clue) for answer, clue in _rows(f"clues-{name}.tsv"))


def named(name: str | None) -> tuple[Entry, ...]:
    """Return the defined words that go with a game's choice of a built-in list."""
    return clue_book(name) if name in ("adults", "children") else code_words(name == "easy")


def _rows(filename: str) -> tuple[tuple[str, ...], ...]:
    text = (DATA / filename).read_text(encoding="utf-8")
    return tuple(tuple(line.split("\t")) for line in text.splitlines())
