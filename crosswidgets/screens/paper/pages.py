"""What kits are made of. Everything passes through `tag`, so a class's words and names stay text."""

from collections.abc import Iterable, Sequence
from html import escape
from random import Random
from typing import NamedTuple, TypeVar

from ...words.entries import Entry
from ...words.letters import fold, unaccented

Item = TypeVar("Item")

WIDTH = 180
"""Millimetres that fit across both A4 and Letter."""
LONGEST_LIST = 600
"""The most words of a class's own list that are printed unless `most` asks for more."""


class Html(str):
    """Text that is markup already."""


def tag(name: str, *children: object, **attributes: object) -> Html:
    """An element. Write `class_` for the attribute class."""
    said = "".join(f' {key.rstrip("_")}="{escape(str(value))}"' for key, value in attributes.items())
    inside = "".join(child if isinstance(child, Html) else escape(str(child)) for child in children)
    return Html(f"<{name}{said}>{inside}</{name}>")


class Order(NamedTuple):
    """What a kit was asked for."""

    players: tuple[str, ...] | None
    most: int | None
    rng: Random

    def some(self, items: Sequence[Item], usual: int, fewest: int = 1) -> list[Item]:
        """A shuffled draw of `most` items, or else of the usual number."""
        return self.rng.sample(items, min(len(items), max(fewest, self.most or usual)))


class Section(NamedTuple):
    """A heading, what to do with what follows, and that. It starts a page unless it may `run_on`."""

    title: str
    advice: str
    body: Sequence[object]
    run_on: bool = False
    omits: str = ""
    """What it leaves out of a list. That is said on the page, and beside the link to the kit."""

    def html(self, game: str) -> Html:
        title = tag("h2", tag("small", game), " ", self.title)
        omits = tag("p", self.omits, class_="omits") if self.omits else ""
        heading = tag("header", title, tag("p", self.advice), omits)
        return tag("section", heading, *self.body, class_="run-on" if self.run_on else "page")


def share_of(printed: int, given: int, things: str = "words") -> str:
    """A sentence for a list that is not printed whole."""
    return f"Only {printed} of the {given} {things} are printed, drawn at random." if printed < given else ""


def meanings(entries: Iterable[Entry], advice: str) -> list[Section]:
    """A glossary of those words that have a definition, if any has."""
    defined = sorted(
        (entry for entry in entries if entry.definition), key=lambda entry: unaccented(fold(entry.word))
    )
    lines = [tag("p", tag("b", word), " ", meaning, dir="auto") for word, meaning in defined]
    return [Section("Meanings", advice, [tag("div", *lines, class_="columns")], run_on=True)] if lines else []


def fitted(text: object, width: float, largest: float = 7) -> Html:
    """Bold text, small enough that its longest word fits a width in millimetres."""
    words = str(text).split() or [""]
    ems = max(sum(1.05 if letter in "mwMW" or letter > "\u2e7f" else 0.75 for letter in w) for w in words)
    size = min(largest, (width - 3) / max(1, ems, len(str(text)) / 4))
    return tag("b", text, dir="auto", style=f"font-size:{max(size, 2.2):.1f}mm")


def card(width: float, height: float, *inside: object, look: str = "") -> Html:
    """A box of a given size. It grows rather than lose any text."""
    return tag("div", *inside, class_=f"card {look}", style=f"width:{width:.1f}mm;min-height:{height:.1f}mm")


def rows(cards: Iterable[Html], across: int, look: str = "cut") -> Html:
    """Boxes in rows that a page break never cuts. Those that look "cut" have dashed edges."""
    boxes = list(cards)
    lines = (tag("div", *boxes[at : at + across], class_="row") for at in range(0, len(boxes), across))
    return tag("div", *lines, class_=look)


def table(headings: Sequence[object], body: Iterable[Sequence[object]], look: str = "") -> Html:
    """A table with a row of headings."""
    head = tag("thead", tag("tr", *(tag("th", heading) for heading in headings)))
    lines = (tag("tr", *(tag("td", cell) for cell in row)) for row in body)
    return tag("table", head, tag("tbody", *lines), class_=look)


def no_die(sides: int, rng: Random) -> Section:
    """Two fair ways to roll."""
    faces = range(1, sides + 1)
    side = WIDTH / sides
    slips = rows((card(side, 18, tag("u", fitted(face, side))) for face in faces), sides)
    field = rng.sample([*faces] * (120 // sides), 120)
    return Section(
        "A die",
        "With no die, cut out the slips and draw one from a cup, putting it back each time. "
        "Or shut your eyes and drop a pencil's point on the table, where every number is equally common.",
        [slips, rows((card(WIDTH / 20, 8, face) for face in field), 20, "field")],
        run_on=True,
    )
