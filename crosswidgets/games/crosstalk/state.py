"""The pieces of CrossTalk: teams, the phases of a round, and the state of a game."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

TEAMS = ("black", "blue")
OTHER = {"black": "blue", "blue": "black"}
FACES = 6
CLUES = 4
GUESSES = 5


class Phase(StrEnum):
    """What a round is waiting for, in the order in which they come."""

    DRAW = "draw"
    CHOOSE = "choose"
    ROLL_KEYWORD = "roll_keyword"
    PRIVATE = "private"
    ROLL_FIRST = "roll_first"
    PICK_FIRST = "pick_first"
    CLUE = "clue"
    GUESS = "guess"
    LAST_HINT = "last_hint"
    REVEAL = "reveal"


class Mark(NamedTuple):
    """One symbol on a Hint Board, and the slots that it is drawn on."""

    symbol: str
    slots: tuple[str, ...]


class Note(NamedTuple):
    """A line on a team's Chat Board."""

    seat: str
    text: str


class Result(NamedTuple):
    """A round, as the record keeps it."""

    card: tuple[str, ...]
    keyword: str | None
    givers: Mapping[str, str]
    private_clues: Mapping[str, str]
    clues: Mapping[str, tuple[str, ...]]
    guesses: Mapping[str, tuple[str | None, ...]]
    scorer: str | None
    void: bool


class State(NamedTuple):
    """Everything about a game, secrets included. Each mapping goes by team."""

    players: tuple[str, ...]
    teams: Mapping[str, tuple[str, ...]]
    givers: Mapping[str, str]
    scores: Mapping[str, int]
    past: tuple[Result, ...] = ()
    last_scorer: str | None = None
    spoilt: tuple[str, ...] = ()
    """Keywords that were seen too soon, and put aside unplayed."""

    # The rest starts afresh each round.
    phase: Phase = Phase.DRAW
    card: tuple[str, ...] = ()
    picks: Mapping[str, str] = {}
    keyword: str | None = None
    private_clues: Mapping[str, str] = {}
    die: int | None = None
    """The roll that decided who starts."""
    first: str | None = None
    turn: str = ""
    """The team that picks who starts, gives a clue, guesses, or has its last chance to hint."""
    clues: Mapping[str, tuple[str, ...]] = {"black": (), "blue": ()}
    guesses: Mapping[str, tuple[str | None, ...]] = {"black": (), "blue": ()}
    """None is a pass."""
    may_hint: str | None = None
    hint_boards: Mapping[str, tuple[Mark, ...]] = {}
    chat: Mapping[str, tuple[Note, ...]] = {"black": (), "blue": ()}
    flips: int = 0
    """How often the sand timer has been flipped for the decision at hand."""
    scorer: str | None = None
    void: bool = False
    ended: bool = False

    def team_of(self, seat: str) -> str:
        """A player's team."""
        return "black" if seat in self.teams["black"] else "blue"

    def guessers(self, team: str) -> tuple[str, ...]:
        """A team without its giver."""
        giver = self.givers[team]
        return tuple([seat for seat in self.teams[team] if seat != giver])

    def wiped(self, **changes: Any) -> "State":
        """The start of a round, with clean boards."""
        lasting = self.players, self.teams, self.givers, self.scores, self.past, self.last_scorer, self.spoilt
        return State(*lasting)._replace(**changes)

    def on_to(self, phase: Phase, **changes: Any) -> "State":
        """Move on to the next decision, which lays the sand timer down."""
        return self._replace(phase=phase, flips=0, **changes)

    @property
    def last_guesser(self) -> str | None:
        """The team that guessed or passed most recently."""
        if not self.first or not self.guesses[second := OTHER[self.first]]:
            return None
        return second if len(self.guesses[second]) > len(self.guesses[self.first]) else self.first

    @property
    def last_guess(self) -> str | None:
        """The most recent guess, unless it was a pass."""
        team = self.last_guesser
        return self.guesses[team][-1] if team else None

    @property
    def result(self) -> Result:
        """This round so far."""
        return Result(*(getattr(self, name) for name in Result._fields))
