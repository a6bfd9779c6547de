"""Crosscheck on paper."""

from collections.abc import Sequence

from crosswidgets import listed, paper, wordplay

from .book import LENGTHS, spell
from .maps import BARS, HOMES, map_of
from .rules import CrosscheckRules

BUILT_IN_CLUES = 160
LARGEST_SQUARE, SMALLEST_FOR_A_CHILD, HEIGHT = 14, 9, 215
"""In millimetres."""
tag = paper.tag


class Paper(CrosscheckRules):
    """The kit to print and cut out."""

    def paper_kit(self, order: paper.Order) -> list[paper.Section]:
        """The map, a score sheet, a die and the clue book."""
        players = order.players or ("",) * self.seats[1]
        sides = self.setup(players).sides if order.players else ()
        columns = ["Player", "Start Bar", "Points"][: 2 if self.victory == "home" else 3]
        seats = [[name, sides[at] if sides else "", ""][: len(columns)] for at, name in enumerate(players)]
        goal = {
            "home": "The first to join their Start Bar to their Home Base wins.",
            "points": f"The first to {self.points} points wins.",
            "time": f"Set a timer for {self.minutes:g} minutes. The most points win.",
        }[self.victory]
        rows = map_of(self.board).rows
        legend = " A number marks a Start Bar, and the same number in a ring is its Home Base."
        legend = legend if map_of(self.board).bars else ""
        return [
            paper.Section(
                "Board",
                f"Write in pencil, and shade a square to block it.{legend}",
                [_map(rows, _square(rows))],
            ),
            paper.Section("Score sheet", goal, [paper.table(columns, seats, "roomy scores")]),
            paper.no_die(10, order.rng),
            self._printed_book(order),
            *_enlarged(rows),
        ]

    def _printed_book(self, order: paper.Order) -> paper.Section:
        book = self._book
        clues = {roll: entries for roll, entries in book.by_roll.items() if entries}
        each = order._replace(most=order.most and -(-order.most // len(clues)))
        chapters, printed = [], []
        for length in LENGTHS:
            entries = clues.get(length, [])
            is_own = any(entry in book.written for entry in entries)
            drawn = each.some(entries, paper.LONGEST_LIST if is_own else BUILT_IN_CLUES // len(LENGTHS))
            printed += drawn
            longer = " or more" * (length == 10 and max(book.clues) > 10)
            lines = [self._printed_clue(entry) for entry in drawn] or [tag("p", "None: roll again.")]
            chapters += [tag("h3", f"{length} letters{longer}"), *lines]
        omits = [f"Left out, because {fault}: {listed(words)}." for fault, words in book.left_out.items()]
        if book.written:
            own = sum(entry in book.written for entry in printed)
            omits.append(paper.share_of(own, len(book.written), "clues of your list"))
        else:
            omits.append(paper.share_of(len(printed), len(book.answers), "built-in clues"))
        return paper.Section(
            "Clue book",
            "Someone who is not playing reads out a clue of that length and ticks it. If everyone plays, "
            "take turns to read, with the answers covered.",
            [tag("div", *chapters, class_="columns book")],
            omits=" ".join(filter(None, omits)),
        )

    def _printed_clue(self, entry: wordplay.Entry) -> paper.Html:
        """The answer as it goes on the board, over the list's own entry where that says more."""
        written = self._book.written.get(entry, entry.word)
        is_plain = spell(written, self.language) == entry.word and written.isalpha()
        answer = tag("span", tag("b", entry.word), "" if is_plain else tag("small", written, dir="auto"))
        return tag("p", tag("span", "☐ ", entry.definition, dir="auto"), " ", answer)


def _square(lines: Sequence[str]) -> float:
    return min(LARGEST_SQUARE, paper.WIDTH / (len(lines[0]) + 0.2), HEIGHT / len(lines))


def _enlarged(lines: Sequence[str]) -> list[paper.Section]:
    """The map again in four parts, if its squares are too small for large handwriting."""
    if _square(lines) >= SMALLEST_FOR_A_CHILD:
        return []
    down, across = -(-len(lines) // 2), -(-len(lines[0]) // 2)
    parts = {
        f"{level} {side}": [line[columns] for line in lines[rows]]
        for level, rows in (("top", slice(down)), ("bottom", slice(down, None)))
        for side, columns in (("left", slice(across)), ("right", slice(across, None)))
    }
    advice = "For large handwriting, cut out the four parts and tape them together. This is the {} one."
    square = _square(parts["top left"])
    return [
        paper.Section("Large board", advice.format(name), [_map(part, square)])
        for name, part in parts.items()
        if part and part[0]
    ]


def _map(lines: Sequence[str], square: float) -> paper.Html:
    shapes = []
    for y, line in enumerate(lines):
        for x, mark in enumerate(line):
            if mark == " ":
                continue
            look = "blocked" if mark == "#" else "bar" if mark in BARS + HOMES else "open"
            shapes.append(tag("rect", x=x * 10, y=y * 10, width=10, height=10, class_=look))
            if mark in HOMES:
                shapes.append(tag("circle", cx=x * 10 + 5, cy=y * 10 + 5, r=4.4))
            if look == "bar":
                number = HOMES.index(mark) + 1 if mark in HOMES else mark
                shapes.append(tag("text", number, x=x * 10 + 5, y=y * 10 + 7, class_="faint"))
            elif mark not in ".#":
                shapes.append(tag("text", mark, x=x * 10 + 5, y=y * 10 + 7.7))
    across, down = len(lines[0]), len(lines)
    size = {"width": f"{square * (across + 0.2):.1f}mm", "height": f"{square * (down + 0.2):.1f}mm"}
    return tag("svg", *shapes, viewBox=f"-1 -1 {across * 10 + 2} {down * 10 + 2}", **size)
