"""What a phone may say. Nothing that it sends gets any further without passing `parse`."""

import contextlib
import json
import re
import unicodedata

from ..core.players import seat_name
from ..play.register import is_placeholder
from ..protocol import asked
from . import limits

DEEPEST = 9
JOINERS = "\u200c\u200d"  # Invisible, but Persian names and some emoji need them.


class Refused(Exception):
    """A refusal in the room's own words, which a phone may read. `id` is that of a malformed message."""

    def __init__(self, message: str, id: int | None = None) -> None:
        super().__init__(message)
        self.id = id


def parse(raw: str | bytes) -> tuple[int, asked.FromPhone]:
    """A message's id, and the message with exactly its type's fields. Anything else is Refused.

    >>> parse('{"type": "join", "id": 1, "name": "Ada", "host": true}')
    (1, Join(name='Ada', again=False))
    """
    number = None
    with contextlib.suppress(ValueError, RecursionError):
        sent = json.loads(raw) if isinstance(raw, str) and len(raw) <= limits.MESSAGE else None
        given = asked.read(sent, asked.Envelope).id
        number = given if "id" in (sent or ()) and _sound(given) else None
        if number is not None and _sound(sent):
            return number, asked.read(sent, asked.FromPhone)
    raise Refused("A phone cannot do that.", number)


def _sound(value: object, depth: int = 0) -> bool:
    """Whether a value survives a save and a browser: shallow, no NaN, no huge number, no half character."""
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return depth < DEEPEST and all(_sound(item, depth + 1) for item in value)
    if isinstance(value, str):
        return not re.search("[\ud800-\udfff]", value)
    return abs(value) < 2**53 if isinstance(value, int | float) else True


def player_name(typed: str) -> str:
    """A name that can be read, and cannot pass for a seat or turn the text around it."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    kinds = [unicodedata.category(letter) for letter in name if letter not in JOINERS]
    readable = any(kind[0] in "LNS" for kind in kinds) and not {"Cc", "Cf", "Cs"} & set(kinds)
    if not readable or len(name) > limits.NAME:
        raise Refused(f"Type a name of 1 to {limits.NAME} ordinary characters.")
    try:
        if not is_placeholder(name):
            return seat_name(name)
    except ValueError:
        pass
    raise Refused("That name is reserved. Choose another.")
