"""Which of a move's arguments a click on a part fills in."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from ..core import parts
from ..core.options import stored
from ..core.rules import Rules, signatures_of
from ..core.shapes import Shape, nearest
from ..protocol.shown import Args

Lines = Literal["", "columns", "rows"]
AXIS = re.compile(r"(.*_|)(row|r|y|column|col|c|x)(_.*|\d*)")
"""Such as col, from_row or x2. What is around the axis tells one square of a move from another."""


def squares(names: Iterable[str]) -> list[tuple[str, str]]:
    """The arguments that are a row and a column, in pairs. Either may be missing.

    >>> squares(["from_row", "from_col", "to_row", "to_col", "piece"]), squares(["col"])
    ([('from_row', 'from_col'), ('to_row', 'to_col')], [('', 'col')])
    """
    found: dict[tuple[str, str], dict[bool, str]] = {}
    for axis in filter(None, map(AXIS.fullmatch, names)):
        found.setdefault((axis[1], axis[3]), {})[axis[2][0] in "ry"] = axis[0]
    return [(pair.get(True, ""), pair.get(False, "")) for pair in found.values()]


def clicks(
    rules: Rules, part: Any, usual: Sequence[Any] | None, count: int, columns: int
) -> tuple[list[list[Args]], Lines]:
    """For the first click on a part, and any later ones: the arguments that each of its items fills in.

    An item gives its `usual` value, or failing that its place.
    """
    if part.move is None:
        return [], ""
    kind, moves = type(part).__name__, [name for name in signatures_of(rules) if name != "end"]
    if part.move not in moves:
        raise ValueError(f"The {kind} names the move {part.move!r}. {nearest(part.move, moves)}")
    shapes = signatures_of(rules)[part.move].shapes
    if isinstance(part, parts.Die) or not shapes:
        return [[{} for _ in range(count)]], ""
    given = [part.arg] if isinstance(part.arg, str) else list(part.arg or ())
    for name in given:
        if name not in shapes:
            raise ValueError(f"The move {part.move} has no argument {name!r}. {nearest(name, shapes)}")
    if columns and part.values is None and (by_axes := _by_axes(shapes, given, count, columns)):
        return by_axes
    first = shapes[(given or list(shapes))[0]]
    counts = first.kind == "number" or all(type(value) is int for value in first.values or [""])
    if counts and usual and not any(isinstance(value, int | float) for value in usual):
        usual = None  # A move that takes a number, from cards that are none, means their places.
    values = usual if part.values is None else part.values
    if values is not None and len(values := list(values)) != count:
        raise ValueError(f"The {kind} shows {count} things, but has {len(values)} values.")
    return [
        [{name: stored(value)} for value in (_counted(shapes[name], count) if values is None else values)]
        for name in given or list(shapes)[:1]
    ], ""


def _by_axes(
    shapes: Mapping[str, Shape], given: list[str], count: int, columns: int
) -> tuple[list[list[Args]], Lines] | None:
    """The clicks on a grid, if its move goes by row, by column or by both."""
    rows, places = -(-count // columns), [divmod(place, columns) for place in range(count)]
    names, pairs = given or list(shapes)[:1], squares(given or shapes)
    if whole := [pair for pair in pairs if all(pair)]:
        ways = [(row, _counted(shapes[row], rows), col, _counted(shapes[col], columns)) for row, col in whole]
        return [[{row: down[r], col: across[c]} for r, c in places] for row, down, col, across in ways], ""
    if all(_is_pair(shapes[name]) for name in names):
        return [[{name: list(place)} for place in places] for name in names], ""
    name, values = names[0], shapes[names[0]].values
    if len(names) > 1 or rows == 1 or len(values or ()) >= count:
        return None
    if (name, "") in pairs and (values or len(name) > 1):
        return [[{name: _counted(shapes[name], rows)[r]} for r, _ in places]], "rows"
    if (("", name) in pairs and (values or len(name) > 1)) or values == tuple(range(columns)):
        return [[{name: _counted(shapes[name], columns)[c]} for _, c in places]], "columns"
    return None


def _counted(shape: Shape, count: int) -> Sequence[Any]:
    """Places count from 0, unless the annotation has just as many, as range(1, 8) or "a" to "g" have."""
    values = shape.values or ()
    return values if len(values) == count and 0 not in values else range(count)


def _is_pair(shape: Shape) -> bool:
    try:
        return shape.kind in ("choice", "json") and len(shape.check((0, 0))) == 2
    except ValueError:
        return False
