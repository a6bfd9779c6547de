"""Measure how often Home Base games between Crosscheck's smart bots finish, and their slowest move.

Run: python -m tools.games.measure_crosscheck_bots [--games 200] [--players 1 2 3 4] [--book adults]
"""

import argparse
import statistics
import time
from collections import Counter

import crosswidgets as cw
from crosswidgets.core.dice import Dice
from crosswidgets.simulation.intervals import share

MOST_MOVES = 2000


def play(rules: cw.Crosscheck, players: int, seed: int, bot: str, slowest: dict[str, float]) -> cw.Game:
    """Play one game, and note the most processor time that each kind of move has taken."""
    game = rules.start(players, seed=seed)
    think, rng = rules.bots()[bot], Dice(f"{seed}/bots")
    while not game.outcome and game.step < MOST_MOVES:
        seat, began = game.waiting[0], time.process_time()
        move = think(game.view(seat), game.prompts(seat), rng)
        game.play(seat, move.name, **move.args)
        slowest[move.name] = max(slowest.get(move.name, 0), time.process_time() - began)
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--players", type=int, nargs="+", default=[1, 2, 3, 4])
    parser.add_argument("--book", default="adults")
    parser.add_argument("--bot", default="smart")
    parser.add_argument("--first-seed", type=int, default=0)
    asked = parser.parse_args()
    rules = cw.Crosscheck(book=asked.book)
    slowest: dict[str, float] = {}
    print("| Players | Finished | 95% interval | Median turns | Nine in ten within | Wins by seat |")
    print("|---|---|---|---|---|---|")
    for players in asked.players:
        turns, finished, winners = [], [], Counter[str]()
        for seed in range(asked.first_seed, asked.first_seed + asked.games):
            game = play(rules, players, seed, asked.bot, slowest)
            turns.append(game.view().turns)
            finished.append(bool(game.outcome and game.outcome.winners))
            winners.update(game.outcome.winners if game.outcome else ())
        _, low, high = share(finished)
        most = statistics.quantiles(turns, n=10)[-1]
        by_seat = ", ".join(str(winners[seat]) for seat in game.players)
        print(
            f"| {players} | {sum(finished)} of {asked.games} | {low:.1%} to {high:.1%} "
            f"| {statistics.median(turns):.0f} | {most:.0f} | {by_seat} |"
        )
    print("Slowest:", ", ".join(f"{name} {1000 * seconds:.0f} ms" for name, seconds in slowest.items()))


if __name__ == "__main__":
    main()
