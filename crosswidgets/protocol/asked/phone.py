"""What a phone may ask."""

from .board import Check, Move, Sheet
from .message import Hello, Message, Ping


class Watch(Message): ...


class Join(Message):
    """With `again`, the phone says that it is the player who has that name already."""

    name: str
    again: bool = False
    reply = str | None


class Browse(Message):
    """Look at another page of the lobby's tables."""

    page: int


class Sit(Message):
    table: int
    seat: str


class Share(Message):
    request: str
    allow: bool


class Appeal(Message): ...


class Withdraw(Message): ...


class Vote(Message):
    poll: str
    choice: int


FromPhone = (
    Hello | Watch | Ping | Join | Browse | Sit | Share | Move | Check | Appeal | Withdraw | Vote | Sheet
)
