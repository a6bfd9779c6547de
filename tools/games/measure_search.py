"""How well the search plays: `python -m tools.games.measure_search [game ...] [--games N] [--playouts N]`.

It takes each seat in turn. With no `--playouts` it is the smart bot. Game number n is the same in every run,
so a long measurement can be made in parts with `--first`.
"""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Sequence
from importlib import import_module
from random import Random
from typing import Any

import crosswidgets as cw
from crosswidgets.bots import World

_values: dict[tuple[str, str], int] = {}


def perfect(view: Any, prompts: Sequence[cw.Prompt], rng: Random) -> cw.Move:
    """Any of the best moves, by minimax, in a small game for two whose view shows everything."""
    world, seat = cw.imagine(view, rng), view.seat
    values = [_value(world.after(seat, move), seat) for move in world.moves(seat)]
    best = [move for move, value in zip(world.moves(seat), values, strict=True) if value == max(values)]
    return rng.choice(best)


def _value(world: World, me: str) -> int:
    if world.outcome:
        return 1 if me in world.outcome.winners else -1 if world.outcome.winners else 0
    key, seat = (me, repr(world.view())), world.waiting[0]
    if key not in _values:
        values = [_value(world.after(seat, move), me) for move in world.moves(seat)]
        _values[key] = max(values) if seat == me else min(values)
    return _values[key]


MATCHES: dict[str, tuple[str, str, cw.Bot]] = {
    "tic-tac-toe": ("class_games.in_place", "Noughts", perfect),
    "connect-four": ("class_games.connect_four", "ConnectFour", cw.random_bot),
    "liars-dice": ("class_games.liars_dice", "LiarsDice", cw.random_bot),
    "auction": ("auction", "Auction", cw.random_bot),
    "prizes": ("bots.games", "Prizes", cw.random_bot),
}


def match(name: str, bot: cw.Bot, numbers: range) -> Counter[str]:
    """How many of some numbered games a bot "won" alone, "drew" or "lost"."""
    module, kind, rival = MATCHES[name]
    rules = getattr(import_module(f"tests.{module}"), kind)()
    results: Counter[str] = Counter()
    for number in numbers:
        me, other = ("Ada", "Ben") if number % 2 else ("Ben", "Ada")
        played = cw.simulate(rules, ["Ada", "Ben"], games=1, seed=number, bots={me: bot, other: rival})
        winners = played.rows[0]["winners"]
        results["won" if winners == (me,) else "lost" if winners == (other,) else "drew"] += 1
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=", ".join(MATCHES))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--playouts", type=int)
    given = parser.parse_args()
    search, times = cw.search(given.playouts), []

    def timed(view: Any, prompts: Sequence[cw.Prompt], rng: Random) -> cw.Move:
        began = time.process_time()
        move = search(view, prompts, rng)
        times.append(time.process_time() - began)
        return move

    for name in given.names or MATCHES:
        times.clear()
        results = match(name, timed, range(given.first, given.first + given.games))
        counts = ", ".join(f"{word} {results[word]}" for word in ("won", "drew", "lost"))
        seconds = f"median {statistics.median(times):.2f}, most {max(times):.2f}"
        print(f"{name}: {counts}. CPU seconds a move: {seconds}", flush=True)


if __name__ == "__main__":
    main()
