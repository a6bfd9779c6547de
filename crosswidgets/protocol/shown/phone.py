"""What a phone is sent."""

from typing import Literal, NotRequired, TypedDict

from .board import Snapshot
from .room import Poll, RoomTable


class Wish(TypedDict):
    """A phone's own request, while it waits."""

    kind: str
    text: str


class Sharer(TypedDict):
    request: str
    name: str


class PhoneState(TypedDict):
    stage: Literal["name", "door", "lobby", "lesson", "table", "screen", "full", "closed", "replaced"]
    title: NotRequired[str]
    name: NotRequired[str]
    note: NotRequired[str]
    request: NotRequired[Wish | None]
    names: NotRequired[list[str]]
    """The class's list, to pick from."""
    taken: NotRequired[str]
    held: NotRequired[bool]
    poll: NotRequired[Poll | None]
    tables: NotRequired[list[RoomTable]]
    pages: NotRequired[list[tuple[int, int]]]
    """The first and the last table on each page of the lobby."""
    game: NotRequired[str]
    table: NotRequired[int | None]
    board: NotRequired[Snapshot | None]
    paused: NotRequired[bool]
    appeal: NotRequired[str | None]
    """The last word, if the referee refused it and the teacher may be asked."""
    sharers: NotRequired[list[Sharer]]
