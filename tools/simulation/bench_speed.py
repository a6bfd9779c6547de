"""Every game through every interface, small and ten times larger; and against the peers and the release.

    python -m tools.simulation.bench_speed [interfaces] [peers] [release] [--checkout DIR] [--rounds 5]

`peers` needs Python 3.13 and `pip install tyrant==0.4.0 open_spiel`. `release` needs a checkout of commit
ae85fdc. Times are CPU time, taken in turns. The exit status is 1 if a target is missed.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import crosswidgets as cw

from . import peers as others
from .parts import parser_for, run
from .written import InPlace, Kalah, LiarsDice, Race, TicTacToe

Job = Callable[[int], int]
"""Does some work from a seed, and returns how many moves, games or playouts that was."""

LONGEST = 100
TABLES: list[tuple[cw.Rules, int]] = [
    (TicTacToe(), 2),
    (Kalah(), 2),
    (LiarsDice(), 3),
    (Race(), 2),
    (cw.Crosscurrent(), 7),
    (cw.CrossClues(), 4),
    (cw.CrossTalk(), 4),
    (cw.Crosscheck(), 2),
]


class HouseRule(cw.Crosscurrent):
    """The same games, from a class that could change a state in place, and so is given copies."""


def rate(job: Job, seed: int) -> float:
    """Units a second."""
    start = time.process_time()
    return job(seed) / (time.process_time() - start)


def verdict(what: str, ratios: Sequence[float], target: float | None) -> bool:
    """Print the median of some rounds' ratios, and whether it reaches its target."""
    ratio = statistics.median(ratios)
    aim = "" if target is None else f", target {target}: {'met' if ratio >= target else 'MISSED'}"
    print(f"{what}: {ratio:.1f} ({min(ratios):.1f} to {max(ratios):.1f}){aim}", flush=True)
    return ratio >= (target or 0)


def simulated(rules: cw.Rules, players: int, games: int, bots: Any, seed: int, most: int = 2000) -> int:
    rows = cw.simulate(rules, players, games, seed, bots=bots, max_moves=most).rows
    return sum(row["moves"] for row in rows)


def reading(view: Any, prompts: Sequence[cw.Prompt], rng: random.Random) -> cw.Move:
    """A user's bot that reads all of its view, and then moves at random."""
    list(vars(view).values())
    return cw.random_bot(view, prompts, rng)


def listing(view: Any, prompts: Sequence[cw.Prompt], rng: random.Random) -> cw.Move:
    """One that also reads its list of legal moves."""
    return reading(view, list(prompts), rng)


def searched(playouts: int, seed: int) -> int:
    game = TicTacToe().start(2, seed=seed)
    cw.search(playouts=playouts)(game.view("Player 1"), game.prompts("Player 1"), random.Random(seed))
    return playouts


def peers(given: argparse.Namespace) -> bool:
    """Our speed over theirs."""
    marks, current = partial(simulated, TicTacToe(), 2), partial(simulated, cw.Crosscurrent(), 7, 150)
    rows: list[tuple[str, Job, Job, float | None]] = [
        ("Tic-tac-toe over OpenSpiel's", partial(marks, 1500, "random"), others.open_spiel, 3),
        (
            "The same, a list changed in place",
            partial(simulated, InPlace(), 2, 1000, "random"),
            others.open_spiel,
            3,
        ),
        ("Kalah over that", partial(simulated, Kalah(), 2, 300, "random"), others.open_spiel, 3),
        ("The search over OpenSpiel's", partial(searched, 1000), partial(others.mcts, 1000), 2),
        ("Crosscurrent, a bot that reads its view, over tyrant", partial(current, reading), others.tyrant, 6),
        ("The same, reading its prompts too", partial(current, listing), others.tyrant, None),
        ("The same, the built-in random bot", partial(current, "random"), others.tyrant, None),
        (
            "The same, with a house rule",
            partial(simulated, HouseRule(), 7, 60, "random"),
            others.tyrant,
            None,
        ),
    ]
    met = True
    for what, ours, theirs, target in rows:
        ratios = [rate(ours, seed) / rate(theirs, seed) for seed in range(given.rounds + 1)]
        met &= verdict(what, ratios[1:], target)  # The first round pays for the imports.
    return met


AGAINST_THE_RELEASE = {
    "Random Crosscheck": "moves(cw.simulate(cw.Crosscheck(), 2, 6, seed, 'random'))",
    "Liar's Dice": "moves(cw.simulate(written.LiarsDice(), 3, 30, seed))",
    "64 x 64 choices": "moves(cw.simulate(written.Race(), 2, 4, seed))",
    "check_game on that": "bool(cw.check_game(written.Race(), 2, games=4, seed=seed))",
}
TIMED = """
import time, written, crosswidgets as cw
moves = lambda results: sum(row["moves"] for row in results.rows)
cw.simulate(cw.Crosscheck(), 2, 1, 99, "random")
seed, start = {seed}, time.process_time()
print({work} / (time.process_time() - start))
"""


def release(given: argparse.Namespace) -> bool:
    """Our speed over the release's, each in a process of its own."""
    if not given.checkout:
        print("release: skipped, for want of --checkout")
        return True

    def speed(tree: Path, work: str, seed: int) -> float:
        here = Path(__file__).parent
        paths = {"PYTHONPATH": os.pathsep.join(map(str, (tree.resolve(), here))), "TQDM_DISABLE": "1"}
        command = [sys.executable, "-P", "-c", TIMED.format(work=work, seed=seed)]
        return float(subprocess.run(command, env=os.environ | paths, check=True, capture_output=True).stdout)

    ours, met = Path(cw.__file__).parents[1], True
    for what, work in AGAINST_THE_RELEASE.items():
        ratios = [speed(ours, work, seed) / speed(given.checkout, work, seed) for seed in range(given.rounds)]
        met &= verdict(what, ratios, 10)
    return met


def _histories(rules: cw.Rules, players: int, moves: int) -> list[cw.Game]:
    """Random games with about so many moves in all."""
    games: list[cw.Game] = []
    while sum(game.step for game in games) < moves:
        games.append(cw.simulate(rules, players, 1, len(games), "random", LONGEST).game(0))
    return games


def _through(rules: cw.Rules, players: int, moves: int, folder: Path) -> dict[str, Job]:
    games = _histories(rules, players, moves)
    own = None if rules.front_end.name != "generic" else type(rules)

    def by_calls(seed: int) -> int:
        for game in games:
            again = rules.start(players, chance="manual")
            for made in game._session.now.path()[1:]:
                again.view(made.seat)
                again.play(made.seat, made.name, overrule=True, **made.args)
        return sum(game.step for game in games)

    def stored(seed: int) -> int:
        for number, game in enumerate(games):
            game.save(path := folder / f"{time.monotonic_ns()}-{number}.json")
            cw.load(path, own)
        return sum(game.step for game in games)

    return {
        "simulate": partial(simulated, rules, players, len(games), "random", most=LONGEST),
        "own bot": partial(simulated, rules, players, len(games), reading, most=LONGEST),
        "play": by_calls,
        "save, load": stored,
    }


def interfaces(given: argparse.Namespace) -> bool:
    """Thousands of moves a second for about 2,000 moves, and in brackets their cost over that of 200."""
    with tempfile.TemporaryDirectory() as folder:
        for rules, players in TABLES:
            small, large = (_through(rules, players, moves, Path(folder)) for moves in (200, 2000))
            cells = []
            for name in small:
                rounds = range(given.rounds + 1)
                few, many = zip(
                    *[(rate(small[name], n), rate(large[name], n)) for n in rounds][1:], strict=True
                )
                speed = statistics.median(many)
                cells.append(f"{name} {speed / 1000:.1f} (x{10 * statistics.median(few) / speed:.0f})")
            print(f"{rules.title}: {', '.join(cells)}", flush=True)
    return True


if __name__ == "__main__":
    parser = parser_for(__doc__, rounds=5)
    parser.add_argument("--checkout", type=Path)
    sys.exit(run(parser, interfaces, peers, release))
