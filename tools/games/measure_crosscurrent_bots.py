"""Measure how much more often a Crosscurrent side wins with smart bots than with selfish ones.

    python -m tools.games.measure_crosscurrent_bots [--games 2000] [--players 5 7 10]

The opponents are always selfish. The two games of a pair have the same roles, Captain and first pile.
"""

import argparse
import time
from collections.abc import Sequence
from random import Random
from typing import Any

import crosswidgets as cw
from crosswidgets.games.crosscurrent.bots import selfish, smart
from crosswidgets.games.crosscurrent.rules import ALLIANCE, MOLE, SIDE
from crosswidgets.simulation import intervals

TARGET = 0.15


def winning_sides(
    players: int, smart_side: str | None, games: int, times: list[float] | None = None
) -> list[str]:
    """The side that wins each game. The CPU time of each smart move is added to `times`."""

    def bot(view: Any, prompts: Sequence[cw.Prompt], rng: Random) -> cw.Move:
        if SIDE[view.role] != smart_side:
            return selfish(view, prompts, rng)
        start = time.process_time()
        move = smart(view, prompts, rng)
        if times is not None:
            times.append(time.process_time() - start)
        return move

    return [row["side"] for row in cw.simulate(cw.Crosscurrent(), players, games, bots=bot).rows]


def gain(before: Sequence[str], after: Sequence[str], side: str) -> intervals.Estimate:
    """A side's mean gain over paired games."""
    return intervals.mean([(new == side) - (old == side) for old, new in zip(before, after, strict=True)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--players", type=int, nargs="+", default=[5, 7, 10])
    args = parser.parse_args()
    gains = []
    print(
        "| Players | Side | Wins if selfish | Wins if smart | Gain in points (95% interval) | Slowest move |"
    )
    print("|---|---|---|---|---|---|")
    for players in args.players:
        before = winning_sides(players, None, args.games)
        for side in (ALLIANCE, MOLE):
            times: list[float] = []
            after = winning_sides(players, side, args.games, times)
            mean, low, high = gain(before, after, side)
            gains.append(mean)
            rates = " | ".join(f"{sides.count(side) / args.games:.1%}" for sides in (before, after))
            points = f"{100 * mean:.1f} ({100 * low:.1f} to {100 * high:.1f})"
            print(
                f"| {players} | {side.title()} | {rates} | {points} | {1000 * max(times):.0f} ms |",
                flush=True,
            )
    if min(gains) < TARGET:
        raise SystemExit(f"A gain is below the target of {100 * TARGET:.0f} points.")


if __name__ == "__main__":
    main()
