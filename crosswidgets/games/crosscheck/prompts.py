"""The choices that each move of Crosscheck offers, and why a move is not on offer."""

from collections.abc import Callable
from typing import Any

from ...core.moves import HOST, require
from . import laws, placing
from .state import State

# Public words for the random bot to try, whatever the clue.
SAMPLES = """sun tea red star note rain stone train least garden listen orange teacher station morning
    elephant mountain notebook adventure telephone newspaper strawberry playground television""".split()  # noqa: SIM905


def places(rules: Any, state: State, seat: str) -> list[dict[str, Any]]:
    """Every place for the answer that the referee accepts."""
    spans = placing.placements(rules._layout(state), seat, state.word, rules._spelling(state.learnt))
    return [{"row": span[0][0], "col": span[0][1], "direction": way} for way, span in spans]


def blocks(rules: Any, state: State, seat: str) -> list[dict[str, Any]]:
    """Every square that may be blocked."""
    return [{"row": row, "col": col} for row, col in placing.block_squares(rules._layout(state))]


def letters(rules: Any, state: State, seat: str) -> list[dict[str, Any]]:
    """Every free letter that the referee accepts."""
    layout, spelling = rules._layout(state), rules._spelling(state.learnt)
    return [
        {"row": row, "col": col, "letter": letter}
        for row, col in placing.letter_squares(layout, seat)
        for letter in placing.letters_for(layout, (row, col), spelling)
    ]


def answers(rules: Any, state: State, seat: str) -> dict[str, list[str]]:
    """Words of the length that was rolled."""
    return {"word": [word for word in SAMPLES if len(word) == state.roll]}


def clues(rules: Any, state: State, seat: str) -> dict[str, list[str]]:
    """A clue, with answers of the length that was rolled."""
    return {"clue": ["Any word"], "answer": answers(rules, state, seat)["word"]}


def in_time(name: str) -> Callable[[Any, State, str], bool]:
    """The `when` of a move: whether a seat has it now, and if not, why not."""

    def when(rules: Any, state: State, seat: str) -> bool:
        if (seat in rules.waiting(state) and name in rules.allowed(state, seat)) or (
            seat == HOST and name == state.phase == "agree"
        ):
            return True
        _why_not(state, seat, name)
        return False

    return when


def _why_not(state: State, seat: str, name: str) -> None:
    """Explain the commonest moves that are made at the wrong time."""
    if seat not in state.players:
        return
    if name == "agree" and state.phase == "agree":
        require(seat != state.player, laws.SYNONYM, f"{seat} gave that answer, so the others decide.")
        require(False, laws.SYNONYM, f"{seat} has agreed already. The others must agree too.")
    if name in ("throw", "answer", "pass_clue", "place", "block", "letter", "skip"):
        require(seat == state.player, laws.THROW, f"The turn belongs to {state.player}, so {seat} must wait.")
        require(state.phase != "throw", laws.THROW, f"{seat} must throw the die first.")
