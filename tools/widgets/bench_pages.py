"""How the time and the size of an exported page grow with the length of a game.

python -m tools.widgets.bench_pages [--moves 250] [--rounds 5] [--only Crosscheck]
"""

import argparse
import gc
import time
from collections.abc import Callable
from statistics import median
from typing import Literal, NamedTuple

import crosswidgets as cw

TARGET = 11


class Walk(NamedTuple):
    players: tuple[str, ...]
    steps: tuple[str, ...] = ()


class Wander(cw.Rules):
    """A game as a class might write it, whose view holds every move so far."""

    def setup(self, players: tuple[str, ...]) -> Walk:
        return Walk(players)

    def waiting(self, state: Walk) -> list[str]:
        return [state.players[len(state.steps) % len(state.players)]]

    @cw.move(public=True)
    def go(self, state: Walk, seat: str, way: Literal["left", "right"]) -> Walk:
        return state._replace(steps=(*state.steps, way))

    def view(self, state: Walk, seat: str | None) -> dict[str, object]:
        return {"steps": state.steps}

    def picture(self, view: object) -> object:
        return cw.parts.Text(" ".join(view.steps[-5:]))  # type: ignore[attr-defined]


def played(rules: cw.Rules, players: int, moves: int) -> cw.Game:
    """A random game that is still going after so many moves, ended there."""
    for seed in range(100):
        results = cw.simulate(rules, players, games=1, seed=seed, bots="random", max_moves=moves)
        if results.rows[0]["moves"] == moves:
            return results.game(0)
    raise SystemExit(f"No game of {rules.title} lasts {moves} moves.")


def cost(export: Callable[[], str], times: int) -> tuple[float, int]:
    """Seconds of the processor for one export, and its characters.

    A short game is exported many times, so that it bears its share of Python's rare full collections.
    """
    gc.collect()
    began = time.process_time()
    sizes = [len(export()) for _ in range(times)]
    return (time.process_time() - began) / times, sizes[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=250, help="in the short game")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", help="the title of one game")
    given = parser.parse_args()
    print(f"{given.moves * 10} moves against {given.moves}. The target is at most {TARGET} times.")
    for rules, players in ((cw.Crosscheck(), 2), (cw.CrossTalk(), 4), (Wander(), 2)):
        if given.only not in (None, rules.title):
            continue
        long = played(rules, players, given.moves * 10)
        games = [long.fork(given.moves), long]
        for game in games:
            if not game.outcome:
                game.end()
        lessons = [cw.Lesson.from_game(game) for game in games]
        for kind, (few, many) in (("game", games), ("lesson", lessons)):
            few.to_html()
            pairs = [(cost(few.to_html, 10), cost(many.to_html, 1)) for _ in range(given.rounds)]
            ratios = [slow[0] / fast[0] for fast, slow in pairs]
            (_, small), (_, large) = pairs[0]
            print(
                f"{rules.title:10} {kind:6} time x{median(ratios):.1f} "
                f"({min(ratios):.1f} to {max(ratios):.1f}), "
                f"size x{large / small:.1f}; the long one {median(slow[0] for _, slow in pairs):.2f} s, "
                f"{large / 1e6:.2f} MB"
            )


if __name__ == "__main__":
    main()
