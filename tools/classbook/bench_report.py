"""What a class's report costs for a year's record, 30 students and 500 games, and for ten times that.

    python -m tools.classbook.bench_report [--rounds 7]

Each game is a real one of Cross Clues, entered again under new ids, students and dates. Times are CPU time.
It fails if ten times the record costs more than 11 times as much.
"""

import argparse
import contextlib
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from typing import Any

import msgspec

import crosswidgets as cw
from crosswidgets.classbook import exporting, report
from crosswidgets.classbook.store import Store, open_or_make
from crosswidgets.play.game import session_of
from crosswidgets.play.register import new_id
from crosswidgets.play.results import Results, results_of

YEAR = 365 * 86400


def played(seed: int) -> Results:
    """Five people's game, with random guesses."""
    game, rng = cw.CrossClues().start(list("ABCDE"), seed=seed), random.Random(seed)
    while not game.outcome:
        seat = rng.choice(game.waiting)
        prompt = game.prompts(seat)[0]
        args: dict[str, Any] = {**rng.choice(prompt.choices), **{one.name: None for one in prompt.inputs}}
        game.play(seat, prompt.move, **args)
    return results_of(session_of(game))


def record(students: int, games: int, years: int) -> Iterator[Results]:
    rng, patterns = random.Random(0), [played(seed) for seed in range(50)]
    for number in range(games):
        pattern, when = rng.choice(patterns), time.time() - years * YEAR * (1 - number / games)
        names = (f"Student {n}" for n in rng.sample(range(students), len(pattern.people)))
        ids = {mark.occasion: new_id() for mark in pattern.marks}
        marks = [
            msgspec.structs.replace(mark, occasion=ids[mark.occasion], at=when) for mark in pattern.marks
        ]
        people = dict(zip(pattern.people, names, strict=True))
        yield msgspec.structs.replace(
            pattern, id=new_id(), last=new_id(), began=when, changed=when, people=people, marks=marks
        )


def book(students: int, games: int, years: int) -> Store:
    store = open_or_make(f"{students} {games} {years}")
    store.write(record(students, games, years))
    return store


def reporting(store: Store) -> None:
    with store.open() as file:
        report.report(file)


def exporting_csv(store: Store) -> None:
    with store.open() as file:
        exporting.export(file, store.name, ".csv", True)


def seconds(job: Callable[[Store], None], store: Store, times: int = 1) -> float:
    start = time.process_time()
    for _ in range(times):
        job(store)
    return (time.process_time() - start) / times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=7)
    rounds, worst = parser.parse_args().rounds, 0.0
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        year, larger = book(30, 500, 1), {"ten years": book(30, 5000, 10), "300 students": book(300, 5000, 1)}
        print(f"A year is {year.path.stat().st_size / 1e6:.1f} MB.")
        for job in reporting, exporting_csv:
            for name, store in larger.items():
                pairs = [(seconds(job, year, 5), seconds(job, store)) for _ in range(rounds)]
                ratio = statistics.median(large / small for small, large in pairs)
                small = statistics.median(small for small, _ in pairs)
                print(f"{job.__name__}: a year {1000 * small:.0f} ms, {name} x{ratio:.1f}")
                worst = max(worst, ratio)
    return int(worst > 11)


if __name__ == "__main__":
    sys.exit(main())
