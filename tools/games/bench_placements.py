"""Time the listing of every placement of a word on a half-full Crosscheck board.

Run: python -m tools.games.bench_placements
"""

import statistics
import time

import crosswidgets as cw
from crosswidgets.core.dice import Dice
from crosswidgets.games.crosscheck import layout, maps

WORDS = ("tea", "rain", "stone", "canter", "station", "mountain", "adventure", "television")


def half_full(seed: int = 0) -> cw.Game:
    """A game on the diamond, played at random with every answer right, until half of it is letters."""
    rules = cw.Crosscheck(victory="points", points=1_000_000)
    game, rng = rules.start(2, seed=seed), Dice(f"{seed}/placements")
    half = len(maps.map_of(None).open) / 2
    while game.view().phase != "throw" or sum(map(maps.is_letter, "".join(game.view().grid))) < half:
        seat = game.waiting[0]
        prompt = game.prompts(seat)[0]
        args = {"word": game.state.cards[-1].answer} if prompt.inputs else rng.choice(prompt.choices)
        game.play(seat, prompt.move, **args)
    return game


def placements_seconds(repeats: int = 9) -> float:
    """The median time of `game.prompts` for the slowest of eight words, one of each length.

    What is known about the position is forgotten before each call, as it is after a real move.
    """
    start, medians = half_full(), []
    seat = start.waiting[0]
    for word in WORDS:
        game = start.fork()
        game.chance = "manual"
        game.play(seat, "throw")
        game.play(cw.CHANCE, "roll", value=len(word))
        game.play(cw.CHANCE, "draw", clue="Any word", answer=word)
        game.play(seat, "answer", word=word)
        times = []
        for _ in range(repeats):
            layout._recent.clear()
            began = time.perf_counter()
            game.prompts(seat)
            times.append(time.perf_counter() - began)
        medians.append(statistics.median(times))
    return max(medians)


if __name__ == "__main__":
    print(f"Listing every placement on a half-full board: {1000 * placements_seconds():.1f} ms")
