"""What a lesson's player may ask. `step` is the one that was on the screen."""

from typing import Literal

from .. import shown
from .board import Check, Move
from .editor import ToEditor
from .message import Message


class Go(Message):
    """A key says `by` how far, so that presses which overtake the screen all count."""

    by: int = 0
    step: int | None = None


class Answer(Message):
    step: int
    option: str | None


class Fork(Message):
    """Open a real game at this step, or go back to the lesson."""

    open: bool


class PlayAs(Message):
    seat: str


class DownloadLesson(Message):
    what: Literal["lesson", "page", "answers"]
    reply, passive = shown.Download, True


class Secrets(Message):
    """Only a replay page takes this."""

    on: bool


ToLesson = Move | Check | Go | Answer | Fork | PlayAs | DownloadLesson | ToEditor

# A lesson in a board's place.


class Teach(Message):
    """Make a lesson of the board's game, or open the edited one in a `file`."""

    file: str | None = None


class LessonBundle(Message):
    reply, passive = shown.Bundle, True


class Leave(Message):
    """Go back from the lesson to the board."""
