"""Play the misses: a game's options for revising the words that a class has missed."""

import contextlib
from collections.abc import Mapping
from typing import Any, Literal

from ..classbook.store import Store
from ..core.rules import Rules, fields_of
from ..words.entries import Entries, Entry, entry_key
from ..words.lists import as_entries
from . import book

How = Literal["alone", "mixed", "none"]
REVISE = "revise"
"""The option that says how many words at the top of the list are sure to be dealt."""
ALONE, MIXED = book.REVISED, 4
"""The most words that are revised at a time."""


def word_option(rules: Rules | type[Rules]) -> str | None:
    """The option that holds a game's words, if it is a word game."""
    lists = (name for name, one in fields_of(rules).items() if one.option.kind == "words")
    return next((name for name in lists if name != "dictionary"), None)


def missed(store: Store, how: How) -> list[Entry]:
    """The missed words that a game is to revise."""
    return book.missed(store, {"alone": ALONE, "mixed": MIXED, "none": 0}[how])


def options(store: Store, cls: type[Rules], values: Mapping[str, Any], how: How) -> dict[str, Any]:
    """The options that change, for a game of the missed words alone or mixed with the list in `values`."""
    name, words = word_option(cls), missed(store, how)
    if not (name and words):
        return {}
    if how == "mixed":
        if not isinstance(own := values[name], tuple):
            raise ValueError("Type or upload the new list that the misses are to be mixed with.")
        keys = {entry_key(entry.word) for entry in words}
        both = [*words, *(entry for entry in own if entry_key(entry.word) not in keys)]
        return {name: Entries(both, getattr(own, "language", None))} | _if_known(values, REVISE, len(words))
    # Where the game needs more words than were missed, the next neediest make up the number.
    met = [Entry(row["word"], row["definition"]) for row in book.report_of(store, True).words[:ALONE]]
    alone = _if_known(values, REVISE, 0) | _if_known(values, "language", None)
    for count in range(len(words), len(met)):
        with contextlib.suppress(ValueError):
            cls(**{**values, **alone, name: as_entries(met[:count])})
            return alone | {name: as_entries(met[:count])}
    return alone | {name: as_entries(met)}


def _if_known(values: Mapping[str, Any], name: str, value: object) -> dict[str, Any]:
    return {name: value} if name in values else {}
