"""More for a bot to type, when a move that names no `samples` refuses the usual few."""

import string
from collections.abc import Iterator
from random import Random
from typing import Any

from .. import _bridge
from .rules import Rules, fields_of

RARE_INITIALS = ("xenon", "xylem", "xylophones", "xylophonist")
"""So that a chain of words can go on after "box"."""


def more_samples(rules: Rules, kind: str, rng: Random) -> Iterator[Any]:
    """Numbers; or the words of the game's own lists, then letters, then everyday English."""
    if kind == "number":
        yield from _shuffled(list(range(-10, 1001)), rng)
    elif kind == "text":
        fields = fields_of(rules)
        language = (
            getattr(rules, "language", None)
            if "language" in fields and fields["language"].option.follows
            else None
        )
        lists = [getattr(rules, name) for name, field in fields.items() if field.option.kind == "words"]
        entries = [each for one in lists if isinstance(one, tuple) for each in one]
        for entry in _shuffled(entries, rng):
            yield _bridge.headword(getattr(entry, "word", entry), language or "en")
        yield from _shuffled(list(string.ascii_letters), rng)
        if language in (None, "en"):
            yield from _shuffled([*_bridge.everyday_words(), *RARE_INITIALS], rng)


def _shuffled(values: list[Any], rng: Random) -> Iterator[Any]:
    """Only as much is shuffled as is read."""
    while values:
        place = rng.randrange(len(values))
        values[place], values[-1] = values[-1], values[place]
        yield values.pop()
