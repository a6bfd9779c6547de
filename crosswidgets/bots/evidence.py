"""What one seat has seen of a game. It is all that imagining is told of the true one."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..core.engine import Engine, Moment
from ..core.moves import Move
from ..core.naming import named
from ..core.states import frozen
from ..core.views import as_dict

WORD = re.compile(r"[^\s.,;:!?()“”]+")


class Sight(NamedTuple):
    """A moment as a seat sees it, in plain values that can be compared."""

    view: dict[str, Any]
    waiting: list[str]
    outcome: Any
    told: list[list[str]]
    """The words of each line in the log."""


class Clue(NamedTuple):
    """Who moved, the move if the seat knows it, and what the seat saw then."""

    seat: str
    move: Move | None
    sight: Sight


class Swap(NamedTuple):
    """Values that an imagined game shows, and those that the true one showed in their place."""

    imagined: tuple[str, ...]
    seen: tuple[str, ...]
    lone_number: bool = False
    """Such as a score, which may equal a die or a card by luck."""
    in_part: bool = False
    """What was seen may be only a part of the value, as a rank is of a card."""


def sight_of(engine: Engine, moment: Moment, seat: str | None) -> Sight:
    """What a seat sees of one moment."""
    view = frozen(as_dict(engine.rules.view(moment.state, seat)))
    told = [WORD.findall(line.text) for line in engine.narration(moment, seat)]
    return Sight(
        view, [str(each) for each in moment.waiting], moment.outcome and frozen(moment.outcome), told
    )


def clue_of(engine: Engine, moment: Moment, seat: str | None) -> Clue | None:
    """What a seat learns from the move that led to a moment. None if it cannot tell that one was made."""
    sight, before = sight_of(engine, moment, seat), moment.before
    if before and (moment.seat == seat or engine.moves[moment.name].public):
        args = named(moment.args, {each: str(each) for each in engine.players})
        return Clue(str(moment.seat), Move(moment.name, args), sight)
    unawaited = before and not sight.told and moment.seat not in before.waiting
    if before and unawaited and sight == sight_of(engine, before, seat)._replace(told=[]):
        return None
    return Clue(str(moment.seat), None, sight)


def face(value: Any) -> str:
    """A value as text, so that a 7 in a deck, in a view and in a sentence are all alike."""
    return str(value) if isinstance(value, str | int) else str(frozen(value))


def parts_of(value: Any) -> Iterator[Any]:
    """A frozen value and everything inside it."""
    yield value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from parts_of(item)


def compare(imagined: Any, seen: Any, swaps: list[Swap]) -> int:
    """How far apart two frozen values are. What would bring them closer is added to `swaps`.

    >>> swaps = []
    >>> compare({"hand": [1, 4]}, {"hand": [4, 9]}, swaps), swaps[-1][:2]
    (4, (('1',), ('9',)))
    """
    if imagined == seen:
        return 0
    if isinstance(imagined, dict) and isinstance(seen, dict):
        swaps.append(Swap((str(imagined),), (str(seen),)))
        extra = [(one, other) for one, other in ((imagined, seen), (seen, imagined))]
        keys = [[key for key in one if key not in other] for one, other in extra]
        return compare(keys[0], keys[1], swaps) + sum(
            compare(item, seen[key], swaps) for key, item in imagined.items() if key in seen
        )
    if not (isinstance(imagined, list | tuple) and isinstance(seen, list | tuple)):
        swaps.append(Swap((str(imagined),), (str(seen),), isinstance(seen, int | float)))
        return 3
    mine, theirs = tuple(map(str, imagined)), tuple(map(str, seen))
    swaps.append(Swap((str(imagined),), (str(seen),)))
    if len(mine) == len(theirs):
        swaps.append(Swap(mine, theirs))
    # A hand may be sorted, so that one wrong card puts all the others out of place.
    spare = list((Counter(mine) - Counter(theirs)).elements())
    missing = list((Counter(theirs) - Counter(mine)).elements())
    if any(isinstance(item, list | dict) for item in seen) and len(mine) == len(theirs):
        distance = sum(compare(one, other, swaps) for one, other in zip(imagined, seen, strict=True))
    else:
        distance = sum(one != other for one, other in zip(mine, theirs, strict=False))
    swaps.extend(
        Swap((one,), (other,), other.isdecimal()) for one, other in zip(spare, missing, strict=False)
    )
    return distance + len(spare) + len(missing)
