"""A game's `picture` as JSON. A game with none gets one that lays out its view."""

import itertools
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ..core import parts
from ..core.engine import Engine, Moment
from ..core.moves import Prompt
from ..core.options import stored
from ..core.rules import Rules, signatures_of
from ..core.shapes import nearest, plain
from ..core.views import View
from ..protocol.shown import Args, Part

MOST_ITEMS = 2500
MOST_TRIALS = 5000
ITEMS = {"grid": "cells", "cards": "cards", "hand": "cards", "track": "spaces"}


def drawn(rules: Rules, view: View) -> list[Part]:
    """The parts of one view. Each has a `spot`, the name by which a lesson points at it."""
    picture = rules.picture(view)
    picture = _parts(rules, _of_view(vars(view)) if picture is None else picture)
    seen: Counter[str] = Counter()
    for part in _each(picture):
        name = part["label"].lower() or part["part"]
        seen[name] += 1
        part["spot"] = name if seen[name] == 1 else f"{name} {seen[name]}"
    return picture


def aimed(engine: Engine, moment: Moment, seat: str, prompt: Prompt, picture: list[Part]) -> Prompt:
    """Turn arguments that would be typed, such as `square: int`, into the legal ones among those drawn."""
    values: dict[str, list[Any]] = {field.name: [] for field in prompt.inputs}
    for part in _each(picture):
        for click in itertools.chain(*part["clicks"]) if part["move"] == prompt.move else ():
            for name in click.keys() & values.keys():
                if click[name] not in values[name]:
                    values[name].append(click[name])
    if not values or not 0 < len(prompt.choices) * math.prod(map(len, values.values())) <= MOST_TRIALS:
        return prompt
    clicked = [dict(zip(values, row, strict=True)) for row in itertools.product(*values.values())]
    choices = tuple({**choice, **click} for choice in prompt.choices for click in clicked)
    legal = engine.tried(moment, seat, prompt._replace(choices=choices, inputs=()))
    return legal if legal.choices else prompt


def _each(picture: list[Part]) -> Iterator[Part]:
    for part in picture:
        yield part
        yield from _each(part["parts"])


def _parts(rules: Rules, picture: object) -> list[Part]:
    """None, False and "" are left out, so that `view.roll and Die(view.roll)` works."""
    several = picture if isinstance(picture, list | tuple) else [picture]
    return [_part(rules, part) for part in several if part]


def _part(rules: Rules, part: Any) -> Part:
    if isinstance(part, str):
        part = parts.Text(part)
    kind: Any = next((name.lower() for name in parts.__all__ if type(part) is getattr(parts, name)), None)
    if kind is None:
        raise TypeError(
            f"picture() must return cw.parts, such as cw.parts.Grid(...), not {type(part).__name__}."
        )
    shown: Part = Part(
        part=kind,
        label=str(part.label),
        spot="",
        items=[],
        columns=0,
        by_name={},
        parts=[],
        marked=[],
        move=None,
        clicks=[],
    )
    if kind == "row":
        return {**shown, "parts": _parts(rules, part.parts)}
    if kind == "text":
        return {**shown, "items": [plain(part.text)]}
    if kind == "score":
        return {**shown, "by_name": plain(_by_name(part.scores, 'Score({"Ada": 3})'))}
    items = [part.value] if kind == "die" else _items(part, ITEMS[kind])
    if kind == "grid":
        if type(part.columns) is not int or part.columns < 1:
            raise ValueError("A Grid needs at least one column.")
        shown["columns"] = part.columns
    if kind == "track":
        shown["by_name"] = plain(_by_name(part.pieces or {}, 'Track(10, pieces={"Ada": 3})'))
    clicks, marked = _clicks(rules, part, items), plain(_listed(getattr(part, "marked", ()), "marked"))
    return {**shown, "items": plain(items), "marked": marked, "move": part.move, "clicks": clicks}


def _items(part: Any, name: str) -> list[Any]:
    given = getattr(part, name)
    if name == "spaces" and isinstance(given, int):
        given = itertools.repeat("", given)
    return _listed(given, name)


def _listed(given: object, name: str) -> list[Any]:
    if not isinstance(given, Iterable):
        raise TypeError(f"A part's {name} must be a list, not {type(given).__name__}.")
    items = list(itertools.islice(given, MOST_ITEMS + 1))
    if len(items) > MOST_ITEMS:
        raise ValueError(f"A part can show at most {MOST_ITEMS} {name}.")
    return items


def _by_name(given: object, example: str) -> Mapping[Any, Any]:
    if not isinstance(given, Mapping):
        raise TypeError(f"This part takes a dict, as in {example}, not {type(given).__name__}.")
    return given


def _clicks(rules: Rules, part: Any, items: list[Any]) -> list[list[Args]]:
    """For the first click on a part, and any later ones: the arguments that each of its items fills in."""
    if part.move is None:
        return []
    kind = type(part).__name__
    moves = [name for name in signatures_of(rules) if name != "end"]
    if part.move not in moves:
        raise ValueError(f"The {kind} names the move {part.move!r}. {nearest(part.move, moves)}")
    args = list(signatures_of(rules)[part.move].shapes)
    if isinstance(part, parts.Die) or not args:
        return [[{} for _ in items]]
    if kind == "Grid" and part.arg is None and part.values is None and {"row", "col"} <= {*args}:
        return [[{"row": n // part.columns, "col": n % part.columns} for n in range(len(items))]]
    names = [part.arg] if isinstance(part.arg, str) else part.arg or args[:1]
    for name in names:
        if name not in args:
            raise ValueError(f"The move {part.move} has no argument {name!r}. {nearest(name, args)}")
    usual = items if isinstance(part, parts.Cards) else range(len(items))
    values = _listed(usual if part.values is None else part.values, "values")
    if len(values) != len(items):
        raise ValueError(f"The {kind} shows {len(items)} things, but has {len(values)} values.")
    return [[{name: stored(value)} for value in values] for name in names]


def _of_view(view: Mapping[str, Any]) -> list[object]:
    """Numbers and words as scores, lists as cards, and lists of rows as grids."""
    single = {
        name.replace("_", " "): value for name, value in view.items() if isinstance(value, str | int | float)
    }
    picture: list[object] = [parts.Score(single)] if single else []
    for name, value in view.items():
        label, value = name.replace("_", " "), plain(value)
        if isinstance(value, dict) and value:
            picture.append(parts.Score(value, label=label))
        elif isinstance(value, list) and value:
            width = len(value[0]) if isinstance(value[0], list) else 0
            if width > 2 and all(isinstance(row, list) and len(row) == width for row in value):
                picture.append(parts.Grid([cell for row in value for cell in row], width, label=label))
            else:
                picture.append(parts.Cards(value[-MOST_ITEMS:], label=label))
    return picture
