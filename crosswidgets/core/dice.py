"""Random numbers that come out the same on every machine and every version of Python."""

import random
from math import floor
from typing import Any


class Dice(random.Random):
    """A `random.Random` whose draws are all built on `random()`, the only one that Python keeps stable.

    `choices` is built on it already.

    >>> Dice("7").choice("abcdef"), Dice("7").randint(1, 6)
    ('e', 5)
    """

    __slots__ = ("gauss_next",)  # With no dict of attributes to look in first, each draw is quicker.

    def choice(self, seq: Any) -> Any:
        return seq[floor(self.random() * len(seq))]

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        if step == 1 and type(start) is type(stop) is int and start < stop:
            return start + floor(self.random() * (stop - start))
        values = range(start) if stop is None else range(start, stop, step)
        if not values:
            raise ValueError(f"There is nothing to draw from {values}.")
        # Not len(values), which overflows for a range as long as 2**64.
        return values[floor(self.random() * (values.index(values[-1]) + 1))]

    def randint(self, a: int, b: int) -> int:
        return self.randrange(a, b + 1)

    def shuffle(self, x: Any) -> None:
        for last in range(len(x) - 1, 0, -1):
            other = floor(self.random() * (last + 1))
            x[last], x[other] = x[other], x[last]

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        pool = list(population)
        if counts:
            pool = [item for item, count in zip(pool, counts, strict=True) for _ in range(count)]
        if not 0 <= k <= len(pool):
            raise ValueError(f"Cannot draw {k} from {len(pool)}.")
        return [pool.pop(floor(self.random() * len(pool))) for _ in range(k)]
