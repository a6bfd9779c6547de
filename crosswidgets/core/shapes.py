"""Check a value against a type annotation. Moves' arguments and games' options both pass here."""

import contextlib
import difflib
import enum
import itertools
import math
import re
import types
from collections import deque
from collections.abc import Callable, Collection, ItemsView, Iterable, KeysView, Mapping, Sequence, ValuesView
from types import GenericAlias
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

import msgspec

from .frozen import TUPLES
from .moves import Seat, listed
from .naming import SeatId
from .states import frozen

LONGEST_TEXT = 500
DEEPEST = 8
MOST_VALUES = 1000
SCALARS = frozenset((str, SeatId, int, bool, types.NoneType))
# Control characters break logs and printouts, and half a surrogate pair cannot be saved at all.
UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")


class Misfit(ValueError):
    """The value has the wrong shape. The message says what would fit, and never quotes the value."""


class Shape(NamedTuple):
    """What an annotation allows. `check` returns the cleaned value or raises `Misfit` with the `wording`."""

    check: Callable[[Any], Any]
    wording: str
    kind: str
    values: tuple[Any, ...] | None = None
    """Every value that fits, where they are few."""
    samples: tuple[Any, ...] = ()
    """Some that fit, where the usual samples may not."""
    native: Any = None
    """A type by which msgspec can do the whole check of a value that is clean."""

    @property
    def item(self) -> Any:
        """What stands for it inside a list or a dict that msgspec checks."""
        return self.native or _Type.of(self)


def shape_of(annotation: Any) -> Shape:
    """Read an annotation. One that says nothing we can check allows any JSON value."""
    origin, parts = get_origin(annotation) or annotation, get_args(annotation)
    if annotation == Seat:
        return SIMPLE[str]._replace(kind="seat")
    if origin is Annotated:
        return shape_of(parts[0])
    if origin is Literal and len(parts) == 1 and isinstance(parts[0], range | list):
        return shape_of(parts[0])  # Literal[range(7)], with the star forgotten.
    if isinstance(annotation, range):
        return _within(annotation)
    if isinstance(annotation, list | tuple | set | frozenset) and _are_values(annotation):
        in_order = annotation if isinstance(annotation, Sequence) else sorted(annotation, key=repr)
        return _one_of(tuple(tuple(each) if isinstance(each, list) else each for each in in_order))
    if origin is Literal or isinstance(annotation, enum.EnumMeta):
        return _one_of(parts or tuple(annotation))
    if origin in (Union, types.UnionType):
        return _either([shape_of(part) for part in parts])
    if origin is tuple and parts and parts[-1] is not Ellipsis:
        return _row([shape_of(part) for part in parts])
    if origin in (dict, Mapping):
        each = shape_of(parts[1] if parts else Any)
        return _validated(GenericAlias(dict, (str, each.item)), f"a dict{_each(each)}", "json")
    if origin in (list, tuple, Sequence):
        each = shape_of(parts[0] if parts else Any)
        kind = GenericAlias(list, each.item) if origin is list else GenericAlias(tuple, (each.item, ...))
        return _validated(kind, f"a list{_each(each)}", "list" if _is_text(each) else "json")
    return SIMPLE.get(annotation, ANYTHING) if isinstance(annotation, type | None) else ANYTHING


def read_as(annotation: Any, value: Any, name: str) -> Any:
    """Check a value as a move's argument would be, and return it cleaned. `name` is for the error.

    >>> read_as(tuple[str, ...], [" bear ", "sun"], "columns")
    ('bear', 'sun')
    """
    try:
        return shape_of(annotation).check(value)
    except Misfit as misfit:
        raise ValueError(f"{name} must be {misfit}.") from None


def plain(value: Any) -> Any:
    """Turn records, tuples, sets and enums into the dicts and lists of JSON."""
    if type(value) in SCALARS:
        return value
    if isinstance(value, enum.Enum):
        return plain(value.value)
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if isinstance(value, (list, TUPLES)):
        names = getattr(value, "_fields", None)
        items = [item if type(item) in SCALARS else plain(item) for item in value]
        return dict(zip(names, items, strict=True)) if names else items
    if isinstance(value, str | int):
        return value
    if isinstance(value, msgspec.Struct):
        return plain(msgspec.structs.asdict(value))
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(map(plain, value), key=repr)
    if hasattr(value, "__dataclass_fields__"):
        return {name: plain(getattr(value, name)) for name in value.__dataclass_fields__}
    if isinstance(value, deque | range | KeysView | ValuesView | ItemsView):
        return plain(list(value))
    return plain(value.tolist()) if hasattr(value, "tolist") else _described(value)


def _described(thing: Any) -> Any:
    """An object as its class words it. Python's own wording is an address, so then its attributes."""
    if " at 0x" not in (text := str(thing)):
        return text
    return plain(frozen(thing)) if hasattr(thing, "__dict__") else type(thing).__name__


def nearest(name: object, known: Iterable[str]) -> str:
    """The end of an error about an unknown name: the nearest known one, or else all of them."""
    names = list(known)
    close = difflib.get_close_matches(str(name), names, n=1)
    if close:
        return f"Did you mean {close[0]!r}?"
    return f"Choose {listed(map(repr, names), 'or')}." if names else "There are none."


def _clean(value: Any, depth: int = 0) -> Any:
    """A value as JSON has it, with text stripped and lists frozen."""
    if type(value) is str and len(value) <= LONGEST_TEXT and value.isprintable():
        return value.strip()
    if type(value) is int and abs(value) < 1e300:
        return value
    if isinstance(value, enum.Enum):
        value = value.value
    elif type(value).__module__ == "numpy" and value.shape == ():  # Students' bots often pick with numpy.
        value = value.item()
    if isinstance(value, str):
        if len(value) > LONGEST_TEXT or (not value.isprintable() and UNPRINTABLE.search(value)):
            raise Misfit(f"printable text of at most {LONGEST_TEXT} characters")
        return value.strip()
    if value is None or (isinstance(value, int | float) and abs(value) < 1e300):
        return float(value) if isinstance(value, float) else value
    if depth < DEEPEST and isinstance(value, list | tuple):
        if (
            {*map(type, value)} == {str}
            and len(text := "".join(value)) <= LONGEST_TEXT
            and text.isprintable()
        ):
            return tuple(map(str.strip, value))  # The same for a deck of cards, but all at once.
        return tuple([_clean(item, depth + 1) for item in value])
    if depth < DEEPEST and isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
        return {_clean(key): _clean(item, depth + 1) for key, item in value.items()}
    raise Misfit(ANYTHING.wording)


class _Type(type):
    """A shape as a type that msgspec hands back to us. It knows no Literal of 0.5, nor an enum of pairs."""

    check: Callable[[Any], Any]

    @classmethod
    def of(cls, shape: Shape) -> type:
        return cls("Item", (), {"check": staticmethod(shape.check)})

    def __instancecheck__(cls, value: object) -> bool:
        return True


def _validated(kind: Any, wording: str, field: str) -> Shape:
    def check(value: Any) -> Any:
        try:
            if type(value) is kind:  # Plain text or a whole number, which only needs cleaning.
                return _clean(value)
            return msgspec.convert(_clean(value), kind, dec_hook=lambda item, value: item.check(value))
        except (msgspec.ValidationError, Misfit) as misfit:
            raise Misfit(misfit if str(misfit).startswith("printable") else wording) from None

    return Shape(check, wording, field, native=kind)


def _one_of(members: tuple[Any, ...]) -> Shape:
    values = tuple(member.value if isinstance(member, enum.Enum) else member for member in members)
    wording = listed(map(repr, values), "or")
    # True == 1 and 2.0 == 2 in Python, but they are different moves.
    known = {(type(value), value): member for value, member in zip(values, members, strict=True)}

    def check(value: Any) -> Any:
        try:
            if type(value) not in SCALARS or (type(value), value) not in known:
                value = _clean(value)
            return known[type(value), value]
        except (KeyError, TypeError, Misfit):
            raise Misfit(wording) from None

    are_texts = all(type(member) is str for member in members)
    return Shape(check, wording, "choice", values, native=Literal[members] if are_texts else None)


def _are_values(members: Collection[Any]) -> bool:
    """Whether an annotation lists values, as ["rock", "paper"] does, and not types, as (int, int) does."""
    return bool(members) and all(
        isinstance(each, str | int | float | tuple | list | enum.Enum | None) for each in members
    )


def _within(numbers: range) -> Shape:
    if not numbers:
        raise TypeError(f"{numbers} is empty, so nothing could be chosen. range(1, 4) is 1, 2 and 3.")
    steps = f" in steps of {numbers.step}" * (abs(numbers.step) > 1)
    wording = f"a whole number from {numbers[0]} to {numbers[-1]}{steps}"

    def check(value: Any) -> Any:
        if type(value) is int and value in numbers:
            return value
        with contextlib.suppress(Misfit):
            if type(number := _clean(value)) is int and number in numbers:
                return number
        raise Misfit(wording)

    if numbers[MOST_VALUES:]:
        return Shape(
            check,
            wording,
            "number",
            samples=tuple(numbers[:: (numbers[-1] - numbers[0]) // numbers.step // 10]),
        )
    return Shape(check, wording, "choice", tuple(numbers))


def _either(shapes: list[Shape]) -> Shape:
    wording = " or ".join(shape.wording for shape in shapes)

    def check(value: Any) -> Any:
        for shape in shapes:
            try:
                return shape.check(value)
            except Misfit:
                continue
        raise Misfit(wording)

    if all(shape.values for shape in shapes):
        return Shape(
            check, wording, "choice", tuple(value for shape in shapes for value in shape.values or ())
        )
    return Shape(check, wording, next(shape.kind for shape in shapes if not shape.values))


def _row(shapes: list[Shape]) -> Shape:
    wording = f"a list of {len(shapes)}: {', then '.join(dict.fromkeys(shape.wording for shape in shapes))}"
    row = _validated(
        GenericAlias(tuple, tuple(shape.item for shape in shapes)),
        wording,
        "list" if _is_text(shapes[0]) else "json",
    )
    if 0 < math.prod(len(shape.values or ()) for shape in shapes) <= MOST_VALUES:
        return row._replace(kind="choice", values=tuple(itertools.product(*(s.values or () for s in shapes))))
    return row


def _each(shape: Shape) -> str:
    return "" if shape is ANYTHING else f" in which each is {shape.wording}"


def _is_text(shape: Shape) -> bool:
    return shape.kind in ("text", "seat") or isinstance((shape.values or [0])[0], str)


ANYTHING = Shape(_clean, "text, a number, or a list or dict of those", "text", native=Any)
SIMPLE: dict[Any, Shape] = {
    str: _validated(str, "text", "text"),
    int: _validated(int, "a whole number", "number"),
    float: _validated(int | float, "a number", "number"),
    bool: _one_of((True, False)),
    None: _one_of((None,)),
    types.NoneType: _one_of((None,)),
}
