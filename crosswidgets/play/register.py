"""Which game this is, who sits where, and who made each move. Each is noted when it happens."""

import hashlib
import re
import secrets
import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import NamedTuple

from ..core.players import same_name

BOT = "<bot>"
"""Stands for a bot, wherever a person's id could."""

Seating = Mapping[str, tuple[str, ...]]
"""The ids of those who hold each seat."""


def new_id() -> str:
    """An id for a game, a move or a person."""
    return secrets.token_hex(6)


def id_for(thing: object, length: int = 16) -> str:
    """An id that is always the same for the same texts and numbers. Files hold these, so it must not change.

    >>> id_for(("homework", "é"), 5)
    '11ca3'
    """
    return hashlib.sha256(ascii(thing).encode()).hexdigest()[:length]


class Credit(NamedTuple):
    """A move's own id, its time, who made it and who sat where. Copies of the game share it."""

    id: str = ""
    at: float = 0.0
    by: tuple[str, ...] = ()
    """Empty for the host, for chance and for a seat that has no name."""
    seating: Seating = MappingProxyType({})


@dataclass
class Posting:
    """Where a game is played. It stays when a rematch puts another game there."""

    group: str = ""
    """The class in whose book it is recorded."""
    room: str = ""
    table: int = 0
    open: bool = False
    """Whether its room still has it at that table."""
    roster: Collection[str] = ()
    """The names on that class's list."""


@dataclass
class Register:
    """One game's id and its people. A person's id never changes, so a name is mended in one place."""

    id: str = field(default_factory=new_id)
    began: float = field(default_factory=time.time)
    people: dict[str, str] = field(default_factory=dict)
    """Everyone who has sat here, by id. The name of someone who has been erased is empty."""
    seated: dict[str, tuple[str, ...]] = field(default_factory=dict)
    origin: str = ""
    """The id of the game that this is a copy of."""
    fictional: bool = False
    """Its seats are named after characters, as in a lesson."""

    def copy(self, *, same_game: bool = False) -> "Register":
        """The register of a fork, which is another game; or of the very same game."""
        ids = (self.id, self.origin) if same_game else (new_id(), self.id)
        return replace(self, id=ids[0], origin=ids[1], people=dict(self.people), seated=dict(self.seated))

    def enrol(self, labels: Mapping[str, str]) -> None:
        """Take these seats to be held by whoever they are named after, if nobody is known to hold them."""
        for seat, label in labels.items():
            if not (self.seated.get(seat) or self.fictional or is_placeholder(label)):
                known = (person for person, name in self.people.items() if name and same_name(name, label))
                person = next(known, None) or new_id()
                self.people[person], self.seated[seat] = label, (person,)

    def seating(self, bots: Iterable[str]) -> Seating:
        """Who holds each seat now."""
        return {seat: ids for seat, ids in self.seated.items() if ids} | dict.fromkeys(bots, (BOT,))


def label_of(names: Sequence[str]) -> str:
    """What a seat is called after those who hold it.

    >>> label_of(["Ada", "Ben"]), label_of(["Ada", "Ben", "Cy"])
    ('Ada & Ben', 'Ada and 2 more')
    """
    both = " & ".join(names)
    return both if len(names) < 3 and len(both) <= 40 else f"{names[0][:28]} and {len(names) - 1} more"


def placeholder(seats: Iterable[str], seat: str) -> str:
    """What a seat is called when nobody has named it."""
    return f"Player {list(seats).index(seat) + 1}"


def is_placeholder(name: str) -> bool:
    """Whether this is such a name."""
    return bool(re.fullmatch(r"player \d+", name, re.IGNORECASE))


def names_in(label: str) -> list[str]:
    """The names that `label_of` has put in a label."""
    return re.sub(r" and \d+ more$", "", label).split(" & ")


def rename(people: dict[str, str], labels: dict[str, str], names: Mapping[str, str]) -> bool:
    """Give some people other names, and so the seats that are called after them. Says if that changed any."""
    changed = {who: name for who, name in names.items() if people.get(who, name) != name}
    for who, name in changed.items():
        old, people[who] = people[who], name
        for seat, label in labels.items():
            if old and old in (label, *names_in(label)):
                parts = [name] if label == old else [name if one == old else one for one in names_in(label)]
                new = label_of([part for part in parts if part])
                taken = any(same_name(new, label) for other, label in labels.items() if other != seat)
                labels[seat] = new if new and not taken else placeholder(labels, seat)
    return bool(changed)
