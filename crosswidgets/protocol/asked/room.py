"""What the teacher's panel of a room may ask."""

from typing import Literal

from .. import shown
from .message import Message


class Room(Message):
    do: Literal["show", "hide", "close", "seat_all", "bots", "start", "end", "rematch"]


class RoomSwitch(Message):
    name: Literal["lock", "approve", "check_seats", "pause"]
    on: bool


class RoomRelay(Message):
    base: str


class RoomLan(Message):
    address: str | bool


class RoomTables(Message):
    count: int


class RoomOpen(Message):
    table: int


class RoomPlayer(Message):
    player: str
    do: Literal["remove", "bot"]


class RoomRename(Message):
    player: str
    name: str


class RoomSeat(Message):
    player: str
    place: tuple[int, str] | None


class RoomSeen(Message):
    """The teacher has seen these players in these places."""

    places: dict[str, tuple[int, str]]


class RoomPoll(Message):
    poll: str
    do: Literal["show", "hide", "again", "end"]


class RoomRead(Message):
    """What was typed in each request that waits, and the referee's reason."""

    reply = dict[str, tuple[str, str]]


class RoomDecide(Message):
    requests: list[str]
    allow: bool


class RoomResults(Message):
    names: bool
    what: Literal["scores", "details", "answers"]
    reply = shown.Download


ToRoom = (
    Room | RoomSwitch | RoomRelay | RoomLan | RoomTables | RoomOpen | RoomPlayer | RoomRename | RoomSeat
    | RoomSeen | RoomPoll | RoomRead | RoomDecide | RoomResults
)  # fmt: skip
