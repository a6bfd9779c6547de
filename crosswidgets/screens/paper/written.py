"""A game written in class, on paper: its picture at the start, as everyone sees it."""

from collections.abc import Iterator
from typing import Any

from ...core.rules import Rules
from ...play.starting import new_game
from ...protocol.shown import Part
from .. import picture
from .pages import WIDTH, Html, Order, Section, card, fitted, rows, table, tag

TALLEST = 190


def sections(rules: Rules, order: Order) -> list[Section]:
    """The picture, if there is anything in it."""
    fewest, most = rules.seats
    game = new_game(rules, order.players or min(max(fewest, 2), most), seed=order.rng.randrange(2**32))
    body = [html for part in picture.drawn(rules, game.view()) for html in _part(part)]
    return [Section("Board", "This is how a game starts.", body, run_on=True)] if body else []


def _part(part: Part) -> Iterator[Html]:
    if part["label"]:
        yield tag("h3", part["label"])
    match part["part"]:
        case "grid":
            columns = part["columns"]
            side = min(36, WIDTH / columns, max(8, TALLEST / (-(-len(part["items"]) // columns) or 1)))
            yield rows((_box(side, side, cell) for cell in picture.in_words(part)), columns, "board")
        case "cards" | "hand":
            yield rows((_box(30, 42, "?" if face is None else face) for face in picture.in_words(part)), 6)
        case "track":
            spaces = [
                card(22.5, 22.5, tag("i", _said(space) or place), *_pieces(part, place))
                for place, space in enumerate(part["items"])
            ]
            yield rows(spaces, 8, "board")
        case "die" | "dice":
            yield rows([_box(20, 20, face or "Die") for face in part["items"]], 8, "board")
        case "drawing" if drawing := part["drawing"]:
            width = min(WIDTH, TALLEST * drawing["ratio"])
            yield Html(f'<img alt="The board" src="{drawing["image"]}" style="width:{width:.0f}mm">')
        case "score":
            yield table(list(part["by_name"]), [list(map(_said, part["by_name"].values()))], "roomy")
        case "text":
            yield tag("p", _said(part["items"][0]))
        case "row":
            for inner in part["parts"]:
                yield from _part(inner)


def _pieces(track: Part, place: int) -> list[Html]:
    return [fitted(name, 22.5, 3.5) for name, at in track["by_name"].items() if at == place]


def _box(width: float, height: float, value: object) -> Html:
    return card(width, height, fitted(_said(value), width, min(10, height / 2)))


def _said(value: Any) -> str:
    if isinstance(value, dict | list):
        return ", ".join(map(_said, value.values() if isinstance(value, dict) else value))
    return "" if value is None else str(value)
