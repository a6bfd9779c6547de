"""Who is in a room, and what they have asked for."""

import itertools
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from .limits import Allowance

if TYPE_CHECKING:
    from .server import Phone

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
    move: dict[str, Any] = field(default_factory=dict)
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
