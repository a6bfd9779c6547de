"""The Crosscurrent bots. Like any bot, they see one seat's view and nothing more."""

from collections.abc import Sequence
from random import Random
from typing import Any

from crosswidgets import Bot, Move, Prompt, random_bot

from .beliefs import Beliefs, beliefs
from .look import named
from .rules import ALLIANCE, DANGER, SIDE, CrosscurrentRules, Table

# About how often the usual deck passes an Alliance plan: by two allies, by any other pair, by deadlock.
CLEAN_PAIR, OTHER_PAIR, TOP_PLAN = 0.75, 0.22, 0.35
LOST_GAME = 2.0
"""Electing the Mastermind, weighed in plans."""
GOODWILL = 0.1
"""Allies know different things, so each must accept a little less than their best, or nobody is elected."""


class Bots(CrosscurrentRules):
    """The bots that can be seated by name."""

    def bots(self) -> dict[str, Bot]:
        return {"random": random_bot, "selfish": selfish, "smart": smart}


def selfish(view: Any, prompts: Sequence[Prompt], rng: Random) -> Move:
    """Keep your own side's plans, and leave all else to chance."""
    name, side = prompts[0].move, SIDE[view.role]
    if name == "discard" and (theirs := [plan for plan in view.hand if plan != side]):
        return Move(name, {"plan": theirs[0]}, "I discard the other side's plans.")
    if name == "pass_plan" and side in view.hand:
        return Move(name, {"plan": side}, "I pass my own side's plans.")
    move = random_bot(view, prompts, rng)
    if name in ("discard", "pass_plan") and move.name == name:
        move.why = "My plans were all alike, so I had no choice."
    return move


def smart(view: Any, prompts: Sequence[Prompt], rng: Random) -> Move:
    """Keep your own side's plans, and nominate, vote and aim powers by Bayesian beliefs."""
    prompt, allied = prompts[0], view.role == ALLIANCE
    if prompt.move == "pass_plan" and SIDE[view.role] not in view.hand:
        if any(other.move == "propose_table" for other in prompts):
            return Move("propose_table", {}, "Both plans would help the other side.")
    elif prompt.move == "answer_table":
        gave = view.notes[-1].seen
        agree = SIDE[view.role] not in gave or (allied and len(set(gave)) == 2)
        return Move(prompt.move, {"agree": agree}, f"The plans that I handed on were {named(gave)}.")
    elif prompt.move == "vote":
        return (_alliance_vote if allied else _mole_vote)(view, beliefs(view))
    elif prompt.move in ("nominate", "check", "appoint", "expel"):
        return _name_someone(view, prompt, rng)
    return selfish(view, prompts, rng)


def _name_someone(view: Any, prompt: Prompt, rng: Random) -> Move:
    believed = beliefs(view)
    argument = "partner" if prompt.move == "nominate" else "target"
    seats = [choice[argument] for choice in prompt.choices]
    # Rounding makes equal chances tie, so that the dice choose between them and not the seating.
    scores = {seat: round(_worth(view, believed, prompt.move, seat), 9) for seat in seats}
    seat = rng.choice([seat for seat, score in scores.items() if score == max(scores.values())])
    why = (
        f"I make {seat} {believed.mole[seat]:.0%} likely to be on the Moles' side, "
        f"and {believed.mastermind[seat]:.0%} to be the Mastermind."
    )
    return Move(prompt.move, {argument: seat}, why)


def _worth(view: Any, believed: Beliefs, move: str, seat: str) -> float:
    """How much this bot would like to name a seat in a move."""
    mole, mastermind = believed.mole[seat], believed.mastermind[seat]
    if move == "check":
        return -abs(mole - 0.5)
    if view.role == ALLIANCE:  # Work with the trusted, and expel the Mastermind.
        nominate = _prospect(view.table, believed, 1 - mole, seat)
        return {"nominate": nominate, "appoint": -mole, "expel": mole + 2 * mastermind}[move]
    # Thin out the Alliance, and bring the Mastermind to power. As Captain it could not be nominated.
    nominate = mole + mastermind * (1 if view.table.mole >= DANGER else -0.5)
    return {"nominate": nominate, "appoint": mole - 0.5 * mastermind, "expel": -mole}[move]


def _prospect(table: Table, believed: Beliefs, clean: float, nominee: str) -> float:
    """What a pair is worth to the Alliance, in plans."""
    risk = believed.mastermind[nominee] if table.mole >= DANGER else 0.0
    return clean * CLEAN_PAIR + (1 - clean) * OTHER_PAIR - risk * LOST_GAME


def _alliance_vote(view: Any, believed: Beliefs) -> Move:
    """Approve a pair that is about as good as what a rejection may bring."""
    table = view.table
    clean = believed.clean(table.captain, table.nominee)
    later, captain = TOP_PLAN, table.appointer or table.captain
    for _ in range(view.deadlock - table.deadlock - 1):
        captain = table.next_after(captain)
        free = [seat for seat in table.still_in if seat != captain and seat not in table.term_limited]
        # Another Captain does not know what this seat knows, so this seat itself is no likelier a choice.
        partner = min([seat for seat in free if seat != view.seat] or free, key=believed.mole.__getitem__)
        later = max(later, _prospect(table, believed, believed.clean(captain, partner), partner))
    approve = _prospect(table, believed, clean, table.nominee) >= later - GOODWILL
    verdict = "Waiting would hardly do better." if approve else "Waiting should do better."
    return Move(
        "vote", {"approve": approve}, f"I make it {clean:.0%} that both are in the Alliance. {verdict}"
    )


def _mole_vote(view: Any, believed: Beliefs) -> Move:
    """Approve a pair that probably has someone of the Moles' side in it."""
    ours = 1 - believed.clean(view.table.captain, view.table.nominee)
    return Move(
        "vote", {"approve": round(ours, 9) >= 0.5}, f"I make it {ours:.0%} that one of them is on my side."
    )
