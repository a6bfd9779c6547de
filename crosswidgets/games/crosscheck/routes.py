"""Chains, and the ways home. Each of these is a breadth-first search, by squares or by whole waves."""

from collections import deque
from collections.abc import Collection

from .bits import Square
from .layout import Layout


def chain(layout: Layout, seat: str) -> list[Square]:
    """The letters that are joined to a player's first word, nearest first."""
    found = list(layout.first_words.get(seat, ()))
    seen = set(found)
    for square in found:  # The list grows as it is read, which makes it the search's queue.
        for near in layout.map.beside[square]:
            if near in layout.letters and near not in seen:
                seen.add(near)
                found.append(near)
    return found


def within_reach(layout: Layout, squares: Collection[Square]) -> set[Square]:
    """Some squares, and those beside them."""
    return set(squares).union(*map(layout.map.beside.__getitem__, squares))


def is_home(layout: Layout, seat: str) -> bool:
    """Whether a player's chain has reached their Home Base."""
    home, word = layout.home_bits.get(seat, 0) & layout.letter_bits, layout.first_words.get(seat)
    return bool(home and word and not layout.map.unreached(home, layout.map.bit[word[0]], layout.letter_bits))


def way_home(layout: Layout, seat: str, avoiding: Collection[Square] = ()) -> list[Square] | None:
    """A route over unblocked squares that has the fewest empty ones, or None if there is no route."""
    letters, home = layout.letters, layout.homes.get(seat, ())
    starts = layout.first_words.get(seat) or layout.bars.get(seat, ())
    came_from: dict[Square, Square | None] = {start: None for start in starts if start not in avoiding}
    queue = deque(sorted(came_from, key=lambda start: start not in letters))
    while queue and home:
        square = queue.popleft()
        if square in home:
            route = [square]
            while earlier := came_from[route[-1]]:
                route.append(earlier)
            return route[::-1]
        for near in layout.map.beside[square]:
            if near not in came_from and near not in layout.blocks and near not in avoiding:
                came_from[near] = square
                # A letter that is there already costs nothing, so it jumps the queue.
                if near in letters:
                    queue.appendleft(near)
                else:
                    queue.append(near)
    return None


def cut_off_by(layout: Layout, square: Square) -> str | None:
    """Whose last way home a block would close, if anyone's."""
    grid, room = layout.map, layout.empty | layout.letter_bits
    around = room ^ grid.bit[square]
    beside = grid.bits_of(grid.beside[square]) & around
    # Nearly always its neighbours are still joined, so that any route through it can go round instead.
    if not grid.unreached(beside & -beside, beside, around):
        return None
    for seat, home in reversed(layout.home_bits.items()):
        start = grid.bits_of(layout.first_words.get(seat) or layout.bars[seat])
        if grid.unreached(start, home, around) == home != grid.unreached(start, home, room):
            return seat
    return None


def bottlenecks(layout: Layout) -> set[Square]:
    """The squares that a block could take and that every way home of some player passes through."""
    risky = {square for seat in layout.homes for square in way_home(layout, seat) or ()}
    return {square for square in risky if can_hold_block(layout, square) and cut_off_by(layout, square)}


def blockable(layout: Layout) -> int:
    """The squares that are empty, and no part of a bar or a home."""
    return layout.empty & layout.map.plain_bits


def can_hold_block(layout: Layout, square: Square) -> bool:
    """Whether a square is one of those."""
    return bool(layout.map.bit.get(square, 0) & blockable(layout))
