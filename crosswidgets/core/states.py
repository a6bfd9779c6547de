"""Copies of a state, so that code which changes one in place changes nobody else's."""

import contextlib
import copy
import enum
import functools
import operator
import random
import types
from collections import deque
from collections.abc import Mapping
from typing import Any

from .frozen import TUPLES
from .naming import SeatId

ATOMS = frozenset(
    (str, SeatId, int, bool, float, bytes, range, object, types.NoneType, types.MappingProxyType)
)
_PLAIN = frozenset((str, SeatId, int, bool, float, types.NoneType))
MOST_REMEMBERED = 2000
FEW = 8
"""Up to so many items, a loop over their types is quicker than a set's own."""
DEEPEST = 5
"""How many objects within objects are compared."""


def copied(value: Any, fixed: dict[int, Any] | None = None) -> Any:
    """Like `copy.deepcopy`, but whatever cannot change comes back as the very same object.

    `fixed` remembers those objects by id, so that the parts which a move left alone are not searched again.

    >>> state = (("Ada", "Ben"), [[""] * 3])
    >>> [new is old for new, old in zip(copied(state), state)]
    [True, False]
    """
    return value if type(value) in ATOMS else _copied(value, {} if fixed is None else fixed, {})


def _copied(value: Any, fixed: dict[int, Any], memo: dict[int, Any]) -> Any:
    kind, key = type(value), id(value)
    if key in memo:  # Two names for one list are still two names for one list.
        return memo[key]
    new: Any
    if kind is list:
        new = memo[key] = value.copy()
        if not ATOMS.issuperset(map(type, value)):
            new[:] = [each if type(each) in ATOMS else _copied(each, fixed, memo) for each in value]
        return new
    if kind is dict:
        new = memo[key] = value.copy()
        for name, item in value.items():
            if type(name) not in ATOMS and _copied(name, fixed, memo) is not name:
                new.clear()  # A key is an object that can change.
                new.update(_copied(pair, fixed, memo) for pair in value.items())
                break
            if type(item) not in ATOMS and id(item) not in fixed:
                new[name] = _copied(item, fixed, memo)
        return new
    if key in fixed:
        return value
    if kind is tuple and len(value) > FEW and ATOMS.issuperset(map(type, value)):
        pass  # Such as all the moves so far.
    elif isinstance(value, TUPLES):
        items, place = None, -1
        for item in value:
            place += 1
            if type(item) in ATOMS or id(item) in fixed or (own := _copied(item, fixed, memo)) is item:
                continue
            items = items or list(value)
            items[place] = own
        if items:
            return tuple.__new__(kind, items) if isinstance(value, tuple) else kind(*items)
    elif _is_plain(kind) and not _is_fixed(value, fixed):  # type: ignore[arg-type]
        new = memo[key] = object.__new__(kind)  # The usual case, for which deepcopy is slow.
        vars(new).update(_copied(vars(value), fixed, memo))
        return new
    elif kind is set and ATOMS.issuperset(map(type, value)):
        new = memo[key] = value.copy()
        return new
    elif not _is_fixed(value, fixed):
        with contextlib.suppress(TypeError):  # Such as a dict's keys, which can only be shared.
            return copy.deepcopy(value, memo)
        return value
    if len(fixed) > MOST_REMEMBERED:
        fixed.clear()
    fixed[key] = value
    return value


def is_flat(state: Any) -> bool:
    """A quick test for the usual state that cannot change: a tuple of plain values and tuples of those."""
    if type(state) is dict or not isinstance(state, TUPLES):
        return False
    for part in state:
        if type(part) is not tuple:
            if type(part) not in ATOMS:
                return False
        elif len(part) > FEW:
            if not ATOMS.issuperset(map(type, part)):
                return False
        else:
            for item in part:
                if type(item) not in ATOMS:
                    return False
    return True


def quicken(kind: type[Any]) -> None:
    """Give a NamedTuple a `_replace` that does the same, but looks up only the fields that change."""
    usual: Any = vars(kind).get("_replace") if issubclass(kind, tuple) else None
    if getattr(usual, "__module__", "") != "collections":
        return
    places, new = {name: place for place, name in enumerate(kind._fields)}, tuple.__new__

    def _replace(self: Any, /, **changes: Any) -> Any:
        items = [*self]
        try:
            for name in changes:
                items[places[name]] = changes[name]
        except KeyError:
            return usual(self, **changes)  # It raises Python's own error.
        return new(type(self), items)

    kind._replace = _replace


@functools.lru_cache(maxsize=256)
def _is_plain(kind: type) -> bool:
    """Whether a class's objects are nothing but their attributes."""
    special = {
        "__new__",
        "__slots__",
        "__getstate__",
        "__setstate__",
        "__reduce__",
        "__reduce_ex__",
        "__deepcopy__",
    }
    own = [vars(each) for each in kind.__mro__[:-1]]
    return any("__dict__" in names for names in own) and all(special.isdisjoint(names) for names in own)


def _is_fixed(value: Any, fixed: dict[int, Any]) -> bool:
    if params := getattr(type(value), "__dataclass_params__", None):
        if not params.frozen:
            return False
        parts = [getattr(value, name, None) for name in value.__dataclass_fields__]
    elif isinstance(value, frozenset):
        parts = list(value)
    else:
        return isinstance(value, (enum.Enum, str, int, type, types.FunctionType))
    return all(map(operator.is_, [copied(part, fixed) for part in parts], parts))


def is_untouched(copy: Any, original: Any) -> bool:
    """A quick test of whether a copy can be used again. In doubt it says no."""
    try:
        if (copy == original) is True:
            return True
        return _is_plain(type(copy)) and (vars(copy) == vars(original)) is True  # type: ignore[arg-type]
    except (ValueError, RecursionError):  # Arrays, and objects that hold each other.
        return False


def frozen(value: Any, within: tuple[int, ...] = ()) -> Any:
    """A deep copy that can be compared, whatever a class has built its state from."""
    if value is None or isinstance(value, str | int | float | enum.Enum | type):
        return value
    if isinstance(value, (list, deque, TUPLES)):
        if _PLAIN.issuperset(map(type, value)):
            return list(value)
        return [item if type(item) in _PLAIN else frozen(item, within) for item in value]
    if isinstance(value, Mapping):
        return {
            k if type(k) in ATOMS else repr(frozen(k, within)): frozen(item, within)
            for k, item in value.items()
        }
    if isinstance(value, set | frozenset):
        return sorted((frozen(item, within) for item in value), key=repr)
    if isinstance(value, random.Random):
        return value.getstate()
    if hasattr(value, "tolist"):
        return value.tolist()
    names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
    if not names or id(value) in within or len(within) > DEEPEST:  # Objects may point at each other.
        return type(value).__name__ if names else repr(value)
    return {name: frozen(getattr(value, name, None), (*within, id(value))) for name in names}
