"""Measure the word bots: how often the Cross Clues guesser is right, and each bot's slowest move.

    python tools/games/measure_guesser.py development   # the clues to tune on
    python tools/games/measure_guesser.py test          # for the reported figure: never tune on these
    python tools/games/measure_guesser.py crosstalk     # the CrossTalk guesser, on clues for bundled keywords
    python tools/games/measure_guesser.py speed

Each Cross Clues row is one clue on an empty 4x4 grid, where a blind guess is right one time in 16.
"""

import argparse
import csv
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median
from types import SimpleNamespace
from typing import Any

import crosswidgets as cw
from crosswidgets.core.dice import Dice
from crosswidgets.core.moves import Input, Move, Prompt
from crosswidgets.games.crossclues import bots as crossclues
from crosswidgets.games.crossclues.rules import GRIDS, crossing
from crosswidgets.games.crosstalk import bots as crosstalk
from crosswidgets.simulation.intervals import share
from crosswidgets.words.associations import written
from crosswidgets.words.decks import code_words
from crosswidgets.words.vectors import knows, table

CLUES = Path(__file__).parents[2] / "tests" / "data"
Row = dict[str, str]


def read_clues(name: str) -> list[Row]:
    with (CLUES / f"guesser-{name}.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def bot_is_right(row: Row) -> bool:
    """Ask the real bot, with no cards in hand and no cell filled to help it."""
    columns, rows = tuple(row["columns"].split()), tuple(row["rows"].split())
    view = SimpleNamespace(
        columns=columns,
        rows=rows,
        definitions=dict.fromkeys(columns + rows, "") | dict(code_words()),
        hand=(),
        clues=(),
        pending=SimpleNamespace(word=row["clue"]),
    )
    move = crossclues.smart(
        view, [Prompt("guess", tuple({"cell": cell} for cell in GRIDS["classic"].cells))], Dice(row["clue"])
    )
    return crossing(columns, rows, move.args["cell"]) == (row["column"], row["row"])


def vectors_are_right(row: Row) -> bool:
    """The nearest column and row by vectors alone. An unknown clue counts as wrong."""
    clue = table().vectors([row["clue"]])[0]
    sides = (row["columns"].split(), row["rows"].split())
    nearest = [words[int((table().vectors(words) @ clue).argmax())] for words in sides]
    return knows(row["clue"]) and nearest == [row["column"], row["row"]]


def is_written(row: Row) -> bool:
    return any(row["clue"].lower() in written().get(row[half], ()) for half in ("column", "row"))


def crosstalk_guess(clues: Sequence[str], played: tuple[str, ...] = ()) -> str | None:
    """The real bot's first guess, given a private clue and then the public ones."""
    view = SimpleNamespace(
        seat="bot",
        teams={"black": ("bot",), "blue": ()},
        private_clues={"black": clues[0]},
        clues={"black": (), "blue": tuple(clues[1:])},
        guesses={"black": (), "blue": ()},
        hint_boards={},
        played=played,
    )
    return crosstalk.smart(view, [Prompt("guess", inputs=(Input("text", played),))], Dice(0)).args.get("text")


def report(label: str, results: Sequence[bool]) -> None:
    """Print a share with its 95% Wilson interval."""
    value, low, high = share(results)
    print(f"{label}: {sum(results)} of {len(results)}, {value:.1%} ({low:.1%} to {high:.1%})")


def measure_crossclues(name: str) -> None:
    rows = read_clues(name)
    results = [(bot_is_right(row), is_written(row)) for row in rows]
    report("The bot", [right for right, _ in results])
    report("  where the clue is a written association of a word meant", [r for r, w in results if w])
    report("  where it is not", [r for r, w in results if not w])
    report("Vectors alone", [vectors_are_right(row) for row in rows])
    print("Unknown clues:", sum(not knows(row["clue"]) for row in rows))


def measure_crosstalk() -> None:
    rows = read_clues("crosstalk")
    for count in (2, 3):
        results = [crosstalk_guess(row["clues"].split()[:count]) == row["keyword"] for row in rows]
        report(f"One guess after {count} clues", results)


def time_moves(game: str) -> list[tuple[float, float]]:
    """The CPU time and waiting time of every move in five games between bots."""
    rules = cw.CrossClues(size="expert") if game == "Cross Clues" else cw.CrossTalk()
    smart, times = rules.bots()["smart"], []

    def timed(view: Any, prompts: Sequence[Prompt], rng: Random) -> Move:
        cpu, wall = time.process_time(), time.perf_counter()
        move = smart(view, prompts, rng)
        times.append((time.process_time() - cpu, time.perf_counter() - wall))
        return move

    for seed in range(5):
        rules.start(4, seed=seed, bots=timed)
    return times


def measure_speed() -> None:
    for game in ("Cross Clues", "CrossTalk"):
        # A new process, so that the first moves pay for loading numpy and the word data.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            cpu, wall = zip(*pool.submit(time_moves, game).result(), strict=True)
        print(
            f"{game}: slowest of {len(cpu)} moves {max(cpu):.2f} s of CPU ({max(wall):.2f} s by the clock), "
            f"median {median(cpu) * 1000:.0f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["development", "test", "crosstalk", "speed"])
    what = parser.parse_args().what
    if what == "speed":
        measure_speed()
    elif what == "crosstalk":
        measure_crosstalk()
    else:
        measure_crossclues(what)


if __name__ == "__main__":
    main()
