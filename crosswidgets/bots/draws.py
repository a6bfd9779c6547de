"""Dice that write down what they draw, and can be made to draw it again with some of it changed.

Whatever is changed, the game's own `chance` makes the deal, so an imagined deal is one that can happen.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from math import floor
from random import Random
from typing import Any, NamedTuple

from ..core.dice import Dice
from ..core.moves import Move
from .evidence import face

FRACTIONS = range(2**40)
PIECE = re.compile(r"\d+|[^\W\d]+|[^\x00-\x7f]")


class Pool:
    """The things that one draw picks from."""

    def __init__(self, options: Sequence[Any]) -> None:
        self.options = options

    def faces(self, place: int) -> Sequence[str]:
        """The ways in which an option may show in a view or in the log."""
        option = self.options[place]
        if isinstance(option, Move):
            return [*map(face, option.args.values()), option.name]
        return [str(option)] if isinstance(option, str | int) else [face(option), str(option)]

    def showing(self, wanted: str) -> list[int]:
        """The places of the options that may show so."""
        if isinstance(self.options, range):
            number = int(wanted) if wanted.removeprefix("-").isdecimal() else None
            return [self.options.index(number)] if number is not None and number in self.options else []
        return self._places.get(wanted, [])

    def naming(self, values: Sequence[str]) -> list[int]:
        """The places of the options that have all of some values in them, as the 7♥ has a 7."""
        if isinstance(self.options, range):
            return [place for value in values for place in self.showing(value)]
        wanted = Counter(piece for value in values for piece in PIECE.findall(value))
        return [place for place, pieces in enumerate(self._pieces) if wanted and wanted <= pieces]

    @cached_property
    def _pieces(self) -> list[Counter[str]]:
        return [Counter(PIECE.findall(self.faces(place)[0])) for place in range(len(self.options))]

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for place in range(len(self.options)):
            for each in dict.fromkeys(self.faces(place)):
                places.setdefault(each, []).append(place)
        return places


class Draw(NamedTuple):
    """One roll, or one shuffle: for each of its slots, a place in the pool. None is still to be drawn."""

    pool: Pool
    picks: tuple[int | None, ...]
    pinned: frozenset[int] = frozenset()
    """The slots whose values the seat seems to have seen."""

    def put(self, slot: int, place: int, pin: bool) -> "Draw":
        """With another pick in one slot. If a second slot has that pick, the two change places."""
        picks, pinned = list(self.picks), self.pinned - {slot}
        if place in picks:
            other = picks.index(place)
            picks[other], pinned = picks[slot], pinned - {other}
        picks[slot] = place
        return Draw(self.pool, tuple(picks), pinned | {slot} if pin else pinned)

    def loosened(self, rng: Random, share: float = 1.0) -> "Draw":
        """With a share of the slots that are not pinned to be drawn again."""
        picks = (
            pick if slot in self.pinned or rng.random() >= share else None
            for slot, pick in enumerate(self.picks)
        )
        return self._replace(picks=tuple(picks))

    def over(self, options: Sequence[Any], count: int) -> "Draw":
        """As much of it as can be drawn from other options."""
        if count == len(self.picks) and options == self.pool.options:
            return self
        pool = Pool(options)
        picks: list[int | None] = [None] * count
        for slot, pick in enumerate(self.picks[:count]):
            if pick is not None:
                faces = self.pool.faces(pick)
                same = (place for place in pool.showing(faces[0]) if pool.faces(place)[:-1] == faces[:-1])
                picks[slot] = next((place for place in same if place not in picks), None)
        kept = (slot for slot in self.pinned if slot < count and picks[slot] is not None)
        return Draw(pool, tuple(picks), frozenset(kept))


Draws = tuple[Draw, ...]
"""All that was drawn for one move."""


class LoadedDice(Dice):
    """They repeat the `earlier` draws as far as those still fit, and leave the rest to `rng`."""

    def __init__(self, earlier: Sequence[Draw], rng: Random) -> None:
        self.earlier, self.rng = earlier, rng
        self.draws: list[Draw] = []
        self.gauss_next = None

    def _pick(self, options: Sequence[Any], count: int) -> list[Any]:
        options = options if isinstance(options, range | tuple) else tuple(options)
        if not 0 <= count <= len(options):
            raise ValueError(f"Cannot draw {count} from {len(options)}.")
        if len(self.draws) < len(self.earlier):
            draw = self.earlier[len(self.draws)].over(options, count)
        else:
            draw = Draw(Pool(options), (None,) * count)
        taken = set(draw.picks)
        picks: list[int] = []
        for pick in draw.picks:
            while pick is None:
                if (place := floor(self.rng.random() * len(options))) not in taken:
                    taken.add(pick := place)
            picks.append(pick)
        self.draws.append(draw._replace(picks=tuple(picks)))
        return [options[pick] for pick in picks]

    def random(self) -> float:
        return float(self.choice(FRACTIONS) / len(FRACTIONS))

    def getrandbits(self, k: int) -> int:
        return int(self.random() * 2**k)

    def choice(self, seq: Any) -> Any:
        return self._pick(seq, 1)[0]

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        values = range(start) if stop is None else range(start, stop, step)
        return super().randrange(start, stop, step) if values[len(FRACTIONS) :] else int(self.choice(values))

    def choices(self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1) -> Any:
        if weights is None and cum_weights is None:
            return [self.choice(population) for _ in range(k)]
        return super().choices(population, weights, cum_weights=cum_weights, k=k)

    def shuffle(self, x: Any) -> None:
        for place, item in enumerate(self._pick(x, len(x))):
            x[place] = item

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        if counts:
            population = [item for item, count in zip(population, counts, strict=True) for _ in range(count)]
        return self._pick(population, k)
