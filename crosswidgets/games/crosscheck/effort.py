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
from .book import LENGTHS, Book
from .layout import ACROSS, AXES, DOWN, OTHER_AXIS, Layout, Map, Span, Square
from .placing import Spelling

# What each thing costs, in empty squares.
TURN = 3  # It takes another word.
CROSSING = 1  # The word must have a certain letter in it.
ALONGSIDE = 12  # The letter must also make a cross-word.
EXTENDING = 20  # A word must be made longer.
HOPELESS = 100
NO_WAY = 10_000

Letters = tuple[str, ...]


def efforts(layout: Layout, seat: str, spelling: Spelling) -> Iterator[tuple[Square, int]]:
    """Each square with the effort of joining it to a player's home, easiest first."""
    queue = [
        (_cost(layout, square, axis, spelling), square, axis)
        for square in layout.homes[seat]
        for axis in (ACROSS, DOWN)
    ]
    heapq.heapify(queue)
    done = set()
    while queue:
        effort, square, axis = heapq.heappop(queue)
        if (square, axis) in done:
            continue
        done.add((square, axis))
        other = OTHER_AXIS[axis]
        if (square, other) not in done:
            yield square, effort
            turn = 0 if square in layout.letters else TURN
            heapq.heappush(queue, (effort + turn, square, other))
        for sign in (1, -1):
            near = square[0] + sign * axis[0], square[1] + sign * axis[1]
            if near in layout.map.open and near not in layout.blocks and (near, axis) not in done:
                heapq.heappush(queue, (effort + _cost(layout, near, axis, spelling), near, axis))


def effort_left(layout: Layout, seat: str, spelling: Spelling) -> int:
    """The effort of joining a player's first word, or until then their bar, to their home."""
    starts = layout.first_words.get(seat) or layout.bars[seat]
    return next((effort for square, effort in efforts(layout, seat, spelling) if square in starts), NO_WAY)


def _cost(layout: Layout, square: Square, axis: Square, spelling: Spelling) -> int:
    """The effort of writing on a square, with a word that runs along `axis`."""
    if not layout.touches(square):
        return square not in layout.letters
    cost = 1
    beside = layout.around(square, OTHER_AXIS[axis])
    if any(beside):
        cost += ALONGSIDE if spelling.fillers(*beside) else HOPELESS
    before, after = layout.around(square, axis)
    if max(len(before), len(after)) > 1:
        return cost + (EXTENDING if spelling.fillers(before, after) else HOPELESS)
    return cost + (ALONGSIDE if before and after else CROSSING if before or after else 0)


def finishing_chance(layout: Layout, seat: str, book: Book, spelling: Spelling) -> float:
    """The chance that the next throw draws an answer which could join a player's chain to their home."""
    reach = {near for square in routes.chain(layout, seat) for near in (square, *layout.map.beside[square])}
    finishers: set[str] = set()
    for span in _spans_over(layout.map, layout.homes[seat]):
        if reach.isdisjoint(span.squares) or not layout.blocks.isdisjoint(span.squares):
            continue
        if not layout.extends(span):
            crossing = OTHER_AXIS[AXES[span.direction]]
            finishers |= _matches(
                book, tuple(_allowed(layout, at, crossing, spelling) for at in span.squares)
            )
    return sum(1 / 10 / len(book.by_roll[len(wordplay.letters(word))]) for word in sorted(finishers))


@lru_cache(maxsize=8)
def _spans_over(printed: Map, home: tuple[Square, ...]) -> list[Span]:
    return [span for length in LENGTHS for span in printed.spans(length) if set(home) & set(span.squares)]


def _allowed(layout: Layout, square: Square, crossing: Square, spelling: Spelling) -> Letters | None:
    """The letters that a word may have on a square. None allows any."""
    if not layout.touches(square):
        return (layout.letters[square],) if square in layout.letters else None
    beside = layout.around(square, crossing)
    return spelling.fillers(*beside) if any(beside) else None


@lru_cache(maxsize=4096)
def _matches(book: Book, pattern: tuple[Letters | None, ...]) -> frozenset[str]:
    words = [entry.word for entry in book.clues.get(len(pattern), ())]
    for place, letters in enumerate(pattern):
        if letters is not None:
            words = [word for word in words if wordplay.letters(word)[place] in letters]
    return frozenset(words)
