"""Chains, and the ways home. Each of these is a breadth-first search."""

from collections import deque
from collections.abc import Collection
from functools import lru_cache

from .layout import Layout, Square

RING = (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)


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


def is_home(layout: Layout, seat: str) -> bool:
    """Whether a player's chain has reached their Home Base."""
    ends = {square for square in layout.homes.get(seat, ()) if square in layout.letters}
    return bool(ends) and not ends.isdisjoint(chain(layout, seat))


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
    row, col = square
    ring = [
        (near := (row + down, col + across)) in layout.map.open and near not in layout.blocks
        for down, across in RING
    ]
    gaps = sum(is_open and not ring[place - 1] for place, is_open in enumerate(ring))
    # If the open squares around it are all in one stretch, any route through it can go round instead.
    return bottlenecks(layout).get(square) if gaps > 1 else None


@lru_cache(maxsize=16)
def bottlenecks(layout: Layout) -> dict[Square, str]:
    """The squares that a block could take and that every way home passes through, each with whose."""
    found: dict[Square, str] = {}
    for seat in layout.homes:
        risky = [square for square in way_home(layout, seat) or () if can_hold_block(layout, square)]
        # Nearly always there is a second route that shares no such square, and one search shows it.
        if risky and not way_home(layout, seat, set(risky)):
            found |= {square: seat for square in risky if not way_home(layout, seat, {square})}
    return found


def can_hold_block(layout: Layout, square: Square) -> bool:
    """Whether a square is empty, and no part of a bar or a home."""
    return layout.map.open.get(square) == "." and square not in layout.letters and square not in layout.blocks
