"""Measure how the simulator scales, its memory, and the bots' slowest moves. Its speed is in bench_speed.

    python -m tools.simulation.bench_simulation [scaling] [memory] [bots]

Times are CPU time. The exit status is 1 if a target is missed. docs/performance.md gives the figures.
"""

import argparse
import gc
import itertools
import random
import statistics
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Sequence
from typing import Any

import crosswidgets as cw
from crosswidgets.core.bots import Bot

from .parts import parser_for, run

PLAYERS = 7
TABLES = {"CrossClues": 4, "CrossTalk": 4, "Crosscheck": 2, "Crosscurrent": 10}


def ours(games: int, seed: int) -> int:
    """Random Crosscurrent. Returns how many moves the players made."""
    return sum(row["moves"] for row in cw.simulate(cw.Crosscurrent(), PLAYERS, games, seed).rows)


def cpu_time(job: Callable[..., Any], *args: Any) -> tuple[float, Any]:
    """How long a job takes, and what it returns."""
    start = time.process_time()
    result = job(*args)
    return time.process_time() - start, result


def verdict(text: str, met: bool) -> bool:
    """Print a figure, and whether it meets its target."""
    print(f"{text}: {'met' if met else 'MISSED'}")
    return met


def scaling(given: argparse.Namespace) -> bool:
    """Ten times the games should cost ten times the time, and no memory but their rows'."""
    ours(10, 0)
    ratios = []
    for seed in range(max(1, given.rounds // 3)):
        # Small runs on both sides of the large one, so that they meet the same machine.
        small = [cpu_time(ours, 200, f"{seed}a{n}")[0] for n in range(3)]
        large = cpu_time(ours, 2000, seed)[0]
        small += [cpu_time(ours, 200, f"{seed}b{n}")[0] for n in range(3)]
        ratios.append(large / statistics.fmean(small))
    ratio = statistics.median(ratios)
    in_time = verdict(f"2,000 games take {ratio:.1f} times as long as 200, target 11", ratio <= 11)
    (few_rows, few_other), (rows, other) = _allocated(500), _allocated(2000)  # Its caches are full by 500.
    text = (
        f"A row takes {(rows - few_rows) / 1500:.0f} bytes. Besides the rows there are "
        f"{few_other / 1000:.0f} kB for 500 games and {other / 1000:.0f} kB for 2,000, target under twice"
    )
    return verdict(text, other < 2 * few_other) and in_time


def _allocated(games: int) -> tuple[int, int]:
    """The bytes in the rows, and the other bytes that are alive as the last game ends."""
    numbers, alive = itertools.count(1), []

    def weigh(view: Any) -> dict[str, Any]:
        if next(numbers) == games:
            alive.append(_alive())
        return {}

    tracemalloc.start()
    results = cw.simulate(cw.Crosscurrent(), PLAYERS, games, measure=weigh)
    held = _alive()
    results.rows.clear()
    rows = held - _alive()
    tracemalloc.stop()
    return rows, alive[0] - rows


def _alive() -> int:
    time.sleep(0.1)  # Until the watchdog's thread has ended, it holds the run.
    gc.collect()  # This also empties Python's own pools of spare tuples, which fill up over a long run.
    return tracemalloc.get_traced_memory()[0]


LOAD_EVERYTHING = f"""
import ipykernel.ipkernel, psutil
import crosswidgets as cw
for name, players in {TABLES}.items():
    rules = getattr(cw, name)()
    cw.simulate(rules, players, games=2, bots="smart", max_moves=200).game(0).board()
    rules.form()
cw.simulate(cw.Crosscheck(book="children"), 2, games=1, bots="smart", max_moves=50)
print(psutil.Process().memory_info().rss)
"""


def memory(given: argparse.Namespace) -> bool:
    """A fresh process with the kernel's modules, in which every game has had smart bots and a board."""
    output = subprocess.run([sys.executable, "-c", LOAD_EVERYTHING], check=True, stdout=subprocess.PIPE)
    megabytes = int(output.stdout.split()[-1]) / 1e6
    return verdict(f"With everything loaded: {megabytes:.0f} MB resident, target 300", megabytes < 300)


def bots(given: argparse.Namespace) -> bool:
    """Each bot's slowest move at a full table. A first game, which reads the data files, is given apart."""
    slowest = 0.0
    for name, players in TABLES.items():
        rules = getattr(cw, name)()
        for bot_name, bot in rules.bots().items():
            first, later = (_move_times(rules, players, bot, games) for games in (1, given.rounds))
            slowest = max(slowest, *first, *later)
            print(
                f"{name}, {bot_name}: slowest of {len(later):,} moves {1000 * max(later):.1f} ms "
                f"(in the first game {1000 * max(first):.1f} ms)"
            )
    return verdict(f"The slowest move took {slowest:.2f} s, target 1", slowest < 1)


def _move_times(rules: cw.Rules, players: int, bot: Bot, games: int) -> list[float]:
    times = []

    def timed(view: Any, prompts: Sequence[cw.Prompt], rng: random.Random) -> cw.Move:
        move: cw.Move
        start = time.process_time()
        move = bot(view, prompts, rng)
        times.append(time.process_time() - start)
        return move

    cw.simulate(rules, players, games, seed=games, bots=timed, max_moves=300)
    return times


if __name__ == "__main__":
    sys.exit(run(parser_for(__doc__, rounds=9), scaling, memory, bots))
