"""A game's `picture` as JSON. A game with none gets one that lays out its view."""

from collections.abc import Mapping
from typing import Any

from ..core import parts
from ..core.rules import Rules
from ..core.shapes import plain
from ..core.views import View


def drawn(rules: Rules, view: View) -> list[dict[str, Any]]:
    """The parts of one view."""
    picture = rules.picture(view)
    if picture is None:
        picture = _of_view(vars(view))
    return [_part(part) for part in (picture if isinstance(picture, list | tuple) else [picture]) if part]


def _part(part: object) -> dict[str, Any]:
    if isinstance(part, str):
        part = parts.Text(part)
    if isinstance(part, parts.Row):
        return {"part": "row", "label": part.label, "parts": [_part(inner) for inner in part.parts if inner]}
    kind = next((name for name in parts.__all__ if type(part) is getattr(parts, name)), None)
    if kind is None:
        raise TypeError(
            f"picture() must return cw.parts, such as cw.parts.Grid(...), not {type(part).__name__}."
        )
    if isinstance(part, parts.Grid) and not (isinstance(part.columns, int) and part.columns > 0):
        raise ValueError("A Grid needs at least one column.")
    fields = {name: list(value) if isinstance(value, range) else value for name, value in vars(part).items()}
    return {"part": kind.lower(), **plain(fields)}


def _of_view(view: Mapping[str, Any]) -> list[object]:
    """Numbers and words as scores, lists as cards."""
    single = {
        name.replace("_", " "): value for name, value in view.items() if isinstance(value, str | int | float)
    }
    picture: list[object] = [parts.Score(single)] if single else []
    for name, value in view.items():
        label, value = name.replace("_", " "), plain(value)
        if isinstance(value, dict):
            picture.append(parts.Score(value, label=label))
        elif isinstance(value, list) and value:
            picture.append(parts.Cards(value, label=label))
    return picture
