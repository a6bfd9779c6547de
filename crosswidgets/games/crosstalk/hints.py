"""The Hint Board: its symbols, its slots, and how a hint reads in words."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...core.moves import listed, require
from . import laws
from .state import CLUES, GUESSES, TEAMS, Mark, State

SYMBOLS = ("combine", "ignore", "emphasis", "opposite", "synonym", "partial")
SLOTS = (
    "private",
    *(f"{team}.clue.{number + 1}" for team in TEAMS for number in range(CLUES)),
    *(f"{team}.guess.{number + 1}" for team in TEAMS for number in range(GUESSES)),
)
MOST_MARKS = 30


def read_marks(marks: Sequence[Mapping[str, Any]]) -> tuple[Mark, ...]:
    """Check a hint. No refusal quotes it, since a hint is secret."""
    require(1 <= len(marks) <= MOST_MARKS, laws.MARKS, f"A hint has from 1 to {MOST_MARKS} marks.")
    return tuple(_read_mark(mark) for mark in marks)


def _read_mark(mark: Mapping[str, Any]) -> Mark:
    require(
        set(mark) == {"symbol", "slots"} and isinstance(mark["slots"], list | tuple),
        laws.MARKS,
        'A mark reads like {"symbol": "combine", "slots": ["private", "black.guess.1"]}.',
    )
    symbol, slots = mark["symbol"], tuple(mark["slots"])
    require(symbol in SYMBOLS, laws.MARKS, f"A symbol is {listed(map(repr, SYMBOLS), 'or')}.")
    require(
        all(slot in SLOTS for slot in slots),
        laws.MARKS,
        "A slot is 'private', a clue from 'black.clue.1' to 'blue.clue.4', "
        "or a guess from 'black.guess.1' to 'blue.guess.5'.",
    )
    fits = len(set(slots)) == len(slots) >= 2 if symbol == "combine" else len(slots) == 1
    require(fits, laws.MARKS, "COMBINE joins two or more different slots. Any other symbol marks just one.")
    return Mark(symbol, slots)


def in_words(state: State, team: str) -> str:
    """A team's hint, with what its slots hold so far."""
    return "; ".join(
        f"{mark.symbol.upper()} on {listed(_slot_in_words(state, team, slot) for slot in mark.slots)}"
        for mark in state.hint_boards[team]
    )


def _slot_in_words(state: State, team: str, slot: str) -> str:
    if slot == "private":
        return f"the private clue ({state.private_clues[team].upper()})"
    owner, kind, number = slot.split(".")
    given = (state.clues if kind == "clue" else state.guesses)[owner]
    holds = (
        "not given yet" if int(number) > len(given) else (given[int(number) - 1] or "").upper() or "a pass"
    )
    return f"{owner.title()}'s {kind} {number} ({holds})"
