"""What a phone may say. Nothing that it sends gets any further without passing `parse`."""

import json
import re
import unicodedata
from typing import Any

from ..core.players import seat_name
from . import limits

FIELDS: dict[str, dict[str, type]] = {
    "hello": {"token": str},
    "watch": {},
    "ping": {},
    "join": {"name": str},
    "sit": {"table": int, "seat": str},
    "share": {"request": int, "allow": bool},
    "move": {"prompt": str, "args": dict, "overrule": bool},
    "check": {"prompt": str, "args": dict},
    "appeal": {},
    "withdraw": {},
    "vote": {"poll": int, "choice": int},
    "sheet": {},
}
DEEPEST = 8
JOINERS = "\u200c\u200d"  # Invisible, but Persian names and some emoji need them.


class Refused(Exception):
    """A refusal in the room's own words, which a phone may read. `id` is that of a malformed message."""

    def __init__(self, message: str, id: int | None = None) -> None:
        super().__init__(message)
        self.id = id


def parse(raw: str | bytes) -> dict[str, Any]:
    """A message with a known type, an id and exactly that type's fields. Anything else is Refused.

    >>> parse('{"type": "join", "id": 1, "name": "Ada", "host": true}')
    {'type': 'join', 'id': 1, 'name': 'Ada'}
    """
    try:
        message = json.loads(raw) if isinstance(raw, str) and len(raw) <= limits.MESSAGE else None
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict) or type(number := message.get("id")) is not int or not _sound(number):
        raise Refused("That is not a message.")
    kind = message.get("type")
    if not isinstance(kind, str) or kind not in FIELDS:
        raise Refused("A phone cannot do that.", number)
    for name, wanted in FIELDS[kind].items():
        if type(message.get(name)) is not wanted or not _sound(message[name]):
            raise Refused(f"The message's {name} is missing or malformed. Reload the page.", number)
    return {"type": kind, "id": number, **{name: message[name] for name in FIELDS[kind]}}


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


def is_placeholder(name: str) -> bool:
    """Whether this is what a seat is called when nobody has named it."""
    return bool(re.fullmatch(r"player \d+", name, re.IGNORECASE))
