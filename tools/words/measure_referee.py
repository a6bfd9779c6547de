"""Score the referee on the model-labelled cases in tests/data/referee-cases*.csv.

python -m tools.words.measure_referee
"""

import csv
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from crosswidgets.words.lexicon import Dictionary
from crosswidgets.words.referee import Kind, judge_crossclue, judge_crosstalk

DATA = Path(__file__).parents[2] / "tests" / "data"
LANGUAGES = ("en", "es", "fr", "de")


class Case(NamedTuple):
    game: str
    label: str  # "good" or "bad"
    sort: str
    clue: str
    words: str  # the keyword, or the code words with | between them
    earlier: str
    language: str


def read_cases(language: str = "en") -> list[Case]:
    name = "referee-cases.csv" if language == "en" else f"referee-cases-{language}.csv"
    with (DATA / name).open(encoding="utf-8", newline="") as file:
        return [Case(**row, language=language) for row in csv.DictReader(file)]


def ruling(case: Case) -> Kind:
    """What the referee alone says. A Cross Clues game also refuses spaces before it asks."""
    dictionary = Dictionary(language=case.language)
    if case.game == "crosstalk":
        return judge_crosstalk(case.clue, case.words, dictionary).kind
    return judge_crossclue(case.clue, case.words.split("|"), case.earlier.split("|"), dictionary).kind


def shares(cases: list[Case], label: str) -> dict[Kind, float]:
    """The share of each verdict among the cases with a label."""
    counts = Counter(ruling(case) for case in cases if case.label == label)
    kinds: tuple[Kind, ...] = ("legal", "doubtful", "illegal")
    return {kind: counts[kind] / counts.total() for kind in kinds}


def report(cases: list[Case]) -> None:
    for label in ("good", "bad"):
        figures = ", ".join(f"{share:.1%} {kind}" for kind, share in shares(cases, label).items())
        print(f"{sum(case.label == label for case in cases)} {label} clues: {figures}")
    for case in cases:
        if (ruling(case) == "legal") != (case.label == "good"):
            print(f"  {case.game}: {case.label} clue {case.clue} for {case.words} is {ruling(case)}")


if __name__ == "__main__":
    for code in LANGUAGES:
        print(code)
        report(read_cases(code))
