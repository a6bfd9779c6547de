"""A game's `picture` as JSON. A game with none gets one that lays out its view."""

import contextlib
import itertools
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import GeneratorType
from typing import Any, NamedTuple

from ..core import parts
from ..core.engine import Engine, Moment
from ..core.moves import Prompt, listed
from ..core.naming import marking, named
from ..core.rules import Rules, signatures_of
from ..core.shapes import plain
from ..core.views import View
from ..protocol.shown import Part
from .clicks import clicks, squares
from .drawings import drawing

MOST_ITEMS = 2500
MOST_TRIALS = 5000
KINDS = {"grid": "cells", "cards": "cards", "hand": "cards", "track": "spaces", "dice": "dice"}
KINDS |= dict.fromkeys(("die", "drawing", "score", "text", "row"), "")
"""Each kind of part, and the field that lists its items."""
COLOURS = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black", "white", "grey")
SUITS = {"spade": "♠", "heart": "♥", "diamond": "♦", "club": "♣"} | {sign: sign for sign in "♠♥♦♣"}
RANKS = {"ace": "A", "jack": "J", "queen": "Q", "king": "K"}


class _Table(NamedTuple):
    rules: Rules
    players: Sequence[str]
    names: Mapping[str, str] | None


def drawn(rules: Rules, view: View, names: Mapping[str, str] | None = None) -> list[Part]:
    """The parts of one view. Each has a `spot`, the name by which a lesson points at it."""
    picture = _drawn(rules, view)
    seen: Counter[str] = Counter()
    for part in each(picture):
        name = part["label"].lower() or part["part"]
        seen[name] += 1
        part["spot"] = name if seen[name] == 1 else f"{name} {seen[name]}"
    if names and any(seat != name for seat, name in names.items()):
        with (
            contextlib.suppress(Exception),
            marking(),
        ):  # A picture that builds keys from seats keeps the ids.
            for part, marked in zip(list(each(picture)), each(_drawn(rules, view, names)), strict=True):
                _rename(part, marked, names)
    return picture


def _drawn(rules: Rules, view: View, names: Mapping[str, str] | None = None) -> list[Part]:
    picture = rules.picture(view)
    return _parts(
        _Table(rules, view.players, names), _of_view(rules, vars(view)) if picture is None else picture
    )


def _rename(part: Part, marked: Part, names: Mapping[str, str]) -> None:
    """Put names where the same part, drawn with marks, has seats in its sentences."""

    def renamed(text: Any, with_marks: Any) -> Any:
        is_sentence = type(with_marks) is str and named(with_marks) == text
        return named(with_marks, names) if is_sentence else text

    part["label"] = renamed(part["label"], marked["label"])
    part["items"] = list(map(renamed, part["items"], marked["items"]))
    if part["drawing"] and marked["drawing"]:
        part["drawing"]["image"] = marked["drawing"]["image"]


def aimed(engine: Engine, moment: Moment, seat: str, prompt: Prompt, picture: list[Part]) -> Prompt:
    """Turn arguments that would be typed, such as `square: int`, into the legal ones among those drawn."""
    values: dict[str, list[Any]] = {field.name: [] for field in prompt.inputs}
    for part in each(picture):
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


def each(picture: list[Part]) -> Iterator[Part]:
    """Every part, also those inside rows."""
    for part in picture:
        yield part
        yield from each(part["parts"])


def in_words(part: Part) -> list[Any]:
    """A part's items with their colours spelt out, for where there is only ink."""
    pairs = itertools.zip_longest(part["colours"], part["items"])
    return [f"{colour} {item}".strip() if colour else item for colour, item in pairs]


def _parts(table: _Table, picture: object) -> list[Part]:
    """None, False and "" are left out, so that `view.roll and Die(view.roll)` works."""
    several = picture if isinstance(picture, list | tuple | GeneratorType) else [picture]
    return [_part(table, part) for part in several if part]


def _part(table: _Table, part: Any) -> Part:
    if isinstance(part, str | list):
        part = parts.Text(part) if isinstance(part, str) else parts.Row(part)
    kind: Any = next((name for name in KINDS if type(part) is getattr(parts, name.capitalize())), None)
    if kind is None:
        raise TypeError(
            f"picture() must return cw.parts, such as cw.parts.Grid(...), not {type(part).__name__}."
        )
    shown: Part = Part(
        part=kind,
        label=format(part.label),
        spot="",
        items=[],
        colours=[],
        columns=0,
        lines="",
        drawing=None,
        by_name={},
        parts=[],
        marked=[],
        move=None,
        clicks=[],
    )
    if kind == "row":
        return {**shown, "parts": _parts(table, part.parts)}
    if kind == "text":
        return {**shown, "items": [plain(part.text)]}
    if kind == "score":
        return {**shown, "by_name": plain(_by_name(part.scores, 'Score({"Ada": 3})'))}
    keys: list[Any] = []
    if kind == "grid":
        items, shown["columns"] = _squares(part)
    elif kind == "drawing":
        spots = _by_name(part.spots or {}, 'Drawing(svg, spots={"north": (50, 10)})')
        pieces = _by_name(part.pieces or {}, 'Drawing(svg, spots, pieces={"north": "Ada"})')
        keys = _listed(spots, "spots")
        _places_of(pieces, keys, "has a piece on")
        items, shown["drawing"] = [pieces.get(key) for key in keys], drawing(part.svg, spots, table.names)
    else:
        items = [part.value] if kind == "die" else _items(part, KINDS[kind])
    if kind == "track":
        shown["by_name"] = plain(_by_name(part.pieces or {}, 'Track(10, pieces={"Ada": 3})'))
    if kind in ("die", "dice") and not all(isinstance(plain(face), int | str | None) for face in items):
        raise TypeError("A Die shows one number. For several, write cw.parts.Dice([3, 5]).")
    if any(isinstance(item, parts.Piece) for item in items):
        shown["colours"] = [_colour(item, table.players) for item in items]
    usual = keys or ([_value(card) for card in items] if isinstance(part, parts.Cards) else None)
    shown["clicks"], shown["lines"] = clicks(table.rules, part, usual, len(items), shown["columns"])
    marked = _listed(getattr(part, "marked", ()), "marked")
    if kind == "drawing":
        marked = _places_of(marked, keys, "marks")
    elif kind == "grid":
        marked = [at[0] * shown["columns"] + at[1] if isinstance(at, tuple | list) else at for at in marked]
    faces = [_face(item) if isinstance(part, parts.Cards) else _value(item) for item in items]
    return {**shown, "items": plain(faces), "marked": plain(marked), "move": part.move}


def _squares(grid: parts.Grid) -> tuple[list[Any], int]:
    """A grid's cells in one list, and its number of columns."""
    cells = _listed(getattr(grid.cells, "tolist", lambda: grid.cells)(), "cells")
    if grid.columns is not None and (type(grid.columns) is not int or grid.columns < 1):
        raise ValueError("A Grid needs at least one column.")
    # With `columns`, tuples of another length are what the squares hold.
    rows = [row for row in cells if type(row) in (list, tuple) and grid.columns in (None, len(row))]
    if not cells or len(rows) < len(cells):
        return cells, grid.columns or 3
    if len({*map(len, rows)}) > 1:
        raise ValueError("A Grid's rows must be of one length. Fill the short ones with None.")
    return _listed(itertools.chain(*rows), "cells"), len(rows[0]) or 1


def _places_of(names: Iterable[Any], keys: list[Any], does: str) -> list[int]:
    for name in names:
        if name not in keys:
            raise ValueError(f"The Drawing {does} something that is not among its spots.")
    return [keys.index(name) for name in names]


def _colour(item: Any, players: Sequence[str]) -> str:
    if not isinstance(item, parts.Piece) or not item.colour:
        return ""
    colour = item.colour if item.colour in players else str(item.colour).lower().replace("gray", "grey")
    if colour not in (*players, *COLOURS):
        raise ValueError(f"A Piece's colour is a seat, or {listed(COLOURS, 'or')}.")
    return colour


def _value(item: Any) -> Any:
    return item.text if isinstance(item, parts.Piece) else item


def _face(card: Any) -> Any:
    """A pair of a rank and a suit, in either order, as "7♥"."""
    pair = plain(card) if not isinstance(card, parts.Piece) else None
    pair = list(pair.values()) if isinstance(pair, dict) else pair
    for rank, suit in (pair, pair[::-1]) if isinstance(pair, list) and len(pair) == 2 else ():
        if sign := SUITS.get(str(suit).lower().removesuffix("s")):
            return f"{RANKS.get(str(rank).lower(), rank)}{sign}"
    return _value(card)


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


def _of_view(rules: Rules, view: Mapping[str, Any]) -> list[object]:
    """Numbers and words as scores, lists as cards, and lists of rows as grids. The first can be clicked."""
    single = {
        name.replace("_", " "): value for name, value in view.items() if isinstance(value, str | int | float)
    }
    by_square = [name for name, move in signatures_of(rules).items() if any(map(all, squares(move.shapes)))][
        :1
    ]
    picture: list[object] = [parts.Score(single)] if single else []
    for name, value in view.items():
        label, value = name.replace("_", " "), plain(value)
        if isinstance(value, dict) and value:
            picture.append(parts.Score(value, label=label))
        elif isinstance(value, list) and value:
            width = len(value[0]) if isinstance(value[0], list) else 0
            if width > 2 and all(isinstance(row, list) and len(row) == width for row in value):
                picture.append(parts.Grid(value, label=label, move=by_square.pop() if by_square else None))
            else:
                picture.append(parts.Cards(value[-MOST_ITEMS:], label=label))
    return picture
