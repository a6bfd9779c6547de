"""Measure the simulator: its speed against two peers, how it scales, its memory, and the bots' slowest moves.

    python -m tools.simulation.bench_simulation [speed] [scaling] [memory] [bots]

`speed` needs Python 3.13 and `pip install tyrant==0.4.0 open_spiel`. Times are CPU time. The exit status is 1
if a target is missed. docs/simulation.md gives the method and the figures.
"""

import argparse
import asyncio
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

PLAYERS = 7
TABLES = {"CrossClues": 4, "CrossTalk": 4, "Crosscheck": 2, "Crosscurrent": 10}
Harness = Callable[[int, int], int]
"""Plays a number of random games from a seed, and returns how many moves the players made."""


def ours(games: int, seed: int) -> int:
    """The public call. Each move gets a view and prompts, and is checked. Chance's moves are not counted."""
    return sum(row["moves"] for row in cw.simulate(cw.Crosscurrent(), PLAYERS, games, seed).rows)


def tyrant(games: int, seed: int) -> int:
    """Its pure functions, without its asyncio runner, its replay recording or its discussions."""
    from tyrant.engine.router import apply_action, get_legal_actions
    from tyrant.models.enums import GamePhase
    from tyrant.models.game_state import create_game, scrub_state

    rng, seats, moves = random.Random(seed), tuple(range(PLAYERS)), 0
    for _ in range(games):
        state = create_game(uids=seats, seed=rng.getrandbits(32), discussion_enabled=False)
        while state.phase != GamePhase.GAME_OVER:
            # As its own runner does: ask every seat, then apply the answers in order.
            chosen = []
            for seat in seats:
                if actions := get_legal_actions(state, seat):
                    scrub_state(state, seat)
                    chosen.append((rng.choice(actions), seat))
            for action, seat in chosen:
                state = apply_action(state, action, seat)
            moves += len(chosen)
    return moves


def tyrant_runner(games: int, seed: int) -> int:
    """The way that its README plays a game: its own runner and random agents, with no discussions."""
    from tyrant import GameRunner, RandomAgent

    async def play(number: int) -> int:
        agents = [RandomAgent(seat) for seat in range(PLAYERS)]
        runner = GameRunner(agents, seed=seed * games + number, discussion_enabled=False, timeout=None)
        await runner.run()
        return len(runner.replay.steps)

    async def play_all() -> int:
        return sum([await play(number) for number in range(games)])

    random.seed(seed)  # Its agents draw from the module's own generator.
    return asyncio.run(play_all())


def _open_spiel(games: int, seed: int, views: bool) -> int:
    import open_spiel.python.games.tic_tac_toe  # noqa: F401  (Importing it registers the game.)
    import pyspiel

    game, rng, moves = pyspiel.load_game("python_tic_tac_toe"), random.Random(seed), 0
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            if views:
                state.observation_string(state.current_player())
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
    return moves


def open_spiel(games: int, seed: int) -> int:
    """Legal actions, the mover's observation as a string, and an unchecked move."""
    return _open_spiel(games, seed, views=True)


def open_spiel_no_views(games: int, seed: int) -> int:
    """The same with no observation, which is less work than ours does."""
    return _open_spiel(games, seed, views=False)


def cpu_time(job: Callable[..., Any], *args: Any) -> tuple[float, Any]:
    """How long a job takes, and what it returns."""
    start = time.process_time()
    result = job(*args)
    return time.process_time() - start, result


def verdict(text: str, met: bool) -> bool:
    """Print a figure, and whether it meets its target."""
    print(f"{text}: {'met' if met else 'MISSED'}")
    return met


def speed(rounds: int) -> bool:
    """Take turns, so that a busy spell falls on all alike, and report the median of the rounds' ratios."""
    games: dict[Harness, int] = {
        ours: 100,
        tyrant: 12,
        tyrant_runner: 8,
        open_spiel: 500,
        open_spiel_no_views: 800,
    }
    rates: dict[Harness, list[float]] = {harness: [] for harness in games}
    for seed, harness in itertools.product(range(rounds + 1), games):
        seconds, moves = cpu_time(harness, games[harness], seed)
        if seed:  # The first round pays for the imports.
            rates[harness].append(moves / seconds)
    for harness, rate in rates.items():
        print(f"{harness.__name__}: {statistics.median(rate):,.0f} moves a second")
    met = True
    for peer, target in ((tyrant, 8), (tyrant_runner, 0), (open_spiel, 3.5), (open_spiel_no_views, 0)):
        ratios = [own / theirs for own, theirs in zip(rates[ours], rates[peer], strict=True)]
        ratio = statistics.median(ratios)
        text = f"{ratio:.1f} times {peer.__name__} (rounds from {min(ratios):.1f} to {max(ratios):.1f})"
        if target:
            met &= verdict(f"{text}, target {target}", ratio >= target)
        else:
            print(text)
    return met


def scaling(rounds: int) -> bool:
    """Ten times the games should cost ten times the time, and no memory but their rows'."""
    ours(10, 0)
    ratios = []
    for seed in range(max(1, rounds // 3)):
        # Small runs on both sides of the large one, so that they meet the same machine.
        small = [cpu_time(ours, 200, f"{seed}a{n}")[0] for n in range(3)]
        large = cpu_time(ours, 2000, seed)[0]
        small += [cpu_time(ours, 200, f"{seed}b{n}")[0] for n in range(3)]
        ratios.append(large / statistics.fmean(small))
    ratio = statistics.median(ratios)
    in_time = verdict(f"2,000 games take {ratio:.1f} times as long as 200, target 11", ratio <= 11)
    (few_rows, few_other), (rows, other) = _allocated(50), _allocated(500)
    text = (
        f"A row takes {(rows - few_rows) / 450:.0f} bytes. Besides the rows there are "
        f"{few_other / 1000:.0f} kB for 50 games and {other / 1000:.0f} kB for 500, target under twice"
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


def memory(rounds: int) -> bool:
    """A fresh process with the kernel's modules, in which every game has had smart bots and a board."""
    output = subprocess.run([sys.executable, "-c", LOAD_EVERYTHING], check=True, stdout=subprocess.PIPE)
    megabytes = int(output.stdout.split()[-1]) / 1e6
    return verdict(f"With everything loaded: {megabytes:.0f} MB resident, target 300", megabytes < 300)


def bots(rounds: int) -> bool:
    """Each bot's slowest move at a full table. A first game, which reads the data files, is given apart."""
    slowest = 0.0
    for name, players in TABLES.items():
        rules = getattr(cw, name)()
        for bot_name, bot in rules.bots().items():
            first, later = (_move_times(rules, players, bot, games) for games in (1, rounds))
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


def main() -> int:
    """Run the parts that are named, or all of them."""
    parts = {part.__name__: part for part in (speed, scaling, memory, bots)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--rounds", type=int, default=9)
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"There is no part {unknown.pop()!r}.")
    print(f"Python {sys.version.split()[0]}")
    results = [parts[name](args.rounds) for name in args.parts or parts]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
