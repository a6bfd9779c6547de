"""What to change in an imagined game's draws, so that it may fit what was seen."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from .draws import Draws
from .evidence import Swap

SMALL = 12
"""Among so few values, a lone number is often equal to a draw by luck."""
SELDOM = 0.15
"""How often the likelier course is left, so that every change is tried in the end."""

Run = list[tuple[int, int, str]]
"""Some slots, each as the number of a draw and of a slot in it, with the value that it should show."""


class Change(NamedTuple):
    """The draws for all the clues, which differ at one `clue`, and the values that were put in."""

    clue: int
    draws: tuple[Draws, ...]
    wanted: tuple[str, ...] = ()


def change_of(
    draws: Sequence[Draws], reached: int, swaps: Sequence[Swap], named: Sequence[str], rng: Random
) -> Change | None:
    """A change for a game that goes wrong at the clue `reached`, whose move has `named` some values.

    None if nothing has been drawn by then.
    """
    clues = [number for number in range(reached, -1, -1) if draws[number]]
    if not clues:
        return None
    first = _recent(clues, rng)
    in_turn = (first, *(number for number in clues if number != first))
    longest_first = sorted(swaps, key=lambda swap: -rng.random() * len(swap.seen) ** 2)
    for pinned_too, odds in (False, 1 - SELDOM), (True, 2 * SELDOM):
        for clue in in_turn if rng.random() < odds else ():
            for swap, run in _runs(draws[clue], longest_first, rng):
                by_luck = swap.lone_number and clue < reached
                if changed := _swapped(draws[clue], swap, run, by_luck, pinned_too, rng):
                    return Change(clue, (*draws[:clue], changed, *draws[clue + 1 :]), swap.seen)
    for clue in in_turn if named and rng.random() > 2 * SELDOM else ():
        if changed := _disturbed(draws[clue], named, rng):
            return Change(clue, (*draws[:clue], changed, *draws[clue + 1 :]))
    free = [number for number in clues if any(len(draw.pinned) < len(draw.picks) for draw in draws[number])]
    pinned_too = not free or rng.random() < SELDOM
    clue = _recent(clues if pinned_too else free, rng)
    return Change(clue, (*draws[:clue], _at_random(draws[clue], pinned_too, rng), *draws[clue + 1 :]))


def _recent(clues: Sequence[int], rng: Random) -> int:
    """Mostly one of the latest, which come first."""
    if rng.random() < SELDOM:
        return rng.choice(clues)
    return next((number for number in clues if rng.random() < 0.5), clues[-1])


def _runs(draws: Draws, swaps: Sequence[Swap], rng: Random) -> Iterator[tuple[Swap, Run]]:
    """Each row of slots that shows a swap's imagined values, in any order."""
    slots = [(number, slot) for number, draw in enumerate(draws) for slot in range(len(draw.picks))]
    faces = [draws[number].pool.faces(draws[number].picks[slot] or 0) for number, slot in slots]
    for swap in swaps:
        starts = [at for at, shown in enumerate(faces) if any(each in swap.imagined for each in shown)]
        for start in rng.sample(starts, len(starts)):
            left, run = list(zip(swap.imagined, swap.seen, strict=True)), []
            for at in range(start, min(start + len(left), len(slots))):
                if not (pair := next((pair for pair in left if pair[0] in faces[at]), None)):
                    break
                left.remove(pair)
                run.append((*slots[at], pair[1]))
            if not left:
                yield swap, run


def _swapped(
    draws: Draws, swap: Swap, run: Run, by_luck: bool, pinned_too: bool, rng: Random
) -> Draws | None:
    """With the values that were seen, if they can all be drawn there."""
    changed = list(draws)
    for number, slot, wanted in run:
        draw = changed[number]
        places = draw.pool.showing(wanted) or (draw.pool.naming([wanted]) if swap.in_part else [])
        if draw.picks[slot] in places:
            places = [draw.picks[slot] or 0]
        elif not pinned_too:
            taken = {draw.picks[other] for other in draw.pinned}
            places = [] if slot in draw.pinned else [place for place in places if place not in taken]
        if not places:
            return None
        changed[number] = draw.put(slot, rng.choice(places), not by_luck or len(draw.pool.options) > SMALL)
    return tuple(changed)


def _disturbed(draws: Draws, named: Sequence[str], rng: Random) -> Draws | None:
    """With something that a move names put elsewhere: a boat where a shot fell, or a 7 in another hand."""
    found = [(number, place) for number, draw in enumerate(draws) for place in draw.pool.naming(named)]
    if not found:
        return None
    number, place = rng.choice(found)
    draw = draws[number]
    free = [slot for slot in range(len(draw.picks)) if slot not in draw.pinned] or range(len(draw.picks))
    if place not in draw.picks:
        changed = draw.put(rng.choice(free), place, pin=len(draw.pool.options) > SMALL)
    elif len(draw.picks) < len(draw.pool.options):
        changed = draw.put(draw.picks.index(place), rng.randrange(len(draw.pool.options)), pin=False)
    else:
        changed = draw.put(rng.choice(free), place, pin=False)
    return (*draws[:number], changed, *draws[number + 1 :])


def _at_random(draws: Draws, pinned_too: bool, rng: Random) -> Draws:
    """With one slot drawn again, or seldom all that are not pinned."""
    slots = [
        (number, slot)
        for number, draw in enumerate(draws)
        for slot in range(len(draw.picks))
        if pinned_too or slot not in draw.pinned
    ]
    if not slots or rng.random() < SELDOM:
        return tuple(draw.loosened(rng) for draw in draws)
    number, slot = rng.choice(slots)
    changed = draws[number].put(slot, rng.randrange(len(draws[number].pool.options)), pin=False)
    return (*draws[:number], changed, *draws[number + 1 :])
