"""Measure the word bots: how often they are right, and their slowest move.

    python -m tools.games.measure_guesser english      # the Cross Clues guesser, on five sets of clues
    python -m tools.games.measure_guesser languages    # the same guesser, on the same cases translated
    python -m tools.games.measure_guesser synonyms     # the Crosscheck judge
    python -m tools.games.measure_guesser crosstalk    # the CrossTalk guesser, on clues for bundled keywords
    python -m tools.games.measure_guesser speed

The first three use the cases that are there to tune on. With --test they use those that are held out for the
reported figures: never tune on them. A blind guess on an empty 4x4 grid is right one time in 16.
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
from crosswidgets.words.decks import code_words
from crosswidgets.words.glossary import SPOKEN, heard
from crosswidgets.words.synonyms import is_synonym
from crosswidgets.words.vectors import knows, table

CLUES = Path(__file__).parents[2] / "tests" / "data"
SETS = ("deck", "unwritten", "related", "topics", "hurried")
Row = dict[str, str]


def read_rows(name: str) -> list[Row]:
    with (CLUES / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def read_clues(name: str, part: str) -> list[Row]:
    """One of SETS. `part` is "development" or "test"."""
    if name == "deck":
        return read_rows(f"guesser-{part}")
    return [row for row in read_rows(f"guesser-{name}") if row["part"] == part]


def translated(rows: list[Row], language: str) -> list[Row]:
    words = {row["en"]: row[language] for row in read_rows("guesser-translations")}
    fields = ("clue", "column", "row", "columns", "rows")
    return [{field: " ".join(words[word] for word in row[field].split()) for field in fields} for row in rows]


def bot_is_right(row: Row, language: str = "en") -> bool:
    """Ask the real bot, with no cards in hand and no cell filled to help it."""
    columns, rows = tuple(row["columns"].split()), tuple(row["rows"].split())
    view = SimpleNamespace(
        columns=columns,
        rows=rows,
        language=language,
        definitions=dict.fromkeys(columns + rows, "") | dict(code_words() if language == "en" else ()),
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


def crosstalk_guess(clues: Sequence[str], played: tuple[str, ...] = ()) -> str | None:
    """The real bot's first guess, given a private clue and then the public ones."""
    view = SimpleNamespace(
        seat="bot",
        language="en",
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


def measure_english(part: str) -> None:
    for name in SETS:
        rows = read_clues(name, part)
        report(name, [bot_is_right(row) for row in rows])
        report("  vectors alone", [vectors_are_right(row) for row in rows])


def measure_languages(part: str) -> None:
    deck = read_clues("deck", "development")
    cases = {"deck": deck[:100] if part == "development" else read_clues("deck", part)}
    cases["topics"] = read_clues("topics", part)
    if part == "test":
        cases["deck, translated after the glossaries were built"] = deck[100:]
    for name, english in cases.items():
        for language in SPOKEN:
            rows = translated(english, language)
            unknown = sum(not heard(row["clue"], language) for row in rows)
            results = [bot_is_right(row, language) for row in rows]
            report(f"{name} in {language}, with {unknown} unknown clues", results)


def measure_synonyms(part: str) -> None:
    for kind in ("opposite", "sibling", "synonym"):
        rows = [row for row in read_rows("synonyms") if (row["part"], row["kind"]) == (part, kind)]
        report(f"{kind}s accepted", [is_synonym(row["given"], row["answer"]) for row in rows])


def measure_crosstalk() -> None:
    rows = read_rows("guesser-crosstalk")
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
    with_parts = {"english": measure_english, "languages": measure_languages, "synonyms": measure_synonyms}
    parser.add_argument("what", choices=[*with_parts, "crosstalk", "speed"])
    parser.add_argument("--test", action="store_true", help="use the held-out cases")
    options = parser.parse_args()
    if options.what in with_parts:
        with_parts[options.what]("test" if options.test else "development")
    elif options.what == "crosstalk":
        measure_crosstalk()
    else:
        measure_speed()


if __name__ == "__main__":
    main()
