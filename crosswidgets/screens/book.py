"""A class's report on a screen, and what its buttons do."""

import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from ..classbook import exporting, following, handins, names
from ..classbook.report import Report, Row, report, revision
from ..classbook.roster import read_roster
from ..classbook.store import Store
from ..classbook.whose import WhoseAnswers
from ..core.players import seat_name
from ..lessons import Lesson
from ..protocol import asked, shown
from ..words.entries import Entry
from . import homework, messages
from .sheet import on_binder, stem_of

MOST_WORDS = 60
MOST_PERIODS = 12
REVISED = 20
"""The most words that are revised at a time."""


def report_of(store: Store, secrets: bool) -> Report:
    """A book's report, counted again only when the book has changed or a secret may have gone stale."""
    return _counted(store, secrets, store.revision, int(time.time() // 600))


@lru_cache(maxsize=4)
def _counted(store: Store, secrets: bool, *stamp: object) -> Report:
    with store.open() as file:
        return report(file, secrets)


def missed(store: Store, count: int) -> list[Entry]:
    """The neediest of the words that a class has missed."""
    rows = report_of(store, True).words[:count]
    return [Entry(row["word"], row["definition"]) for row in rows if row["missed"]]


def state(store: Store, play: Sequence[shown.Choice], private: bool = False) -> shown.Report:
    """The report. Unless it is `private` it may be projected."""
    said = report_of(store, private)

    def needs(rows: list[Row], name: str, meaning: str, others: str) -> list[shown.Need]:
        return [
            {
                "name": row[name],
                "meaning": row.get(meaning, ""),
                "met": row["met"],
                "missed": row["missed"],
                "change": row["change"],
                "others": row[others][:6] if private else [],
                "listed": row.get("listed", True),
            }
            for row in rows
        ]

    return {
        "name": store.name,
        "size": len(store.roster),
        "games": said.games,
        "words": needs(said.words[:MOST_WORDS], "word", "definition", "missed_by"),
        "needy": sum(bool(row["missed"]) for row in said.words),
        "met": len(said.words),
        "questions": needs(said.questions[:MOST_WORDS], "question", "right", "missed_by"),
        "students": needs(said.students, "name", "", "missed_words") if private else None,
        "periods": _periods(said.days),
        "withheld": said.withheld,
        "play": list(play),
        "temporary": on_binder(),
    }


def _periods(days: list[Row]) -> list[shown.Period]:
    """The days on which the class played, in a few runs of equal length."""
    count = min(len(days), MOST_PERIODS)
    runs = [days[len(days) * place // count : len(days) * (place + 1) // count] for place in range(count)]
    return [
        {
            "first": run[0]["day"],
            "last": run[-1]["day"],
            "met": sum(day["met"] for day in run),
            "missed": sum(day["missed"] for day in run),
        }
        for run in runs
    ]


def handle(store: Store, message: asked.ToBook, uploaded: Callable[[], bytes]) -> Any:
    """Act on a message, and return the reply. The caller holds no lock, since rooms are waited for."""
    match message:
        case asked.BookPrivate():
            return state(store, (), private=True)
        case asked.BookEnrol(text):
            store.enrol(read_roster(uploaded() if text is None else text.encode("utf-8", "replace")))
            following.announce(store)
        case asked.BookRename(old, new):
            return names.change(store, old, "" if new is None else seat_name(new))
        case asked.BookAdd(called, student):
            try:
                return handins.add_file(store, called, uploaded(), student and seat_name(student))._asdict()
            except WhoseAnswers as error:
                return shown.Added(what="", personal=True, doubt=error.doubt, again=False)
        case asked.BookHomework():
            if not (count := len(missed(store, REVISED))):
                raise ValueError(f"{store.name} has missed no words yet.")
            words = revision(report_of(store, True).words, count)
            return homework.download(Lesson.from_words(words, f"{store.name}: words to revise"))
        case asked.BookExport(what, with_names):
            stem = stem_of(store.name)
            with store.open() as file:
                if what == "copy":
                    return messages.download(f"{stem}-book.sqlite", exporting.copy_of(file))
                return messages.download(
                    f"{stem}.{what}", exporting.export(file, store.name, f".{what}", with_names)
                )
        case asked.BookErase(name) if name == store.name:
            return names.erase_class(store)
    return None
