"""What a lesson's editor is sent."""

from typing import TypedDict

from ...lessons.storage import Unfinished
from .board import Choice


class Wording(Unfinished, total=False):
    """What the editor can change."""

    title: str
    viewer: str | None
    highlight: list[str]
    rule: str


class Argument(TypedDict):
    name: str
    kind: str
    choices: list[Choice]


class Draft(TypedDict):
    """The current step in the editor. Its `key` stays the same wherever the step is moved."""

    key: str
    wording: Wording
    lack: str
    """What keeps it from working, if anything does."""
    unfinished: list[int]
    """The steps that lack something."""
    rules: list[Choice]
    askable: bool
    right_moves: list[str]
    moves: dict[str, list[Argument]]
    verdict: str
    secret: bool
    """Its game is not over, so the editor asks before it shows what a player knows."""
    earlier: str
    later: str
    """Why it cannot be moved that way."""
    undo: bool
    redo: bool
    file: str
    unsaved: str


class Reconciled(TypedDict):
    """What has become of a lesson's edits, and the other versions that are on offer."""

    text: str
    offers: list[str]
    clashes: list[str]
