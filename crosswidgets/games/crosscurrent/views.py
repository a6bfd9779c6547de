"""What everyone learns at the end of a game of Crosscurrent, and the tracks as a plain picture."""

from typing import Any, NamedTuple

from ...core import parts
from ...core.moves import listed
from . import beliefs
from .narration import named
from .state import DANGER, TABLING, State


class Behind(NamedTuple):
    """What went on in secret in one round."""

    drew: tuple[str, ...] = ()
    gave: tuple[str, ...] = ()
    previewed: tuple[str, ...] = ()
    checked: tuple[str, ...] = ()


def roles(state: State) -> dict[str, str]:
    """Each seat's role, once they are dealt."""
    return {seat: mind.role for seat, mind in state.hidden.minds.items() if seat and mind.role}


def secrets(state: State) -> dict[str, Any]:
    """The roles, the cards, the ballots cast so far, and what went on in each round."""
    table, hidden = state.table, state.hidden
    rounds: list[dict[str, tuple[str, ...]]] = [{} for _ in table.rounds]
    for mind in hidden.minds.values():
        for note in mind.notes:
            if note.what in Behind._fields:
                rounds[note.round - 1][note.what] = note.seen
    voted = [seat for seat in table.still_in if table.phase == "vote" and seat not in state.undecided]
    return {
        "roles": roles(state),
        "pile": hidden.pile,
        "discards": hidden.discards,
        "hand": hidden.hand,
        "ballots": {seat: seat in state.ayes for seat in voted},
        "rounds": tuple(Behind(**seen) for seen in rounds),
    }


def results_table(view: Any) -> list[tuple[object, ...]]:
    """Each round of a finished game, with the roles and the hands."""
    role = view.revealed.roles
    rows: list[tuple[object, ...]] = [
        (
            *("Round", "Captain", "Captain's role", "Nominee", "Nominee's role", "Approved by", "Elected"),
            *("Drawn", "Handed on", "Tabling", "Passed", "Passed by deadlock", "Power", "Target"),
        )
    ]
    for number, (past, behind) in enumerate(zip(view.table.rounds, view.revealed.rounds, strict=True), 1):
        pair = (past.captain, role[past.captain], past.nominee, role[past.nominee])
        vote = (listed(seat for seat in past.voters if seat in past.ayes), "yes" if past.elected else "no")
        rest = (past.tabling, past.plan, past.deadlock_plan, past.power, past.target)
        hands = (named(behind.drew).lower(), named(behind.gave).lower())
        rows.append((number, *pair, *vote, *hands, *(value or "" for value in rest)))
    return rows


def panel(view: Any) -> dict[str, Any]:
    """What the board shows that a view leaves out: the public beliefs, and a few facts of the rules."""
    return {
        **beliefs.panel(view),
        "term_limited": view.table.term_limited,
        "danger": DANGER,
        "tabling": TABLING,
    }


def picture(view: Any) -> list[Any]:
    """The tracks in parts, for places where the board cannot run."""
    table = view.table
    alliance = ["Alliance" if slot < table.alliance else "" for slot in range(view.tracks[0])]
    mole = ["Mole" if slot < table.mole else power or "" for slot, power in enumerate(table.powers)]
    counts = {"Deadlock": table.deadlock, "Pile": table.pile_size, "Discards": table.discard_size}
    return [parts.Grid(alliance, len(alliance)), parts.Grid(mole, len(mole)), parts.Score(counts)]
