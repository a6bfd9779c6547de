"""What a class book's page is sent."""

from typing import TypedDict

from .board import Choice


class Need(TypedDict):
    """A word, a question or a student. `others` are who missed it, or what they missed, the most first."""

    name: str
    meaning: str
    met: int
    missed: int
    change: float | None
    others: list[str]
    listed: bool


class Period(TypedDict):
    first: str
    last: str
    met: int
    missed: int


class Report(TypedDict):
    """A class's report. One that may be projected names no student and gives away no game's secret."""

    name: str
    size: int
    games: int
    words: list[Need]
    needy: int
    """How many words have been missed, of all that have been `met`."""
    met: int
    questions: list[Need]
    students: list[Need] | None
    periods: list[Period]
    withheld: int
    play: list[Choice]
    """The games that can be played on the misses."""
    temporary: bool


class Added(TypedDict):
    """What became of a file that was added to a class book."""

    what: str
    """Empty if it waits to be told whose it is."""
    personal: bool
    doubt: str
    again: bool
