"""Crosscheck on paper."""

from crosswidgets import paper

from .book import LENGTHS
from .layout import BARS, HOMES, map_of
from .rules import CrosscheckRules

BUILT_IN_CLUES = 160
LARGEST_SQUARE = 14
tag = paper.tag


class Paper(CrosscheckRules):
    """The kit to print and cut out."""

    def paper_kit(self, order: paper.Order) -> list[paper.Section]:
        """The map, a score sheet, a die and the clue book."""
        players = order.players or ("",) * self.seats[1]
        sides = self.setup(players).sides if order.players else ()
        seats = [[name, sides[place] if sides else "", ""] for place, name in enumerate(players)]
        goal = {
            "home": "The first to join their Start Bar to their Home Base wins.",
            "points": f"The first to {self.points} points wins.",
            "time": f"Set a timer for {self.minutes:g} minutes. The most points win.",
        }[self.victory]
        legend = " A number marks a Start Bar, and the same number in a ring is its Home Base."
        legend = legend if map_of(self.board).bars else ""
        return [
            paper.Section(
                "Board", f"Write in pencil, and shade a square to block it.{legend}", [_map(self.board)]
            ),
            paper.Section(
                "Score sheet", goal, [paper.table(["Player", "Start Bar", "Points"], seats, "roomy scores")]
            ),
            paper.no_die(10, order.rng),
            self._printed_book(order),
        ]

    def _printed_book(self, order: paper.Order) -> paper.Section:
        clues = {roll: entries for roll, entries in self._book.by_roll.items() if entries}
        each = order._replace(most=order.most and -(-order.most // len(clues)))
        chapters, printed = [], 0
        for length in LENGTHS:
            entries = clues.get(length, [])
            is_own = any(entry in self._book.written for entry in entries)
            drawn = each.some(entries, paper.LONGEST_LIST if is_own else BUILT_IN_CLUES // len(LENGTHS))
            printed += len(drawn)
            lines = [tag("p", tag("span", "☐ ", clue), " ", tag("b", answer)) for answer, clue in drawn]
            longer = " or more" * (length == 10 and max(self._book.clues) > 10)
            chapters += [tag("h3", f"{length} letters{longer}"), *(lines or [tag("p", "None: roll again.")])]
        share = paper.share_of(printed, sum(map(len, clues.values())))
        return paper.Section(
            "Clue book",
            "Someone who is not playing reads out a clue of that length and ticks it. If everyone plays, "
            f"take turns to read, with the answers covered.{share}",
            [tag("div", *chapters, class_="columns book")],
        )


def _map(board: str | None) -> paper.Html:
    lines = map_of(board).rows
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
    square = min(LARGEST_SQUARE, paper.WIDTH / across, 215 / down)
    size = {"width": f"{square * across:.1f}mm", "height": f"{square * down:.1f}mm"}
    return tag("svg", *shapes, viewBox=f"-1 -1 {across * 10 + 2} {down * 10 + 2}", **size)
