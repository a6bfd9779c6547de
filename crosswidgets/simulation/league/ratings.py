"""Ratings from a Bradley-Terry fit, which does not depend on the order of the games."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ..intervals import Estimate, Z

AVERAGE = 1500
SCALE = 400 / math.log(10)
"""Elo's: a lead of 400 is odds of ten to one."""
SPREAD = 3.0
"""How far apart entries are thought to be before any game. It keeps a perfect record's rating finite."""


class Bout(NamedTuple):
    """Two entries compared in one game. `points` are the first's: 1, 0, or a half for a draw."""

    game: int
    first: int
    second: int
    points: float


def ratings(entries: int, bouts: Sequence[Bout]) -> list[Estimate]:
    """Each entry's rating, with a 95% interval for its distance from the average.

    >>> bouts = [Bout(game, 0, 1, game < 750) for game in range(1000)]
    >>> [round(rating.value) for rating in ratings(2, bouts)]
    [1595, 1405]
    """
    import numpy as np

    table = np.array(bouts, dtype=float).reshape(-1, 4)
    (game, first, second), points = table[:, :3].T.astype(int), table[:, 3]
    strength = np.zeros(entries)
    for _ in range(200):  # Newton's method, in steps short enough not to overshoot.
        expected = 1 / (1 + np.exp(strength[second] - strength[first]))
        surprise = points - expected
        slope = np.bincount(first, surprise, entries) - np.bincount(second, surprise, entries)
        links = np.zeros((entries, entries))
        np.add.at(links, (first, second), expected * (1 - expected))
        links += links.T
        curve = np.diag(links.sum(axis=1) + SPREAD**-2) - links
        step = np.linalg.solve(curve, slope - strength / SPREAD**2)
        strength += step / max(1, abs(step).max())
        if abs(step).max() < 1e-9:
            break
    from_average = np.eye(entries) - 1 / entries
    doubt = from_average @ np.linalg.inv(curve)
    # The bouts at one table are not independent. Their surprises, summed by game, measure by how much.
    by_game = np.zeros((game.max(initial=0) + 1, entries))
    np.add.at(by_game, (game, first), surprise)
    np.add.at(by_game, (game, second), -surprise)
    variance = np.maximum(np.diag(doubt @ from_average), np.diag(doubt @ (by_game.T @ by_game) @ doubt.T))
    values, reaches = AVERAGE + SCALE * (from_average @ strength), Z * SCALE * np.sqrt(variance)
    return [
        Estimate(value, value - reach, value + reach)
        for value, reach in zip(values.tolist(), reaches.tolist(), strict=True)
    ]
