"""Who is in a room, and what they have asked for."""

import itertools
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from ..protocol import asked
from ..protocol.shown import Update
from .limits import Allowance

_next_id = itertools.count(1).__next__


class Place(NamedTuple):
    """A seat at a table. Tables count from 1."""

    table: int
    seat: str


@dataclass(frozen=True)
class Request:
    """Something that waits for the teacher. It never changes, so what they allow is what they read."""

    kind: Literal["join", "seat", "text", "overrule"]
    text: str = ""
    """What was typed. It may be rude or secret, so it is shown only when the teacher asks."""
    reason: str = ""
    place: Place | None = None
    move: asked.Move | None = None
    id: int = field(default_factory=_next_id)


@dataclass(eq=False)
class Player:
    """Someone who has given a name. They outlast their connections."""

    name: str
    token_hash: str
    admitted: bool = True
    place: Place | None = None
    has_token: bool = True
    """False until their phone has spoken again after joining. The answer may have been lost on the way."""
    note: str = ""
    """What became of their last request."""
    refused: Request | None = None
    """Their last word, if the referee refused it, ready to go to the teacher."""
    phones: list["Phone"] = field(default_factory=list)
    allowance: Allowance = field(default_factory=Allowance)
    id: int = field(default_factory=_next_id)


class Phone(Protocol):
    """One open page: a player's, a second screen's, or that of someone who has given no name yet."""

    address: str
    player: Player | None
    greeted: bool
    watching: bool
    note: str
    shown: object
    """What the last state that was sent depended on."""

    @property
    def behind(self) -> bool:
        """Whether the network has not yet taken what was sent before."""

    def send(self, message: Update) -> None:
        """Send a message, without waiting."""

    def push(self) -> None:
        """Send it its state, if that has changed."""

    def dismiss(self) -> None:
        """Say that the room has closed, and hang up."""

    def drop(self, why: int) -> None:
        """Close the socket. Its player keeps their seat."""


@dataclass
class Poll:
    """A question on every phone."""

    question: str
    choices: tuple[str, ...]
    right: int | None = None
    votes: dict[Player, int] = field(default_factory=dict)
    id: int = field(default_factory=_next_id)

    @property
    def counts(self) -> list[int]:
        """How many have picked each choice."""
        picked = list(self.votes.values())
        return [picked.count(choice) for choice in range(len(self.choices))]
