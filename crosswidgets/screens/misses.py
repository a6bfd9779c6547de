"""Play the misses: a game's options for revising the words that a class has missed."""

import contextlib
from collections.abc import Mapping
from typing import Any

from ..classbook.store import Store
from ..core.rules import Rules, fields_of
from ..words.entries import Entry
from ..words.lists import as_entries
from .book import report_of

REVISE = "revise"
"""The option that holds the words which a game is sure to deal."""
ALONE, MIXED = 20, 8
"""The most words that are revised at a time."""


def word_option(rules: Rules | type[Rules]) -> str | None:
    """The option that holds a game's words, if it is a word game."""
    lists = (name for name, one in fields_of(rules).items() if one.option.kind == "words")
    return next((name for name in lists if name not in ("dictionary", REVISE)), None)


def has_missed(store: Store) -> bool:
    """Whether a class has missed any word."""
    return any(row["missed"] for row in report_of(store, True).words[:1])


def options(store: Store, cls: type[Rules], values: Mapping[str, Any], mixed: bool) -> dict[str, Any]:
    """The options that change, for a game of the neediest words alone or `mixed` with those in `values`."""
    rows, name = report_of(store, True).words, word_option(cls)
    words = [Entry(row["word"], row["definition"]) for row in rows[:ALONE]]
    missed = words[: sum(bool(row["missed"]) for row in rows[:ALONE])]
    if not (name and missed):
        raise ValueError(f"{store.name} has missed no word yet." if name else "This game has no word list.")
    if mixed and REVISE in values:
        return {REVISE: as_entries(missed[:MIXED])}
    if mixed:
        own = values[name] if isinstance(values[name], tuple) else ()
        return {name: as_entries([*missed[:MIXED], *own])}
    # Where the game needs more words than were missed, the next neediest make up the number.
    for count in range(len(missed), len(words)):
        with contextlib.suppress(ValueError):
            cls(**{**values, name: as_entries(words[:count])})
            return {name: as_entries(words[:count])}
    return {name: as_entries(words)}
