"""Why a move is refused, and what would work. Every message here rests on public facts alone."""

from collections.abc import Callable
from typing import Any

from ...core.moves import IllegalMove, Rule, listed, require
from . import laws
from .state import TABLING, State, Table

POWERS = ("check", "preview", "appoint", "expel")
CAPTAINS_MOVES = ("nominate", "discard", "answer_table", *POWERS)


def bad_target(table: Table, move: str, target: str) -> IllegalMove:
    """The refusal for a player whom the Captain may not name."""
    rule = laws.NOMINATE if move == "nominate" else laws.POWERS
    if target == table.captain:
        fault = f"The Captain cannot {move} themselves."
    elif target not in table.still_in:
        rule, fault = laws.EXPEL, f"{target} has been expelled."
    elif move == "check":
        rule, fault = laws.CHECK, f"{target} has been checked already."
    else:
        office = "Partner" if target == table.last_pair[-1] else "Captain"
        rule, fault = laws.TERM_LIMITS, f"{target} was the last elected {office}, so cannot be nominated."
    return IllegalMove(rule, f"{fault} Choose {listed(table.targets(move), 'or')}.")


def not_held(rule: Rule, hand: tuple[str, ...]) -> IllegalMove:
    """The refusal for a plan that is not in the hand."""
    return IllegalMove(
        rule, "Choose one of the plans in your hand.", f"You hold only {hand[0].title()} plans."
    )


def in_time(name: str) -> Callable[[Any, State, str], bool]:
    """The `when` of a move: whether a seat has it now, and if not, why not."""

    def when(rules: Any, state: State, seat: str) -> bool:
        if seat in rules.waiting(state) and name in rules.allowed(state, seat):
            return True
        _why_not(state, seat, name)
        return False

    return when


def _why_not(state: State, seat: str, name: str) -> None:
    """Explain why a seat does not have a move, where there is more to say than "not now"."""
    table = state.table
    if seat not in table.players or table.phase in ("deal", "shuffle"):
        return
    require(seat in table.still_in, laws.EXPEL, f"{seat} has been expelled, and only watches.")
    if name == "vote" and table.phase == "vote":
        raise IllegalMove(
            laws.BALLOTS, f"{seat} has voted. The game is waiting for {listed(state.undecided)}."
        )
    if name == "propose_table" and table.phase == "pass_plan" and seat == table.nominee:
        locked = f"Tabling needs {TABLING} Mole plans, and the track has {table.mole}. Pass a plan."
        require(table.mole >= TABLING, laws.TABLE, locked)
        raise IllegalMove(laws.ONE_PROPOSAL, f"{table.captain} has refused to table this hand. Pass a plan.")
    if table.phase in POWERS and name in CAPTAINS_MOVES:
        raise IllegalMove(laws.POWERS, f"{table.captain}, the Captain, must use {table.phase.title()} first.")
    if name in POWERS:
        raise IllegalMove(laws.POWERS, f"There is no {name.title()} to use. Only its Mole plan unlocks it.")
