"""How a seat's name gets into a sentence that was written as an ordinary f-string.

A seat's id never changes, but its name may. While a sentence is being written, an id that is formatted
into it marks its own place. Whoever shows the sentence puts the name there, and nowhere else.
"""

import contextlib
import re
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from typing import Any

# Unicode's own invisible brackets for a name that is set into other text.
OPEN, CLOSE = "\u2068", "\u2069"
MARKED = re.compile(f"{OPEN}([^{OPEN}{CLOSE}]*){CLOSE}")

_marking = ContextVar("marking", default=False)


class SeatId(str):
    """A player's id in a game that is played live. Outside `marking` it is like any other text."""

    def __format__(self, spec: str) -> str:
        return format(f"{OPEN}{self!s}{CLOSE}" if _marking.get() else str(self), spec)

    def __add__(self, other: str) -> str:
        return format(self) + other

    def __radd__(self, other: str) -> str:
        return other + format(self)

    def __deepcopy__(self, memo: object) -> "SeatId":
        return self


@contextlib.contextmanager
def marking(on: bool = True) -> Iterator[None]:
    """Write sentences inside this. Nothing that is made here may go into a state."""
    before = _marking.set(on)
    try:
        yield
    finally:
        _marking.reset(before)


def named(value: Any, names: Mapping[str, str] | None = None) -> Any:
    """A sentence, or lists and dicts of them, with names in the marked places. With no `names`, ids.

    >>> with marking():
    ...     sentence = f"{SeatId('Red')} says Red Sea."
    >>> named(sentence, {"Red": "Ada"}), named(sentence.upper(), {"Red": "Ada"}), named(sentence)
    ('Ada says Red Sea.', 'ADA SAYS RED SEA.', 'Red says Red Sea.')
    """
    known = names or {}
    if isinstance(value, SeatId):
        return known.get(value, value)
    if isinstance(value, str) and OPEN in value:
        return MARKED.sub(lambda found: _name(found[1], known), value)
    if isinstance(value, Mapping):
        return {named(key, names): named(item, names) for key, item in value.items()}
    return type(value)(named(item, names) for item in value) if type(value) in (list, tuple) else value


def _name(written: str, names: Mapping[str, str]) -> str:
    """The name for an id, in the case in which a sentence has the id."""
    if written in names:
        return names[written]
    spellings = {case(seat): case(names[seat]) for case in (str.upper, str.lower) for seat in names}
    return spellings.get(written, written)
