"""What a book says: which words need work, who needs help, and how that has changed."""

import sqlite3
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from ..words.detecting import detect_language
from ..words.lists import WordList, read_words
from .spellings import fullest

HALF_LIFE = 14
"""After this many days, a try at a word counts half as much toward its need."""
FRESH = 3600
"""Seconds for which an unfinished game's secrets are taken to be in play."""
TELLING = 20
"""Enough words to tell their language by."""
Row = dict[str, Any]


class Occasion(NamedTuple):
    """One time that a word or a question was put to some students, who got it or missed it together."""

    title: str
    table: int
    question: bool
    at: float
    students: list[int]
    word: str
    got: bool | None
    meaning: str
    answer: str
    secret: bool


def occasions(file: sqlite3.Connection) -> Iterator[Occasion]:
    """Each occasion once, although copies of a game share their first moves. The newest record stands."""
    seen: set[str] = set()
    activities = (
        "SELECT number, title, table_number, questions, changed FROM activities ORDER BY changed DESC"
    )
    marks = "SELECT occasion, word, student, at, got, meaning, answer, secret FROM marks WHERE activity = ?"
    for number, title, table, question, changed in file.execute(activities).fetchall():
        found: dict[tuple[str, str], Occasion] = {}
        in_play = changed > time.time() - FRESH
        for occasion, word, student, at, got, meaning, answer, secret in file.execute(marks, [number]):
            if occasion not in seen:
                if (occasion, word) not in found:
                    about = word, got, meaning, answer, bool(secret and in_play)
                    found[occasion, word] = Occasion(title, table, question, at, [], *about)
                found[occasion, word].students.extend([student] if student else [])
        seen.update(occasion for occasion, _ in found)
        yield from found.values()


class Tally:
    """How often something was met and missed on each day, and with whom or on what it was missed."""

    def __init__(self) -> None:
        self.met: defaultdict[int, int] = defaultdict(int)
        self.missed: defaultdict[int, int] = defaultdict(int)
        self.misses: Counter[Any] = Counter()
        self.meaning = ""

    def take(self, other: "Tally") -> None:
        """Add another's counts."""
        for day, met in other.met.items():
            self.met[day] += met
            self.missed[day] += other.missed[day]
        self.misses.update(other.misses)
        self.meaning = self.meaning or other.meaning

    def row(self) -> Row:
        """The totals. `need` is the share missed, with older days counting less and one right answer added,
        so that three misses in three come before one in one. `change` is the last day's share of right
        answers less that of all the days before."""
        last = max(self.met, default=0)
        weights = {day: 0.5 ** ((last - day) / HALF_LIFE) for day in self.met}
        weighted = [sum(weights[day] * counts[day] for day in weights) for counts in (self.missed, self.met)]
        met, missed = sum(self.met.values()), sum(self.missed.values())
        change = None
        if len(self.met) > 1:
            before = (missed - self.missed[last]) / (met - self.met[last])
            change = round(before - self.missed[last] / self.met[last], 3)
        return {
            "met": met,
            "missed": missed,
            "need": round(weighted[0] / (weighted[1] + 1), 3),
            "change": change,
            "last": date.fromordinal(last).isoformat() if last else None,
        }


class Report(NamedTuple):
    """Rows for `Classbook.words`, `.students`, `.questions` and `.days`."""

    words: list[Row]
    students: list[Row]
    questions: list[Row]
    days: list[Row]
    games: int
    withheld: int
    """How many marks were left out because they would give away a secret of a game in play."""


def report(file: sqlite3.Connection, secrets: bool = True) -> Report:
    """Count a whole book, in one pass."""
    words: defaultdict[str, Tally] = defaultdict(Tally)
    questions: defaultdict[str, Tally] = defaultdict(Tally)
    students: defaultdict[int, Tally] = defaultdict(Tally)
    whole, withheld = Tally(), 0
    for one in occasions(file):
        if one.secret and not secrets:
            withheld += 1
        elif one.got is not None:
            day, about = _day(int(one.at // 900)), (questions if one.question else words)[one.word]
            about.meaning = about.meaning or one.meaning
            for tally in whole, about, *(students[student] for student in one.students):
                tally.met[day] += 1
                tally.missed[day] += not one.got
            for student in () if one.got else one.students:
                about.misses[student] += 1
                students[student].misses[one.word] += 1
    _join_spellings(words, students.values())
    names = {
        number: row for number, *row in file.execute("SELECT id, name, listed FROM students ORDER BY name")
    }
    played, won = _finished(file)

    def about_each(key: str, meaning: str, tallies: dict[str, Tally]) -> list[Row]:
        return _neediest_first(
            {key: text, meaning: tally.meaning, **tally.row()}
            | {"missed_by": [names[student][0] for student, _ in tally.misses.most_common()]}
            for text, tally in sorted(tallies.items())
        )

    people = _neediest_first(
        {"name": name, **students[number].row(), "games": played[number], "wins": won[number]}
        | {
            "missed_words": [word for word, _ in students[number].misses.most_common()],
            "listed": bool(listed),
        }
        for number, (name, listed) in names.items()
    )
    days = [
        {"day": date.fromordinal(day).isoformat(), "met": met, "missed": whole.missed[day]}
        for day, met in sorted(whole.met.items())
    ]
    (games,) = file.execute(
        "SELECT count(DISTINCT last_move) FROM activities WHERE NOT questions AND last_move != ''"
    ).fetchone()
    asked = about_each("question", "right", questions)
    return Report(about_each("word", "definition", words), people, asked, days, games, withheld)


def revision(words: list[Row], count: int) -> WordList:
    """The neediest words as a list. A few, such as "die Hand", may not show their language alone."""
    language = detect_language([row["word"] for row in words[: max(count, TELLING)]])
    return read_words([(row["word"], row["definition"]) for row in words[:count]], language=language)


def _neediest_first(rows: Iterator[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: (-row["need"], -row["missed"], not row["met"], row["met"]))


def _join_spellings(words: dict[str, Tally], students: Iterable[Tally]) -> None:
    """Count the spellings of one word as one, under the fullest."""
    called = fullest({word: tally.meaning for word, tally in words.items()})
    joined = {word: other for word, other in called.items() if word != other}
    for word, other in joined.items():
        words[other].take(words.pop(word))
    for tally in students:
        for word in [word for word in tally.misses if word in joined]:
            tally.misses[joined[word]] += tally.misses.pop(word)


def _finished(file: sqlite3.Connection) -> tuple[Counter[int], Counter[int]]:
    """How many games each student has played to the end, and won."""
    played: Counter[int] = Counter()
    won: Counter[int] = Counter()
    games = "SELECT last_move, number FROM activities WHERE ending != '' ORDER BY changed"
    parts = "SELECT student, max(won) FROM parts WHERE activity = ? AND stayed GROUP BY student"
    for number in dict(file.execute(games).fetchall()).values():
        for student, did_win in file.execute(parts, [number]):
            played[student] += 1
            won[student] += did_win
    return played, won


@lru_cache(maxsize=4096)
def _day(quarter_hour: int) -> int:
    return date.fromtimestamp(quarter_hour * 900).toordinal()
