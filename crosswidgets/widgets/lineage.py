"""The latest version of each game's class. A subclass of an edited class is made again on its new parent."""

import copy
import functools
from collections.abc import Iterable, MutableMapping
from types import CellType, FunctionType
from typing import Any

from ..core.rules import announcing

Name = tuple[str, str]


def name_of(cls: type) -> Name:
    """What stays the same when a class is edited."""
    return cls.__module__, cls.__qualname__


class Lineage:
    """The classes that a notebook has defined. Those made inside a function are variants, not edits."""

    def __init__(self) -> None:
        self.latest: dict[Name, type] = {}

    def note(self, classes: Iterable[type], names: MutableMapping[str, Any]) -> set[Name]:
        """Take in a cell's new games, and any new version of their mixins. Returns the names of both."""
        new = {name_of(cls): cls for cls in classes if "<locals>" not in cls.__qualname__}
        for name, old in self.latest.items():
            now = names.get(old.__name__)
            if (
                not hasattr(old, "_moves")
                and isinstance(now, type)
                and now is not old
                and name_of(now) == name
            ):
                new[name] = now
        for cls in new.values():
            self.latest |= {name_of(base): base for base in cls.__mro__ if name_of(base) not in self.latest}
        self.latest |= new
        return set(new)

    def renew(self, edited: set[Name], names: MutableMapping[str, Any]) -> None:
        """Have the notebook's own names for subclasses mean their new versions, as if their cells had run."""
        for name, cls in list(names.items()):
            if isinstance(cls, type) and name == cls.__name__ and descends(cls, edited):
                try:
                    names[name] = self.current(cls)
                except Exception:
                    continue  # Its boards say why.

    def current(self, cls: type, within: frozenset[Name] = frozenset()) -> Any:
        """The latest version of a class, on the latest versions of its parents."""
        name = name_of(cls)
        if name in within or name[0].startswith("crosswidgets."):  # As in `class Nim(Nim)`.
            return cls
        cls = self.latest.get(name, cls)
        bases = tuple(self.current(base, within | {name}) for base in cls.__bases__)
        if bases == cls.__bases__:
            return cls
        remade = _remade(cls, bases)
        if name in self.latest:
            self.latest[name] = remade
        return remade


def descends(cls: type, edited: set[Name]) -> bool:
    """Whether a class, or any parent of it, is among those edited."""
    return any(name_of(each) in edited for each in cls.__mro__)


def _remade(cls: type, bases: tuple[type, ...]) -> type:
    """The same class on other parents. The old one stays whole, for a game that cannot follow."""
    old, cell = {"__dict__", "__weakref__"}, CellType()
    copies: dict[int, Any] = {}
    body = {key: _rebound(value, cls, cell, copies) for key, value in vars(cls).items() if key not in old}
    token = announcing.set(False)
    try:
        remade: type = type(cls)(
            cls.__name__, bases, {**body, "__qualname__": cls.__qualname__, "__classcell__": cell}
        )
    finally:
        announcing.reset(token)
    return remade


def _rebound(member: Any, cls: type, cell: CellType, copies: dict[int, Any]) -> Any:
    """A method whose `super()` starts from the class in `cell`, in place of `cls`."""

    def again(inner: Any) -> Any:
        return _rebound(inner, cls, cell, copies)

    def swapped(name: str, held: CellType) -> CellType:
        try:
            inner = held.cell_contents
        except ValueError:
            return held
        if name == "__class__":
            return cell if inner is cls else held
        return CellType(again(inner)) if isinstance(inner, FunctionType) else held  # A decorator's method.

    if isinstance(member, property):
        return property(again(member.fget), again(member.fset), again(member.fdel), member.__doc__)
    if isinstance(member, classmethod | staticmethod):
        return type(member)(again(member.__func__))
    if isinstance(member, functools.cached_property):
        return functools.cached_property(again(member.func))
    if hasattr(member, "cache_parameters"):
        return functools.lru_cache(**member.cache_parameters())(again(member.__wrapped__))
    if not isinstance(member, FunctionType):
        return member
    if id(member) not in copies:
        copies[id(member)] = member  # A function may hold itself.
        closure = tuple(map(swapped, member.__code__.co_freevars, member.__closure__ or ()))
        made = FunctionType(member.__code__, member.__globals__, None, member.__defaults__, closure)
        made.__kwdefaults__ = copy.copy(member.__kwdefaults__)
        for part in functools.WRAPPER_ASSIGNMENTS:
            setattr(made, part, getattr(member, part))
        for key, value in vars(member).items():  # A move's marks may name other methods.
            marks = isinstance(value, dict) and key == "_move_marks"
            vars(made)[key] = {mark: again(each) for mark, each in value.items()} if marks else again(value)
        copies[id(member)] = made
    return copies[id(member)]
