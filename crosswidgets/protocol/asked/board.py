"""What any board may ask, and what the host's screen may ask besides."""

from typing import Literal

import msgspec

from .. import shown
from ..shown import Args
from .message import Message


class Move(Message):
    prompt: str
    args: Args
    overrule: bool = False


class Check(Message):
    prompt: str
    args: Args
    reply, passive = shown.Checked, True


class Sheet(Message):
    reply, passive = shown.Sheet, True


class Piece(Message):
    """Part of a file, since Jupyter drops one message of over 10 MiB in silence."""

    offset: int
    data: bytes
    passive = True


class Open(Message):
    """Open the save that has just been uploaded."""


# The host's screen.


class SeatsMove(msgspec.Struct):
    seat: str
    move: str
    args: Args


class Moves(Message):
    """Several seats' moves at once, as in a show of hands. `at` is the snapshot's."""

    at: str
    moves: list[SeatsMove]


class Tool(Message):
    """It is ignored if the game is no longer the one `at` which it was pressed."""

    at: str
    name: Literal["undo", "redo", "rematch", "bring_back", "draw"]


class Viewer(Message):
    seat: str | None


class Lift(Message):
    seat: str


class Everything(Message): ...


class Step(Message):
    step: int


class PlayOn(Message): ...


class Pause(Message):
    on: bool


class Chance(Message):
    mode: Literal["auto", "manual"]


class Bot(Message):
    seat: str
    bot: str | None


class Rename(Message):
    seat: str
    name: str


class Dismiss(Message):
    key: str


class Edited(Message):
    anew: bool


class Hint(Message):
    """For the seat that has this prompt. The reply is None if it must be asked for behind the curtain."""

    prompt: str
    reply, passive = shown.Hint | None, True


class Log(Message):
    reply, passive = list[shown.LogLine], True


class Python(Message):
    reply, passive = str, True


class Download(Message):
    what: Literal["save", "kit", "replay", "results"]
    reply, passive = shown.Download, True


ToHost = (
    Move | Check | Sheet | Piece | Open | Moves | Tool | Viewer | Lift | Everything | Step | PlayOn | Pause
    | Chance | Bot | Rename | Dismiss | Edited | Hint | Log | Python | Download
)  # fmt: skip
