"""What every message has, and how one is read."""

import re
from typing import Any, ClassVar

import msgspec


class Message(msgspec.Struct, tag=lambda name: re.sub(r"\B(?=[A-Z])", "_", name).lower()):
    """`reply` is the type of the answer's result. A `passive` message changes nothing on the screen."""

    reply: ClassVar[Any] = None
    passive: ClassVar[bool] = False


def read(message: object, kinds: Any) -> Any:
    """A message as one of the `kinds` that a screen takes."""
    try:
        return msgspec.convert(message, kinds)
    except msgspec.ValidationError:  # Its text may quote the message, which must not reach a projector.
        raise ValueError("This screen cannot do that. Reload the page.") from None


class Envelope(msgspec.Struct):
    """What every message has besides, so that even a malformed one can be answered."""

    id: int = 0
    window: str = ""


class Hello(Message):
    """`age` is how many seconds ago the page began to load. A phone gives its `token`."""

    age: float = 0
    token: str = ""


class Here(Message): ...


class Ping(Message): ...


class Bye(Message): ...


Presence = Hello | Here | Ping | Bye
