"""Estimates with 95% intervals."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)
FEW_DEGREES = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


class Estimate(NamedTuple):
    """A value, and the interval from `low` to `high` that holds the true one 95 times in 100."""

    value: float
    low: float
    high: float

    def __repr__(self) -> str:
        return f"{self.value:.4g} (95% interval {self.low:.4g} to {self.high:.4g})"


def share(hits: Sequence[bool]) -> Estimate:
    """How often something happened, with Wilson's interval, which stays sound near 0 and 1.

    >>> share([True] * 81 + [False] * 182)
    0.308 (95% interval 0.2553 to 0.3662)
    """
    count, value = len(hits), fmean(hits)
    centre = (value * count + Z**2 / 2) / (count + Z**2)
    reach = Z * math.sqrt(value * (1 - value) * count + Z**2 / 4) / (count + Z**2)
    return Estimate(value, centre - reach if value > 0 else 0.0, centre + reach if value < 1 else 1.0)


def change_in_share(before: Sequence[bool], after: Sequence[bool]) -> Estimate:
    """The change over paired games, with Agresti and Min's interval.

    It adds half a pair of each kind, so that it has some width even when no pair differs.
    """
    changes = [new - old for old, new in zip(before, after, strict=True)]
    count, gained, lost = len(changes) + 2, changes.count(1) + 0.5, changes.count(-1) + 0.5
    value, centre = fmean(changes), (gained - lost) / count
    reach = Z * math.sqrt(gained + lost - (gained - lost) ** 2 / count) / count
    return Estimate(value, max(-1.0, min(value, centre - reach)), min(1.0, max(value, centre + reach)))


def mean(values: Sequence[float]) -> Estimate:
    """A mean, with Student's interval.

    >>> mean([2, 4, 4, 4, 5, 5, 7, 9])
    5 (95% interval 3.213 to 6.787)
    """
    value, degrees = fmean(values), len(values) - 1
    reach = _student(degrees) * stdev(map(float, values)) / math.sqrt(len(values)) if degrees else math.inf
    return Estimate(value, value - reach, value + reach)


def _student(degrees: int) -> float:
    """Student's t at 97.5%. From five degrees on, three terms of its series are right to 0.003."""
    terms = (
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return FEW_DEGREES.get(degrees) or Z + sum(t / degrees**power for power, t in enumerate(terms, 1))
