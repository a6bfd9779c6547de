"""The pieces of Cross Clues: grid sizes, cells, and the state of a game."""

from collections.abc import Mapping
from typing import NamedTuple

LETTERS = "ABCDE"


class Size(NamedTuple):
    """A grid's side, its clock, and the scores at which the three better ratings begin."""

    side: int
    minutes: int
    average: int
    good: int
    awesome: int

    @property
    def cells(self) -> tuple[str, ...]:
        """Every cell, row by row."""
        return tuple(f"{letter}{row + 1}" for row in range(self.side) for letter in LETTERS[: self.side])

    def rating(self, score: int) -> str:
        """What a score is called."""
        steps = (score >= self.average) + (score >= self.good) + (score >= self.awesome)
        return ("failed", "average", "good", "awesome")[steps]


SIZES = {"express": Size(3, 5, 4, 6, 8), "classic": Size(4, 5, 8, 12, 15), "expert": Size(5, 10, 12, 17, 23)}


class Clue(NamedTuple):
    """A clue for a card. `word` is None if it was said aloud, and `guess` until the team has guessed."""

    giver: str
    card: str
    word: str | None
    guess: str | None = None


class State(NamedTuple):
    """Everything about a game, secrets included."""

    players: tuple[str, ...]
    hands: Mapping[str, tuple[str, ...]]
    started: bool
    columns: tuple[str, ...] = ()
    rows: tuple[str, ...] = ()
    pile: tuple[str, ...] = ()
    pending: Clue | None = None
    played: tuple[Clue, ...] = ()
    out_of_time: bool = False
    staged: Mapping[str, tuple[str, ...]] = {}
    """The parts of the deal that a position has fixed."""

    @property
    def filled(self) -> tuple[str, ...]:
        """The cells whose cards lie on the grid."""
        return tuple(clue.card for clue in self.played if clue.guess == clue.card)


def crossing(columns: tuple[str, ...], rows: tuple[str, ...], cell: str) -> tuple[str, str]:
    """The two code words of a cell."""
    return columns[LETTERS.index(cell[0])], rows[int(cell[1:]) - 1]
