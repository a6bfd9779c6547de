"""A game tree, drawn for a notebook."""

from collections.abc import Callable, Iterator
from html import escape
from typing import Any, NamedTuple

from ..core.moves import Move, listed, spoken

ROW, COLUMN, MARGIN = 24, 250, 8
MOST_ROWS, DEEPEST, LONGEST_LABEL = 60, 12, 32


class Branch(NamedTuple):
    """A position in a drawing: the move that led to it, and a few words about it."""

    move: str
    label: str
    branches: list["Branch"]


class Tree:
    """It shows itself in a cell. `html` is the drawing, and `str` gives it as an outline."""

    def __init__(self, root: Branch) -> None:
        self._root = root

    @property
    def html(self) -> str:
        """An SVG picture that grows from left to right, in the colour of the page's text."""
        shapes: list[str] = []
        rows, columns, _ = _place(self._root, 0, 0, shapes)
        size = f'width="{columns * COLUMN + MARGIN}" height="{rows * ROW + MARGIN}"'
        return (
            f'<div style="overflow-x:auto"><svg xmlns="http://www.w3.org/2000/svg" {size} role="img" '
            f'aria-label="{escape(str(self))}" font-family="sans-serif" font-size="13" fill="currentColor" '
            f'style="max-width:none">{"".join(shapes)}</svg></div>'
        )

    def _repr_html_(self) -> str:
        return self.html

    def __repr__(self) -> str:
        return "\n".join(_outline(self._root, ""))


def grown(world: Any, depth: int, label: Callable[[Any], object] | None) -> Tree:
    """The tree of a world. Moves that do not fit on the page are counted instead."""
    if type(depth) is not int or not 0 <= depth <= DEEPEST:
        raise ValueError(f"depth must be a whole number from 0 to {DEEPEST}, not {depth!r:.40}.")

    describe = label or _status
    said = describe(world)
    root = Branch("", str(_status(world) if said is None else said), [])
    tips, spare = [(root, world)], MOST_ROWS - 1
    for _ in range(depth):
        forks = [(tip, kept) for tip, world in tips if (kept := _afters(world, describe))]
        tips = []
        # Each has a row already. Those that need fewest go first, and leave their share to the others.
        for place, (tip, kept) in enumerate(sorted(forks, key=lambda fork: len(fork[1]))):
            rows = 1 + spare // (len(forks) - place)
            shown = kept if len(kept) <= rows else kept[: rows - 1]
            tip.branches.extend(branch for branch, _ in shown)
            if len(shown) < len(kept):
                tip.branches.append(
                    Branch("", f"{len(kept) - len(shown)} {'more' if shown else 'moves'}", [])
                )
            tips += shown
            spare -= len(tip.branches) - 1
    return Tree(root)


def _afters(world: Any, describe: Callable[[Any], object]) -> list[tuple[Branch, Any]]:
    """A branch and a world for each move that is to be drawn."""
    if world.outcome or not world.waiting:
        return []
    seat = world.waiting[0]
    afters = ((each, world.after(seat, each)) for each in world.moves(seat))
    return [
        (Branch(_worded(each), str(words), []), after)
        for each, after in afters
        if (words := describe(after)) is not None
    ]


def _status(world: Any) -> str:
    if not world.outcome:
        return f"{listed(map(spoken, world.waiting[:1]))} to move"
    winners = world.outcome.winners
    return f"{listed(winners)} {'win' if len(winners) > 1 else 'wins'}" if winners else "nobody wins"


def _worded(move: Move) -> str:
    return f"{move.name.replace('_', ' ')} {', '.join(map(str, move.args.values()))}".strip()


def _outline(branch: Branch, indent: str) -> Iterator[str]:
    yield f"{indent}{branch.move}{': ' if branch.move else ''}{branch.label}"
    for each in branch.branches:
        yield from _outline(each, f"{indent}  ")


def _place(branch: Branch, column: int, row: int, shapes: list[str]) -> tuple[int, int, float]:
    """Draw a branch from a row down. Returns the next free row, the columns used, and its own height."""
    end, columns, heights = row, column + 1, []
    for each in branch.branches:
        end, used, height = _place(each, column + 1, end, shapes)
        columns = max(columns, used)
        heights.append(height)
    x = column * COLUMN + MARGIN
    y = (heights[0] + heights[-1]) / 2 if heights else (row + 0.5) * ROW
    fork, box = x + COLUMN - 34, COLUMN - 34
    shapes += [
        f'<path d="M{fork} {y}C{fork + 20} {y} {fork + 14} {to} {x + COLUMN} {to}" fill="none" '
        'stroke="currentColor" opacity=".5"/>'
        for to in heights
    ]
    room = max(LONGEST_LABEL - len(branch.label), LONGEST_LABEL // 3)
    move = _cut(branch.move, room)
    shapes.append(
        f"<g><title>{escape(f'{branch.move} {branch.label}')}</title>"
        f'<rect x="{x}" y="{y - 10}" width="{box}" height="20" rx="6" opacity=".1"/>'
        f'<text x="{x + 6}" y="{y + 4.5}"><tspan font-weight="bold">{escape(move and move + ":")}</tspan> '
        f"{escape(_cut(branch.label, LONGEST_LABEL - len(move)))}</text></g>"
    )
    return max(end, row + 1), columns, y


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"
