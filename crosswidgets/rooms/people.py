"""Who is in a room, and what they have asked for."""

from collections.abc import Iterator, Mapping, MutableMapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from ..core.players import name_key
from ..play.register import new_id
from ..protocol import asked
from ..protocol.shown import Update
from .limits import Allowance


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
    id: str = field(default_factory=new_id)


@dataclass(eq=False)
class Player:
    """Someone who has given a name. They outlast their connections."""

    name: str
    token_hash: str
    """Empty once their token has expired."""
    admitted: bool = True
    place: Place | None = None
    seen: bool = False
    """Whether the teacher has seen them in that place. Its secrets wait until then."""
    former: Place | None = None
    """The place whose secrets they were last shown, if they have none now."""
    claims: str = ""
    """The id of the player who they say they are, on a new phone."""
    has_token: bool = True
    """False until their phone has spoken again after joining. The answer may have been lost on the way."""
    note: str = ""
    """What became of their last request."""
    refused: Request | None = None
    """Their last word, if the referee refused it, ready to go to the teacher."""
    phones: list["Phone"] = field(default_factory=list)
    allowance: Allowance = field(default_factory=Allowance)
    id: str = field(default_factory=new_id)


class People(MutableMapping[str, str]):
    """Names by id, with an index of ids by name. The name of someone who has been erased is empty."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self._names: dict[str, str] = {}
        self._ids: dict[str, list[str]] = {}
        self.update(names)

    def called(self, name: str) -> list[str]:
        """The ids of those with this name, or one that looks like it."""
        return list(self._ids.get(name_key(name), ())) if name else []

    def __getitem__(self, who: str) -> str:
        return self._names[who]

    def __setitem__(self, who: str, name: str) -> None:
        if who in self._names:
            self._ids[name_key(self._names[who])].remove(who)
        self._names[who] = name
        self._ids.setdefault(name_key(name), []).append(who)

    def __delitem__(self, who: str) -> None:
        self._ids[name_key(self._names.pop(who))].remove(who)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


class Phone(Protocol):
    """One open page: a player's, a second screen's, or that of someone who has given no name yet."""

    address: str
    player: Player | None
    greeted: bool
    watching: bool
    note: str
    taken: str
    """The name that it last tried to join with, if that is somebody's."""
    page: int
    """Which page of the lobby it looks at, from 0."""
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
