"""The words that games are written in: seats, moves, rules, refusals, prompts and outcomes."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

import msgspec

Seat = Annotated[str, "seat"]
"""A seat's id. As a move's annotation it means "one of the players"."""

HOST = "<host>"
"""The seat of whoever runs the table. It also tells the time."""

CHANCE = "<chance>"
"""The seat that shuffles, deals and rolls."""

Args = Mapping[str, Any]
NO_ARGS: Args = MappingProxyType({})


class Seats(tuple[str, ...]):
    """Some seats, in order. Equal to a list of the same seats too, as a reader would expect."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | tuple) and tuple(self) == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__


class Move(msgspec.Struct, eq=False):
    """A move's name and arguments. A bot may add `why` it chose them."""

    name: str
    args: Args = {}
    why: str = ""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and (self.name, self.args) == (other.name, other.args)


class Rule(NamedTuple):
    """One rule of a game. A `ruling` is ours, made where the rulebook is silent."""

    id: str
    text: str
    ruling: bool = False


def as_rule(rule: Rule | str) -> Rule:
    """Make a rule of a plain sentence.

    >>> as_rule("Don't dig twice.").id
    'don-t-dig-twice'
    """
    return rule if isinstance(rule, Rule) else Rule("-".join(re.findall(r"\w+", rule.lower())), rule)


class IllegalMove(ValueError):
    """A refused move. The message is safe to project; `detail` is for the seat that moved alone."""

    __slots__ = ("_broken", "detail")
    doubtful = False
    by_referee = False
    """Whether the referee refused it, so that it can be overruled."""

    def __init__(self, rule: Rule | str, message: str = "", detail: str = "", doubtful: bool = False) -> None:
        self._broken, self.detail, self.doubtful = rule, detail, doubtful
        self.args = (message or self.rule.text,)

    # Bots try choices by the million, and read none of these.

    @cached_property
    def rule(self) -> Rule:
        """The rule that the move breaks."""
        return as_rule(self._broken)

    @cached_property
    def marked(self) -> tuple[str, str]:
        """The message and the detail, with the places of seats' names marked where the engine knows them."""
        return self.args[0], self.detail

    def __reduce__(self) -> tuple[Any, ...]:
        return IllegalMove, (self.rule, str(self), self.detail), self.__dict__


listener: ContextVar[Callable[[Rule], bool] | None] = ContextVar("listener", default=None)
"""Told of each rule that is required, while a rule sheet is being made. True waives the rule."""


def require(condition: object, rule: Rule | str, message: str = "", detail: str = "") -> None:
    """Refuse the move unless `condition` holds. The message defaults to the rule's own text."""
    if (hear := listener.get()) and hear(as_rule(rule)):
        return
    if not condition:
        raise _refusal(rule, message, detail)  # Kept in a variable here, it would wait for the collector.


def _refusal(rule: Rule | str, message: str, detail: str) -> IllegalMove:
    refusal = ValueError.__new__(IllegalMove, message or (rule if isinstance(rule, str) else rule.text))
    refusal._broken, refusal.detail = rule, detail  # noqa: SLF001
    return refusal


class Input(NamedTuple):
    """An argument that is typed rather than picked, with public `samples` for bots to try."""

    name: str
    samples: tuple[Any, ...] = ()
    kind: str = "text"
    """One of "text", "number", "list" (of texts) and "json"."""


class Prompt(NamedTuple):
    """A move that a seat may make now: one of the `choices`, plus a value for each of the `inputs`."""

    move: str
    choices: tuple[Args, ...] = ({},)
    inputs: tuple[Input, ...] = ()
    optional: bool = False
    """The game does not wait for an optional move."""


@dataclass(frozen=True, init=False)
class Outcome:
    """How a game ended."""

    reason: str
    winners: Seats
    scores: Mapping[str, float]

    def __init__(
        self, reason: str, winners: Iterable[str] = (), scores: Mapping[str, float] = NO_ARGS
    ) -> None:
        seats = Seats([winners] if isinstance(winners, str) else () if winners is None else winners)
        vars(self).update(reason=reason, winners=seats, scores=dict(scores or {}))


class Line(NamedTuple):
    """A sentence of narration and the rule behind it. The seats in `to` read `secret` instead."""

    text: str
    rule: Rule | None = None
    secret: str = ""
    to: tuple[str, ...] = ()
    reveals: str = ""
    """The secret that it makes public, such as "the keyword". An undo warns that it has been seen."""


class Met(NamedTuple):
    """For the class book: a word that a move put to the test, and whether the mover `got` it."""

    word: str
    got: bool
    meaning: str = ""
    answer: str = ""
    turn: Hashable = None
    """Several tries at a word count as one, the last, if they have the same `turn`."""
    secret: bool = False
    """It gives away something that stays hidden until the game ends."""


class Timer(NamedTuple):
    """A running clock, which starts afresh whenever `key` changes.

    When it runs out the host makes the move named `expires`; with none, it only reminds.
    """

    key: object
    seconds: float
    expires: str | None = None


def listed(names: Iterable[object], last: str = "and", *, most: int | None = None) -> str:
    """Join names as a sentence would. Beyond the `most` that are named, they are counted.

    >>> listed(["Cy", "Dee", "Eli"], "or"), listed(["cat", "dog", "owl", "bee"], most=2)
    ('Cy, Dee or Eli', 'cat, dog and 2 more')
    """
    texts = [f"{name}" for name in names] or ["nobody"]
    if most is not None and len(texts) > most:
        texts[most:] = [f"{len(texts) - most} more"]
    *others, final = texts
    return f"{', '.join(others)} {last} {final}" if others else final


def spoken(seat: str) -> str:
    """A seat's name in a sentence."""
    return {HOST: "the host", CHANCE: "chance"}.get(seat, seat)
