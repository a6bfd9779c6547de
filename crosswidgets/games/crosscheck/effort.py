"""How hard the smart bot expects the way home to be.

Counting squares leads a bot into dead ends: a gap of one square is no help if no letter can go in it.
So this is Dijkstra's search over squares and directions of travel, in which awkward squares cost more.
The last word is the hardest to find, so the bot also counts the answers that would finish the chain.
"""

import heapq
from collections.abc import Iterator
from functools import lru_cache

from crosswidgets import wordplay

from . import routes
from .bits import ACROSS, DOWN, Axis, Square, numbers_in
from .book import LENGTHS, Book
from .layout import GAP, Layout
from .maps import AXIS_OF, OTHER_AXIS, Map, Span
from .placing import Spelling

# What each thing costs, in empty squares.
TURN = 3  # It takes another word.
CROSSING = 1  # The word must have a certain letter in it.
ALONGSIDE = 12  # The letter must also make a cross-word.
EXTENDING = 20  # A word must be made longer.
HOPELESS = 100
NO_WAY = 10_000

Letters = frozenset[str]


def efforts(layout: Layout, seat: str, spelling: Spelling) -> Iterator[tuple[Square, int]]:
    """Each square with the effort of joining it to a player's home, easiest first."""
    costs = _costs(layout, spelling)
    queue = [(costs[axis][square], square, axis) for square in layout.homes[seat] for axis in (ACROSS, DOWN)]
    heapq.heapify(queue)
    done: dict[Axis, set[Square]] = {ACROSS: set(), DOWN: set()}
    while queue:
        effort, square, axis = heapq.heappop(queue)
        if square in done[axis]:
            continue
        done[axis].add(square)
        other = OTHER_AXIS[axis]
        if square not in done[other]:
            yield square, effort
            turn = 0 if square in layout.letters else TURN
            heapq.heappush(queue, (effort + turn, square, other))
        row, col = square
        for near in ((row, col - 1), (row, col + 1)) if axis == ACROSS else ((row - 1, col), (row + 1, col)):
            if near in costs[axis] and near not in done[axis]:
                heapq.heappush(queue, (effort + costs[axis][near], near, axis))


def effort_left(layout: Layout, seat: str, spelling: Spelling) -> int:
    """The effort of joining a player's first word, or until then their bar, to their home."""
    starts = layout.first_words.get(seat) or layout.bars[seat]
    return next((effort for square, effort in efforts(layout, seat, spelling) if square in starts), NO_WAY)


def _costs(layout: Layout, spelling: Spelling) -> dict[Axis, dict[Square, int]]:
    """The effort of writing on each square that is not blocked, with a word that runs along each axis."""
    plain = dict.fromkeys(layout.map.open.keys() - layout.blocks, 1) | dict.fromkeys(layout.letters, 0)
    costs = {ACROSS: plain, DOWN: plain.copy()}
    for axis in costs:
        for number in numbers_in(layout.gaps[axis]):
            square, gap = layout.map.square[number], layout.through(number, axis)[0]
            before, _, after = gap.partition(GAP)
            costs[OTHER_AXIS[axis]][square] += ALONGSIDE if spelling.fillers(gap) else HOPELESS
            if max(len(before), len(after)) > 1:
                costs[axis][square] += EXTENDING if spelling.fillers(gap) else HOPELESS
            else:
                costs[axis][square] += ALONGSIDE if before and after else CROSSING
    return costs


def finishing_chance(layout: Layout, seat: str, book: Book, spelling: Spelling) -> float:
    """The chance that the next throw draws an answer which could join a player's chain to their home."""
    reach = {near for square in routes.chain(layout, seat) for near in (square, *layout.map.beside[square])}
    finishers: set[str] = set()
    for span in _spans_over(layout.map, layout.homes[seat]):
        if reach.isdisjoint(span.squares) or not layout.blocks.isdisjoint(span.squares):
            continue
        if not layout.extends(
            layout.map.line(layout.map.number[span.squares[0]], span.direction, len(span.squares))
        ):
            crossing = OTHER_AXIS[AXIS_OF[span.direction]]
            finishers |= _matches(
                book, tuple(_allowed(layout, at, crossing, spelling) for at in span.squares)
            )
    return sum(1 / 10 / len(book.by_roll[len(wordplay.letters(word))]) for word in sorted(finishers))


@lru_cache(maxsize=8)
def _spans_over(printed: Map, home: tuple[Square, ...]) -> list[Span]:
    return [span for length in LENGTHS for span in printed.spans(length) if set(home) & set(span.squares)]


def _allowed(layout: Layout, square: Square, crossing: Axis, spelling: Spelling) -> Letters | None:
    """The letters that a word may have on a square. None allows any."""
    if square in layout.letters:
        return frozenset([layout.letters[square]])
    gap = layout.through(layout.map.number[square], crossing)[0]
    return None if gap == GAP else spelling.fillers(gap)


@lru_cache(maxsize=4096)
def _matches(book: Book, pattern: tuple[Letters | None, ...]) -> frozenset[str]:
    words = [entry.word for entry in book.clues.get(len(pattern), ())]
    for place, letters in enumerate(pattern):
        if letters is not None:
            words = [word for word in words if wordplay.letters(word)[place] in letters]
    return frozenset(words)
