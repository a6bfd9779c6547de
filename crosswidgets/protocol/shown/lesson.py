"""What a lesson's player is sent."""

from typing import Literal, NotRequired, TypedDict

from ...core.moves import Rule
from .board import HostSnapshot, Snapshot
from .editor import Draft, Reconciled
from .room import RoomState


class Chapter(TypedDict):
    step: int
    title: str


class Outline(TypedDict):
    title: str
    steps: int
    chapters: list[Chapter]


class Feedback(TypedDict):
    verdict: Literal["right", "wrong", "shown"]
    refusal: str
    text: str


class Question(TypedDict):
    kind: str
    options: list[str]
    open: bool
    wrong: list[str]
    right: str | None
    feedback: Feedback | None


class Slide(TypedDict):
    step: int
    text: str
    rule: Rule | None
    question: Question | None
    board: Snapshot


class Score(TypedDict):
    """How many questions were tried, and how many were right at the first try."""

    right: int
    asked: int
    shown: int
    skipped: int


class LessonState(TypedDict):
    outline: Outline
    slide: Slide
    score: Score
    room: NotRequired[RoomState | None]
    draft: NotRequired[Draft | None]
    """Set while the editor is open."""
    edited: NotRequired[bool]
    notice: NotRequired[Reconciled | None]
    visiting: NotRequired[bool]
    """It is shown in the place of a board, which it can go back to."""


class Forked(TypedDict):
    """A real game, played from a lesson's step."""

    fork: HostSnapshot
