"""What the set-up form may ask."""

from typing import Any, Literal

from .. import shown
from ..shown import Args, Entrant
from .board import Open, Piece
from .message import Message


class Form(Message):
    open: bool


class Option(Message):
    name: str
    value: Any


class Words(Message):
    """Read new text or a new upload, or the last one again with one choice changed."""

    name: str
    text: str | None = None
    uploaded: bool = False
    sheet: str | None = None
    layout: str | None = None
    header: bool | None = None
    word: str | None = None
    definition: str | None = None


class DownloadWords(Message):
    name: str
    reply, passive = shown.Download, True


class RetypeWords(Message):
    """A list as text, to go on typing it."""

    name: str
    reply, passive = str, True


class Players(Message):
    """Who plays, and from what position. A part that is left out stays as it is."""

    players: list[Entrant] | None = None
    position: Args | None = None
    chance: Literal["auto", "manual"] | None = None


class Position(Players):
    """The same, and check the position. The reply has the public `view` that it gives."""

    reply = Args


class Restage(Message):
    """Put the position aside, bring that one back, or edit the puzzle that has just been uploaded."""

    do: Literal["clear", "back", "open"]


class Start(Players): ...


class Export(Players):
    what: Literal["puzzle", "kit"] = "puzzle"
    reply, passive = shown.Download, True


class Resume(Message):
    file: str


class Saves(Message):
    reply, passive = list[shown.Sitting], True


class SaveResults(Message):
    files: list[str]
    what: Literal["scores", "details", "answers"]
    reply, passive = shown.Download, True


class DeleteSaves(Message):
    files: list[str]


class DeleteLesson(Message):
    file: str


class Group(Message):
    """Play with this class, which is made if it is new; or with none."""

    name: str


class Misses(Message):
    """Play the class's neediest words, alone or among those that are chosen. With "none", stop."""

    how: Literal["alone", "mixed", "none"]
    game: str = ""


class Homework(Message):
    """A practice page of the words on the screen."""

    reply, passive = shown.Download, True


ToForm = (
    Piece | Open | Option | Words | DownloadWords | RetypeWords | Players | Position | Restage | Start
    | Export | Resume | Saves | SaveResults | DeleteSaves | DeleteLesson | Group | Misses | Homework
)  # fmt: skip
