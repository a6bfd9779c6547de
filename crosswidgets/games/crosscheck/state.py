"""The pieces of Crosscheck, and the state of a game."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from .maps import Direction, Span, Square, span_from

Phase = Literal["throw", "roll", "draw", "answer", "agree", "place", "block", "letter"]
"""Each phase is named for the move that it waits for."""

CHAIN_POINTS = 100


class Laid(NamedTuple):
    """A word on the board, or a free letter. A position may lay one that is nobody's."""

    seat: str | None
    word: str
    row: int
    col: int
    direction: Direction = "right"

    @property
    def span(self) -> Span:
        """The squares that it covers."""
        return span_from(self.row, self.col, self.direction, len(self.word))


class Card(NamedTuple):
    """A clue that was drawn, and what became of it. In a view `answer` is empty until it is shown."""

    seat: str
    clue: str
    length: int
    answer: str
    given: str = ""
    result: Literal["open", "offered", "right", "synonym", "wrong", "passed"] = "open"


class State(NamedTuple):
    """Everything about a game. The open clue's answer is its one secret, unless a position adds more."""

    players: tuple[str, ...]
    sides: tuple[int, ...]
    """The number of each player's bar and home. A practice board has none."""
    scores: Mapping[str, int]
    turns: int = 0
    phase: Phase = "throw"
    roll: int | None = None
    cards: tuple[Card, ...] = ()
    agreed: tuple[str, ...] = ()
    words: tuple[Laid, ...] = ()
    blocks: tuple[Square, ...] = ()
    latest: tuple[Square, ...] = ()
    """The squares of the last word, letter or block."""
    learnt: frozenset[str] = frozenset()
    """Answers and agreed synonyms that the dictionary lacks. They count as words from then on."""
    first_home: str | None = None
    out_of_time: bool = False
    ended: bool = False
    stuck: bool = False
    next_rolls: tuple[int, ...] = ()
    next_clues: tuple[tuple[str, str], ...] = ()

    @property
    def player(self) -> str:
        """Whose turn it is."""
        return self.players[self.turns % len(self.players)]

    @property
    def word(self) -> str:
        """The word that is waiting to be placed, if any."""
        return self.cards[-1].given if self.phase == "place" else ""

    def scoring(self, seat: str, points: int) -> "State":
        """The state with points added to one score."""
        return self._replace(scores={**self.scores, seat: self.scores[seat] + points})

    def marking(self, **changes: str) -> "State":
        """The state with the last card changed."""
        return self._replace(cards=(*self.cards[:-1], self.cards[-1]._replace(**changes)))  # type: ignore[arg-type]


def answer_points(word: str) -> int:
    """What a right answer scores.

    >>> answer_points("CANTER")
    11
    """
    return 5 + len(word)
