"""How hard the smart bot expects the way home to be.

Counting squares leads a bot into dead ends: a gap of one square is no help if no letter can go in it.
So this is Dijkstra's search over squares and directions of travel, in which awkward squares cost more.
The last word is the hardest to find, so the bot also counts the answers that would finish the chain.
"""

from collections.abc import Iterator
from functools import cache, lru_cache, partial
from heapq import heappop, heappush

from crosswidgets import wordplay

from . import routes
from .bits import AXES, Axis, Square, numbers_in
from .book import LENGTHS, Book
from .layout import GAP, Layout
from .maps import AXIS_OF, OTHER_AXIS, Map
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
    costs, grid = _costs(layout, spelling), layout.map
    home = numbers_in(layout.home_bits[seat])
    queue = sorted((costs[axis].pop(number), number, axis) for number in home for axis in AXES)
    reached = set()
    while queue:
        effort, number, axis = heappop(queue)
        if number not in reached:
            reached.add(number)
            yield grid.square[number], effort
            heappush(queue, (effort + (0 if number in layout.cells else TURN), number, OTHER_AXIS[axis]))
        unvisited, step = costs[axis], grid.shifts[axis]
        for near in number - step, number + step:
            if near in unvisited:  # It costs the same from either side, so the first way in is the best.
                heappush(queue, (effort + unvisited.pop(near), near, axis))


def effort_left(layout: Layout, seat: str, spelling: Spelling) -> int:
    """The effort of joining a player's first word, or until then their bar, to their home."""
    starts = layout.first_words.get(seat) or layout.bars[seat]
    return next((effort for square, effort in efforts(layout, seat, spelling) if square in starts), NO_WAY)


def _costs(layout: Layout, spelling: Spelling) -> list[dict[int, int]]:
    """For a word along each axis, the effort of writing on each square that is not blocked, by number."""
    plain = _unblocked(layout.map, layout.blocks) | dict.fromkeys(layout.cells, 0)
    costs = [plain, plain.copy()]
    for axis in AXES:
        for number in numbers_in(layout.gaps[axis]):
            gap = layout.through(number, axis)[0]
            lengthwise, crosswise = _awkwardness(gap, spelling)
            costs[axis][number] += lengthwise
            costs[OTHER_AXIS[axis]][number] += crosswise
    return costs


@lru_cache(maxsize=4)
def _unblocked(printed: Map, blocks: frozenset[Square]) -> dict[int, int]:
    return {printed.number[square]: 1 for square in printed.open if square not in blocks}


@lru_cache(maxsize=1024)
def _awkwardness(gap: str, spelling: Spelling) -> tuple[int, int]:
    """What the gap in a run adds for a word that goes along that run, and for one that crosses it."""
    before, _, after = gap.partition(GAP)
    extending, alongside = (EXTENDING, ALONGSIDE) if spelling.fillers(gap) else (HOPELESS, HOPELESS)
    if max(len(before), len(after)) > 1:
        return extending, alongside
    return ALONGSIDE if before and after else CROSSING, alongside


def finishing_chance(layout: Layout, seat: str, book: Book, spelling: Spelling) -> float:
    """The chance that the next throw draws an answer which could join a player's chain to their home."""
    reach = layout.map.bits_of(routes.within_reach(layout, routes.chain(layout, seat)))
    blocks, allowed = layout.map.bits_of(layout.blocks), cache(partial(_allowed, layout, spelling))
    finishers: set[str] = set()
    for bits, line, crossing in _lines_over(layout.map, layout.homes[seat]):
        if bits & reach and not bits & blocks and not layout.extends(line):
            finishers |= _matches(book, tuple([allowed(number, crossing) for number in line]))
    return sum(1 / 10 / len(book.by_roll[len(wordplay.letters(word))]) for word in sorted(finishers))


@lru_cache(maxsize=8)
def _lines_over(printed: Map, home: tuple[Square, ...]) -> list[tuple[int, range, Axis]]:
    """Each place for a word that covers some of a home: its bits, its line, and the axis that crosses it."""
    return [
        (
            printed.bits_of(squares),
            printed.line(printed.number[squares[0]], direction, length),
            OTHER_AXIS[AXIS_OF[direction]],
        )
        for length in LENGTHS
        for direction, squares in printed.spans(length)
        if set(home) & set(squares)
    ]


def _allowed(layout: Layout, spelling: Spelling, number: int, crossing: Axis) -> Letters | None:
    """The letters that a word may have on a square. None allows any."""
    if number in layout.cells:
        return frozenset([layout.cells[number]])
    gap = layout.through(number, crossing)[0]
    return None if gap == GAP else spelling.fillers(gap)


@lru_cache(maxsize=4096)
def _matches(book: Book, pattern: tuple[Letters | None, ...]) -> frozenset[str]:
    words = [entry.word for entry in book.clues.get(len(pattern), ())]
    for place, letters in enumerate(pattern):
        if letters is not None:
            words = [word for word in words if wordplay.letters(word)[place] in letters]
    return frozenset(words)
