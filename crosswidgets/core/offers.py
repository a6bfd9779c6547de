"""A bot's prompts, worked out only as far as it looks."""

from collections import UserList
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, TypeVar

from .moments import Moment
from .moves import Move, Prompt

Item = TypeVar("Item")


class Offers(UserList[Prompt]):
    """A list like any other, but a random pick from it does not need it to be written out."""

    made: Moment | None = None
    """Where the last random pick leads."""
    failed = False
    """Whether the game's own code raised an error when it was asked."""
    private = False
    """Whether its reader may change it, and so needs copies of the choices."""
    _listed: list[Prompt] | None = None

    def __init__(
        self,
        moment: Moment,
        seat: str,
        list_all: Callable[[Moment, str], list[Prompt]],
        try_some: Callable[[Moment, str, Random], Moment | None],
    ) -> None:
        self._moment, self._seat, self._list_all, self._try_some = moment, seat, list_all, try_some

    @property
    def data(self) -> list[Prompt]:
        if self._listed is None:
            self.failed = True
            prompts = self._list_all(self._moment, self._seat)
            self._listed, self.failed = own_prompts(prompts) if self.private else prompts, False
        return self._listed

    @data.setter
    def data(self, prompts: list[Prompt]) -> None:
        self._listed = prompts

    @property  # type: ignore[misc]
    def __class__(self) -> Any:
        """So that it passes for a list, and a slice of it is one."""
        return list

    def pick(self, rng: Random) -> Move | None:
        """A move at the random bot's odds, unless the list has been seen, and so may have been changed."""
        if self._listed is not None:
            return None
        self.failed = True
        self.made, self.failed = self._try_some(self._moment, self._seat, rng), False
        return Move(self.made.name, dict(self.made.args)) if self.made else None


class Joined(Sequence[Item]):
    """Some sequences end to end, none of them copied."""

    def __init__(self, parts: Sequence[Sequence[Item]]) -> None:
        self._parts = parts

    def __len__(self) -> int:
        return sum(map(len, self._parts))

    def __getitem__(self, number: Any) -> Any:
        for part in self._parts:
            if number < len(part):
                return part[number]
            number -= len(part)
        raise IndexError(number)


def own_prompts(prompts: Iterable[Prompt]) -> list[Prompt]:
    """Prompts whose choices can be filled in. The rules share the originals between games."""
    return [Prompt(p.move, tuple(map(dict, p.choices)), p.inputs, p.optional) for p in prompts]
