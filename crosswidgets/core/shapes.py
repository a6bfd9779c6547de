"""Check a value against a type annotation. Moves' arguments and games' options both pass here."""

import difflib
import enum
import itertools
import math
import operator
import re
import types
from collections.abc import Callable, Iterable, Mapping, Sequence
from numbers import Integral
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from .moves import Seat, listed

LONGEST_TEXT = 500
DEEPEST = 8
MOST_VALUES = 1000
# Control characters break logs and printouts, and half a surrogate pair cannot be saved at all.
UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")


class Misfit(ValueError):
    """The value has the wrong shape. The message says what would fit, and never quotes the value."""


class Shape(NamedTuple):
    """What an annotation allows. `check` returns the cleaned value or raises `Misfit`."""

    check: Callable[[Any], Any]
    kind: str
    values: tuple[Any, ...] | None = None
    """Every value that fits, where they are few."""


def shape_of(annotation: Any) -> Shape:
    """Read an annotation. One that says nothing we can check allows any JSON value."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if annotation == Seat:
        return Shape(_text, "seat")
    if origin is Annotated:
        return shape_of(parts[0])
    if origin is Literal:
        return _one_of(parts)
    if origin in (Union, types.UnionType):
        return _either([shape_of(part) for part in parts])
    if isinstance(annotation, enum.EnumMeta):
        return _member_of(annotation)
    if origin in (list, tuple, Sequence):
        return _sequence(origin, parts)
    if origin in (dict, Mapping) and parts:
        return _mapping(shape_of(parts[1]))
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
    if value is None or type(value) in (str, int, bool):
        return value
    if isinstance(value, enum.Enum):
        return plain(value.value)
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    if isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list):
        names = getattr(value, "_fields", None)
        items = [plain(item) for item in value]
        return dict(zip(names, items, strict=True)) if names else items
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(map(plain, value), key=repr)
    if hasattr(value, "__dataclass_fields__"):
        return {name: plain(getattr(value, name)) for name in value.__dataclass_fields__}
    return plain(value.tolist()) if hasattr(value, "tolist") else str(value)


def nearest(name: object, known: Iterable[str]) -> str:
    """The end of an error about an unknown name: the nearest known one, or else all of them."""
    names = list(known)
    close = difflib.get_close_matches(str(name), names, n=1)
    if close:
        return f"Did you mean {close[0]!r}?"
    return f"Choose {listed(map(repr, names), 'or')}." if names else "There are none."


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise Misfit("text")
    if len(value) > LONGEST_TEXT or (not value.isprintable() and UNPRINTABLE.search(value)):
        raise Misfit(f"printable text of at most {LONGEST_TEXT} characters")
    return value.strip()


def _whole(value: Any) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not abs(int(value)) < 1e300:
        raise Misfit("a whole number")
    return int(value)


def _number(value: Any) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e300:
        raise Misfit("a number")
    return float(value) if isinstance(value, float) else value


def _truth(value: Any) -> bool:
    if value is True or value is False:
        return value
    if _from_numpy(value):
        return _truth(value.item())
    raise Misfit("True or False")


def _from_numpy(value: Any) -> bool:
    """Students' bots often pick a move with numpy, whose numbers are not Python's."""
    return type(value).__module__ == "numpy" and getattr(value, "shape", None) == ()


def _json(value: Any, depth: int = 0) -> Any:
    if isinstance(value, str):
        return _text(value)
    if value is None or isinstance(value, bool):
        return value
    if _from_numpy(value):
        return _json(value.item(), depth)
    if isinstance(value, int | float):
        return _number(value)
    if depth < DEEPEST and isinstance(value, list | tuple):
        return tuple(_json(item, depth + 1) for item in value)
    if depth < DEEPEST and isinstance(value, Mapping):
        return {_text(key): _json(item, depth + 1) for key, item in value.items()}
    raise Misfit("text, a number, or a list or dict of those")


def _one_of(values: tuple[Any, ...]) -> Shape:
    texts = {known for known in values if type(known) is str}

    def check(value: Any) -> Any:
        if type(value) is str and value in texts:
            return value
        if isinstance(value, str):
            value = value.strip()
        elif _from_numpy(value):
            value = value.item()
        for known in values:
            # True == 1 and 2.0 == 2 in Python, but they are different moves.
            if type(known) is type(value) and known == value:
                return known
        raise Misfit(listed(map(repr, values), "or"))

    return Shape(check, "choice", values)


def _member_of(members: Any) -> Shape:
    raw = _one_of(tuple(member.value for member in members))
    return raw._replace(check=lambda value: members(raw.check(plain(value))))


def _either(shapes: list[Shape]) -> Shape:
    def check(value: Any) -> Any:
        wanted = []
        for shape in shapes:
            try:
                return shape.check(value)
            except Misfit as misfit:
                wanted.append(str(misfit))
        raise Misfit(" or ".join(wanted))

    if all(shape.values for shape in shapes):
        return Shape(check, "choice", tuple(value for shape in shapes for value in shape.values or ()))
    return Shape(check, next(shape.kind for shape in shapes if not shape.values))


def _sequence(origin: Any, parts: tuple[Any, ...]) -> Shape:
    fixed = origin is tuple and parts and parts[-1] is not Ellipsis
    shapes = [shape_of(part) for part in (parts if fixed else parts[:1])] or [ANYTHING]
    checks = [shape.check for shape in shapes]

    def check(value: Any) -> Any:
        if not isinstance(value, list | tuple) or (fixed and len(value) != len(shapes)):
            raise Misfit(f"a list of {len(shapes)}" if fixed else "a list")
        try:
            items = list(map(operator.call, checks, value) if fixed else map(checks[0], value))
        except Misfit as misfit:
            raise Misfit(f"a list in which each is {misfit}") from None
        return items if origin is list else tuple(items)

    if fixed and 0 < math.prod(len(shape.values or ()) for shape in shapes) <= MOST_VALUES:
        return Shape(check, "choice", tuple(itertools.product(*(shape.values or () for shape in shapes))))
    of_texts = shapes[0].kind in ("text", "seat") or isinstance((shapes[0].values or [0])[0], str)
    return Shape(check, "list" if of_texts else "json")


def _mapping(values: Shape) -> Shape:
    def check(value: Any) -> Any:
        if not isinstance(value, Mapping):
            raise Misfit("a dict")
        try:
            return {_text(key): values.check(item) for key, item in value.items()}
        except Misfit as misfit:
            raise Misfit(f"a dict in which each is {misfit}") from None

    return Shape(check, "json")


ANYTHING = Shape(_json, "text")
SIMPLE: dict[Any, Shape] = {
    str: Shape(_text, "text"),
    int: Shape(_whole, "number"),
    float: Shape(_number, "number"),
    bool: Shape(_truth, "choice", (True, False)),
    list: _sequence(list, ()),
    tuple: _sequence(tuple, ()),
    dict: _mapping(ANYTHING),
    None: _one_of((None,)),
    types.NoneType: _one_of((None,)),
}
