"""A bot's prompts, worked out only as far as it looks."""

from collections import UserList
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, Protocol, TypeVar

from .moments import Moment
from .moves import Move, Prompt

Item = TypeVar("Item")


class Source(Protocol):
    """What `Offers` asks of an engine."""

    def listed(self, moment: Moment, seat: str) -> list[Prompt]: ...
    def at_random(self, moment: Moment, seat: str, rng: Random) -> Moment | None: ...


class Offers(UserList[Prompt]):
    """A list like any other, but a random pick from it does not need it to be written out."""

    __slots__ = ("_listed", "_moment", "_seat", "_source", "failed", "made")

    def __init__(self, source: Source, moment: Moment, seat: str) -> None:
        self._source, self._moment, self._seat = source, moment, seat
        self._listed: list[Prompt] | None = None
        self.made: Moment | None = None
        """Where the last random pick leads."""
        self.failed = False
        """Whether the game's own code raised an error when it was asked."""

    @property
    def data(self) -> list[Prompt]:
        if self._listed is None:
            self.failed = True
            self._listed, self.failed = own_prompts(self._source.listed(self._moment, self._seat)), False
        return self._listed

    @data.setter
    def data(self, prompts: list[Prompt]) -> None:
        self._listed = prompts

    @property  # type: ignore[misc]
    def __class__(self) -> Any:
        """So that it passes for a list, and a slice of it is one."""
        return list

    def __iter__(self) -> Iterator[Prompt]:
        return iter(self.data)

    def pick(self, rng: Random) -> Move | None:
        """A move at the random bot's odds, unless the list has been seen, and so may have been changed."""
        if self._listed is not None:
            return None
        self.failed = True
        made = self.made = self._source.at_random(self._moment, self._seat, rng)
        self.failed = False
        return Move(made.name, {**made.args}) if made else None


class Joined(Sequence[Item]):
    """Some sequences end to end, none of them copied."""

    def __init__(self, parts: Sequence[Sequence[Item]]) -> None:
        self._parts, self._sizes = parts, [*map(len, parts)]

    def __len__(self) -> int:
        return sum(self._sizes)

    def __getitem__(self, number: Any) -> Any:
        for place, size in enumerate(self._sizes):
            if number < size:
                return self._parts[place][number]
            number -= size
        raise IndexError(number)


def own_prompts(prompts: Iterable[Prompt]) -> list[Prompt]:
    """Prompts whose choices can be filled in. The rules share the originals between games."""
    return [Prompt(p.move, tuple(map(dict, p.choices)), p.inputs, p.optional) for p in prompts]
