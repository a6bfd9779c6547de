"""What the teacher's panel of a room is sent."""

from typing import NotRequired, TypedDict

from .board import Snapshot


class RoomSeat(TypedDict):
    id: str
    name: str
    bot: bool
    holders: list[str]


class RoomTable(TypedDict):
    number: int
    title: str
    seats: list[RoomSeat]
    board: Snapshot | None
    """The public board, unless it is not wanted or the game's own code cannot draw it."""


class RoomPlayer(TypedDict):
    id: str
    name: str
    place: tuple[int, str] | None
    online: bool
    held: bool
    """Their seat has secrets, which wait until the teacher has seen who sits where."""


class Waiting(TypedDict):
    id: str
    kind: str
    about: str


class Poll(TypedDict):
    """Shared screens get the `counts` and `right` once they are shown, and a phone what it `picked`."""

    id: str
    question: str
    choices: list[str]
    closed: bool
    step: NotRequired[int | None]
    answered: NotRequired[int]
    voters: NotRequired[int]
    counts: NotRequired[list[int]]
    right: NotRequired[int | None]
    picked: NotRequired[int | None]


class QR(TypedDict):
    size: int
    path: str


class Overview(TypedDict):
    """The teacher's panel."""

    code: str
    url: str
    qr: QR
    lan: str | None
    addresses: list[str]
    lesson: bool
    locked: bool
    approve: bool
    paused: bool
    running: bool
    """Whether any table is paused, and whether any is not."""
    check_seats: bool
    group: str
    troubles: list[str]
    awaited: str | None
    """The move that some tables wait for the teacher to make."""
    tables: list[RoomTable]
    players: list[RoomPlayer]
    requests: list[Waiting]
    departed: list[list[str]]
    """The id and name of each who has left, but is in the results."""
    poll: Poll | None
    answers: bool


class RoomState(TypedDict):
    """A board's link to its room. `panel` is set while it is `showing`, and always for a lesson."""

    showing: bool
    table: int | None
    waiting: int
    panel: Overview | None
