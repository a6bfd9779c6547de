"""What a lesson's editor may ask."""

from typing import Literal

from .. import shown
from .message import Message


class Editing(Message):
    open: bool


class Edit(Message):
    """Change some of a step's fields. It counts even if the lesson has gone on to another step."""

    key: str
    wording: shown.Wording


class Arrange(Message):
    key: str
    do: Literal["insert", "remove", "earlier", "later"]


class DropMove(Message):
    """Take out one of a question's other right moves."""

    key: str
    move: str


class Undo(Message):
    redo: bool = False


class Prefer(Message):
    """Choose between the edited lesson and the one that its code makes."""

    version: Literal["mine", "written", "both", "ok"]


ToEditor = Editing | Edit | Arrange | DropMove | Undo | Prefer
