"""A kit to print and cut out, for a room with no network or only a mirrored screen.

As `cw.paper`, this is also what a game's `paper_kit` is written with.
"""

import base64
import secrets
from collections.abc import Iterable
from html import escape
from importlib.resources import files
from pathlib import Path

from ...core.dice import Dice
from ...core.players import seat_names
from ...core.rules import Rules
from ...play.files import write_for_user
from ..sheet import file_stem, sheet
from . import written
from .pages import (
    LONGEST_LIST,
    WIDTH,
    Html,
    Order,
    Section,
    card,
    fitted,
    meanings,
    no_die,
    rows,
    share_of,
    table,
    tag,
)

__all__ = [
    "LONGEST_LIST",
    "WIDTH",
    "Html",
    "Order",
    "Section",
    "card",
    "fitted",
    "meanings",
    "no_die",
    "rows",
    "share_of",
    "table",
    "tag",
]

POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


class Kit:
    """One web page that needs no other file. In a cell it shows only a link, since it may hold answers."""

    def __init__(self, rules: Rules, sections: list[Section]) -> None:
        self._title, self._file = rules.title, f"{file_stem(rules)}-kit.html"
        self._contents = ", ".join(dict.fromkeys(section.title.lower() for section in sections))
        self._omissions = [f"{section.title}: {section.omits}" for section in sections if section.omits]
        style = (files(__name__) / "paper.css").read_text(encoding="utf-8")
        self.html = (
            '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width">'
            f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
            f"<title>{escape(rules.title)}: paper kit</title><style>{style}</style></head><body>"
            '<p class="on-screen">Print this page on one side of A4 or Letter paper, at 100%.</p>'
            f"{''.join(section.html(rules.title) for section in sections)}</body></html>\n"
        )

    def save(self, path: str | Path) -> None:
        """Write the page to a file. Open that in a browser to print it."""
        if Path(path).suffix.lower() in (".pdf", ".doc", ".docx"):
            raise ValueError("A kit is a web page. Save it as .html; your browser can print that to a PDF.")
        write_for_user(path, self.html)

    def __repr__(self) -> str:
        return "\n".join([f"<Paper kit for {self._title}: {self._contents}>", *self._omissions])

    def _repr_html_(self) -> str:
        page = base64.b64encode(self.html.encode("utf-8", "replace")).decode()
        text = f"Download the paper kit for {self._title}"
        link = tag("a", tag("b", text), download=self._file, href=f"data:text/html;base64,{page}")
        offer = tag("p", link, f" ({self._contents}). Open it in a browser and print it.")
        return str(tag("div", offer, *(tag("p", omission) for omission in self._omissions)))


def kit(
    rules: Rules,
    players: int | Iterable[str] | None = None,
    *,
    most: int | None = None,
    seed: int | str | None = None,
) -> Kit:
    """What `Rules.kit` does. `most` limits the words or clues, and `seed` fixes which are drawn."""
    if most is not None and (type(most) is not int or most < 1):
        raise ValueError(f"most is how many words or clues to print, 1 or more, not {most!r:.40}.")
    names = None if players is None else seat_names(rules, players)
    order = Order(names, most, Dice(str(secrets.randbits(128) if seed is None else seed)))
    own = rules.paper_kit(order)
    return Kit(rules, [_rule_sheet(rules), *(written.sections(rules, order) if own is None else own)])


def _rule_sheet(rules: Rules) -> Section:
    shown = sheet(rules)
    fewest, most = shown["seats"]
    seats = f"For {fewest} to {most} players." if fewest < most else f"Players: {most}."
    items = [
        tag("li", tag("b", "House rule. ") if rule["house"] else "", rule["text"]) for rule in shown["rules"]
    ]
    changes: Html | str = ""
    if shown["changes"]:
        changes = tag("p", tag("b", "At this table. "), "; ".join(shown["changes"]), ".", class_="box")
    about = f"{shown['about']} {seats} On paper, the table is its own host and referee."
    return Section("Rules", about, [changes, tag("ol", *items, class_="rules")])
