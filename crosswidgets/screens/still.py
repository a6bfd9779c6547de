"""A still picture of the public board, for wherever widgets cannot run."""

import base64
import textwrap
from html import escape
from typing import Any

from ..play.game import Game, session_of
from ..protocol.shown import Part
from . import picture
from .snapshot import caption

WIDTH, MARGIN, TALLEST = 640, 20, 320
INK, PAPER, CARD, EDGE = "#22303c", "#f6f1e7", "#fffdf8", "#b9ad96"


def still(game: Game) -> str:
    """HTML for the public view: an <img>, which even an untrusted notebook shows."""
    session = session_of(game)
    with session.lock:
        view = session.engine.view(session.now, None)
        said = caption(game, session.now, view)
        parts = picture.drawn(game.rules, view, game.names)
    page = _Page()
    page.text(game.rules.title, 22, bold=True)
    page.text(said, 16)
    for part in parts:
        page.part(part)
    height = page.top + MARGIN
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height:.0f}" '
        'font-family="sans-serif" '
        f'fill="{INK}"><rect width="100%" height="100%" rx="12" fill="{PAPER}"/>{"".join(page.shapes)}</svg>'
    )
    source = base64.b64encode(svg.encode()).decode()
    return f'<img alt="{escape(f"{game.rules.title}. {said}")}" src="data:image/svg+xml;base64,{source}">'


class _Page:
    """SVG shapes, laid out from the top down."""

    def __init__(self) -> None:
        self.shapes: list[str] = []
        self.top: float = MARGIN

    def text(self, text: object, size: int = 14, bold: bool = False) -> None:
        weight = ' font-weight="bold"' if bold else ""
        for line in textwrap.wrap(str(text), int((WIDTH - 2 * MARGIN) / size / 0.55)):
            self.top += size * 1.4
            self.shapes.append(
                f'<text x="{MARGIN}" y="{self.top:.0f}" font-size="{size}"{weight}>{escape(line)}</text>'
            )

    def boxes(self, cells: list[Any], columns: int) -> None:
        """Labelled boxes in rows. None leaves a gap."""
        width = min(110, (WIDTH - 2 * MARGIN) / columns)
        height = min(width, 44)
        for place, cell in enumerate(cells):
            if cell is None:
                continue
            x, y = MARGIN + place % columns * width, self.top + 10 + place // columns * height
            size = min(16, height * 0.7, (width - 4) / max(1, len(str(cell))) / 0.62)
            self.shapes.append(
                f'<rect x="{x:.0f}" y="{y:.0f}" width="{width - 2:.0f}" height="{height - 2:.0f}" '
                f'rx="4" fill="{CARD}" '
                f'stroke="{EDGE}"/><text x="{x + width / 2 - 1:.0f}" y="{y + height / 2 + size / 3:.0f}" '
                f'font-size="{size:.0f}" text-anchor="middle">{escape(str(cell))}</text>'
            )
        self.top += 10 + -(-len(cells) // columns) * height

    def part(self, part: Part) -> None:
        if part["label"]:
            self.text(part["label"], bold=True)
        match part["part"]:
            case "grid":
                self.boxes(picture.in_words(part), part["columns"])
            case "cards" | "hand":
                self.boxes(["?" if card is None else card for card in picture.in_words(part)], 6)
            case "track":
                spaces, pieces = part["items"], part["by_name"].items()
                on = [" ".join(name for name, at in pieces if at == place) for place in range(len(spaces))]
                self.boxes(
                    [here or space for here, space in zip(on, spaces, strict=True)], min(12, len(spaces) or 1)
                )
            case "die" | "dice":
                self.boxes(["?" if face is None else face for face in part["items"]], 12)
            case "drawing" if drawing := part["drawing"]:
                width = min(WIDTH - 2 * MARGIN, TALLEST * drawing["ratio"])
                top, height = self.top + 10, width / drawing["ratio"]
                box = f'x="{MARGIN}" y="{top:.0f}" width="{width:.0f}" height="{height:.0f}"'
                self.shapes.append(f'<image {box} href="{drawing["image"]}"/>')
                self.top = top + height
                placed = zip(drawing["places"], picture.in_words(part), strict=True)
                self.text("  ·  ".join(f"{at['name']}: {piece}" for at, piece in placed if piece))
            case "score":
                self.text("  ·  ".join(f"{name}: {value}" for name, value in part["by_name"].items()), 16)
            case "text":
                self.text(part["items"][0])
            case "row":
                for inner in part["parts"]:
                    self.part(inner)
