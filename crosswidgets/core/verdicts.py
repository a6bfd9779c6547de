"""Judgements that a save keeps, so that a later dictionary or ruling cannot change a game that was played."""

import functools
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple, TypeVar, cast

from .moves import NO_ARGS

Verdicts = Mapping[str, Sequence[Any]]
"""What each recorded method returned during one move, in order."""
Method = TypeVar("Method", bound=Callable[..., Any])


class Precedent(NamedTuple):
    """How a move was judged when it was first made."""

    verdicts: Verdicts = NO_ARGS
    judges: Mapping[str, Callable[..., Any]] = NO_ARGS
    """For a file from before verdicts were recorded: each method as it was then."""


_precedent = ContextVar("precedent", default=Precedent())  # noqa: B039
_found: ContextVar[dict[str, list[Any]] | None] = ContextVar("found", default=None)


def recorded(method: Method) -> Method:
    """Mark a method of the rules whose result, as plain JSON, is saved with the move that asked for it."""
    name = method.__name__.lstrip("_")

    @functools.wraps(method)
    def judge(*args: Any) -> Any:
        if (found := _found.get()) is None:
            return method(*args)
        precedent, so_far = _precedent.get(), found.setdefault(name, [])
        if len(so_far) < len(kept := precedent.verdicts.get(name, ())):
            so_far.append(kept[len(so_far)])
        else:
            with hearing():  # What it asks on the way is part of its own verdict.
                so_far.append(precedent.judges.get(name, method)(*args))
        return so_far[-1]

    return cast(Method, judge)


@contextmanager
def hearing() -> Iterator[Verdicts]:
    """Collect the verdicts of one move."""
    found: dict[str, list[Any]] = {}
    token = _found.set(found)
    try:
        yield found
    finally:
        _found.reset(token)


@contextmanager
def following(precedent: Precedent) -> Iterator[None]:
    """Judge a move as it was judged before."""
    token = _precedent.set(precedent)
    try:
        yield
    finally:
        _precedent.reset(token)
