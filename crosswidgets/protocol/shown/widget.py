"""What any widget's window is sent, around the state of its screen."""

from typing import Any, NotRequired, TypedDict

from .board import HostSnapshot, Problem
from .book import Report
from .form import FormState
from .room import RoomState


class Bundle(TypedDict):
    script: str
    style: str


class BoardState(TypedDict, total=False):
    guest: str
    """Names the lesson that is shown in the board's place."""
    form: FormState
    board: HostSnapshot
    book: Report | None
    """None once its class has been erased."""
    room: RoomState | None


class Answer(TypedDict):
    id: int
    window: NotRequired[str]
    result: NotRequired[Any]
    problem: NotRequired[Problem]


class Update(TypedDict, total=False):
    """`state` is for every window, and `private` for those behind a curtain."""

    state: Any
    private: dict[str, Any]
    answer: Answer | None
    guest: Any
    """An update for the lesson that is shown in this widget's place."""
    roll: bool
    next: float | None
    """The seconds until Python next calls the roll, or None if it will not."""
