"""What a lesson's editor is sent."""

from typing import TypedDict

from .board import Args, Choice


class Trial(TypedDict):
    """The move that "legal or not?" is about."""

    seat: str
    move: str
    args: Args


class Wording(TypedDict, total=False):
    """What the editor can change. `right` is a place in `options`.

    A lesson's file has its own type for these: importing that would load the lessons with every game.
    """

    title: str
    text: str
    chapter: str
    viewer: str | None
    highlight: list[str]
    rule: str
    kind: str
    options: list[str]
    right: int | None
    explain: str
    hint: str
    trial: Trial | None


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
