"""Crosscurrent in sentences: what each move did, and what happens next."""

from collections.abc import Iterable, Iterator
from typing import Any

from ...core.moves import Line, Move, listed
from . import laws
from .state import ALLIANCE, DANGER, HAND, MASTERMIND, MOLE, TABLING, State, Table, roles_for

A_PLAN = {ALLIANCE: "an Alliance plan", MOLE: "a Mole plan"}
A_ROLE = {ALLIANCE: "in the Alliance", MOLE: "a Mole", MASTERMIND: "the Mastermind"}
ENDINGS = {
    "alliance_plans": laws.ALLIANCE_PLANS,
    "mastermind_expelled": laws.MASTERMIND_EXPELLED,
    "mole_plans": laws.MOLE_PLANS,
    "mastermind_elected": laws.MASTERMIND_ELECTED,
}
CAPTIONS = {
    "deal": "Enter a role for each player, and the first Captain.",
    "shuffle": "Enter the order of the shuffled plans.",
    "nominate": "{captain} is Captain, and nominates a Partner.",
    "vote": "Everyone votes: Captain {captain} with Partner {nominee}?",
    "discard": "{captain} looks at three plans in secret, and discards one.",
    "pass_plan": "{nominee} looks at two plans in secret, and passes one.",
    "answer_table": "{nominee} proposes to table both plans. Does {captain} agree?",
    "check": "{captain} checks one player's side, in secret.",
    "preview": "{captain} previews the top three plans, in secret.",
    "appoint": "{captain} appoints the next Captain.",
    "expel": "{captain} expels one player.",
}


def named(plans: Iterable[str]) -> str:
    """Some plans in a sentence."""
    return ", ".join(plan.title() for plan in plans)


def narrate(before: State, seat: str, move: Move, after: State, limit: int) -> Iterator[Line]:
    """Say what a move did, and all that followed from it."""
    if lines := list(_the_move(before, seat, move, after, limit)):
        yield from lines
        if move.name not in ("deal", "nominate") and after.table.phase != "vote":
            yield from _what_followed(before.table, after.table)


def _the_move(before: State, seat: str, move: Move, after: State, limit: int) -> Iterator[Line]:
    table, args = before.table, move.args
    if move.name == "deal":
        yield from _deal(after)
    elif move.name == "shuffle":
        what = "The discards are shuffled back in" if table.rounds else "The plans are shuffled"
        yield Line(f"{what}, to make a pile of {len(args['plans'])}.", laws.SHUFFLE)
    elif move.name == "nominate":
        yield Line(f"{seat} nominates {args['partner']} as Partner.", laws.NOMINATE)
    elif move.name == "vote":
        ballot = "approve" if args["approve"] else "reject"
        yield Line(f"{seat} votes.", laws.BALLOTS, f"{seat} votes to {ballot}.", (seat,))
        if after.table.phase != "vote":
            yield from _result(table, after, limit)
    elif move.name == "discard":
        told = f"{seat} discards one plan and hands two to {table.nominee}."
        yield Line(told, laws.DISCARD)
        yield Line("", laws.DISCARD, f"{seat} discarded {A_PLAN[args['plan']]}.", (seat,))
        yield Line(
            "", laws.DISCARD, f"{table.nominee} gets {named(after.hidden.hand)}.", (seat, table.nominee)
        )
    elif move.name == "pass_plan":
        yield Line(f"{seat} passes {A_PLAN[args['plan']]}.", laws.PASS, reveals="a passed plan")
        if table.deadlock:
            yield Line("The deadlock goes back to 0.", laws.DEADLOCK_RESET)
    elif move.name == "propose_table":
        yield Line(f"{seat} proposes to table both plans.", laws.TABLE)
    elif move.name == "answer_table" and args["agree"]:
        deadlock = f"The deadlock is at {table.deadlock + 1} of {limit}."
        yield Line(f"{seat} agrees, and both plans are discarded. {deadlock}", laws.TABLE)
    elif move.name == "answer_table":
        yield Line(f"{seat} refuses, so {table.nominee} must pass a plan.", laws.ONE_PROPOSAL)
    else:
        yield from _power(before, seat, move, after)


def _deal(after: State) -> Iterator[Line]:
    players = after.table.players
    cards = roles_for(len(players))
    moles = "1 Mole" if cards.count(MOLE) == 1 else f"{cards.count(MOLE)} Moles"
    yield Line(f"Roles are dealt: {cards.count(ALLIANCE)} Alliance, {moles} and the Mastermind.", laws.SIDES)
    if len(players) <= 6:
        yield Line("The Mole and the Mastermind know each other.", laws.ALLIES)
    else:
        yield Line("The Moles know each other and the Mastermind, who does not know them.", laws.ALLIES)
    for seat in players:
        told = (seat, *(other for other in players if seat in dict(after.hidden.minds[other].allies)))
        yield Line("", laws.SIDES, f"{seat} is {A_ROLE[str(after.hidden.minds[seat].role)]}.", told)


def _result(before: Table, after: State, limit: int) -> Iterator[Line]:
    vote = after.table.rounds[-1]
    ayes = [seat for seat in vote.voters if seat in vote.ayes]
    noes = [seat for seat in vote.voters if seat not in vote.ayes]
    yield Line(f"Approve: {listed(ayes)}. Reject: {listed(noes)}.", laws.BALLOTS)
    pair, count = f"{vote.captain} and {vote.nominee}", f"{len(ayes)} to {len(noes)}"
    if not vote.elected:
        deadlock = f"The deadlock is at {before.deadlock + 1} of {limit}."
        yield Line(f"{pair} are not elected, {count}. {deadlock}", laws.MAJORITY, reveals="the ballots")
        return
    yield Line(f"{pair} are elected, {count}.", laws.MAJORITY, reveals="the ballots")
    if vote.cleared:
        yield Line(
            f"{vote.nominee} is not the Mastermind.",
            laws.CLEARED,
            reveals="that a Partner is not the Mastermind",
        )
    if hand := after.hidden.hand:
        drawn = f"{vote.captain} draws {named(hand)}."
        yield Line(f"{vote.captain} draws three plans.", laws.DISCARD, drawn, (vote.captain,))


def _power(before: State, seat: str, move: Move, after: State) -> Iterator[Line]:
    target = move.args.get("target")
    if move.name == "check":
        side = after.hidden.minds[seat].notes[-1].seen[0].title()
        yield Line(f"{seat} checks {target}.", laws.CHECK, f"{seat} checks {target}: {side} side.", (seat,))
    elif move.name == "preview":
        told = f"{seat} previews the top three plans"
        yield Line(f"{told}.", laws.PREVIEW, f"{told}: {named(before.hidden.pile[:HAND])}.", (seat,))
    elif move.name == "appoint":
        yield Line(f"{seat} appoints {target}.", laws.APPOINT)
    elif move.name == "expel":
        yield Line(
            f"{seat} expels {target}.", laws.EXPEL, reveals="whether an expelled player is the Mastermind"
        )


def _what_followed(before: Table, after: Table) -> Iterator[Line]:
    last = after.rounds[-1] if after.rounds else None
    passed = after.alliance + after.mole > before.alliance + before.mole
    if passed and last and last.deadlock_plan:
        lost = " Its power is lost." if after.mole > before.mole and after.powers[before.mole] else ""
        told = (
            f"Deadlock! The top plan passes by itself: {A_PLAN[last.deadlock_plan]}.{lost} Term limits end."
        )
        yield Line(told, laws.DEADLOCK, reveals="the top plan")
        yield Line("The deadlock goes back to 0.", laws.DEADLOCK_RESET)
    if after.ending:
        yield Line(ending(after), ENDINGS[after.ending])
        return
    if before.mole < DANGER <= after.mole:
        yield Line(
            "From now on, electing the Mastermind as Partner wins for the Moles.", laws.MASTERMIND_ELECTED
        )
    if before.mole < TABLING <= after.mole:
        yield Line("From now on, a Partner may propose to table.", laws.TABLE)
    if last and after.phase == last.power:
        yield Line(f"{after.captain} must use a power: {after.phase.title()}.", laws.POWERS)
    if after.phase == "nominate":
        rule = laws.APPOINT if after.appointer or before.appointer else laws.NEXT_CAPTAIN
        yield Line(f"{after.captain} is Captain.", rule)
        if barred := [s for s in after.term_limited if s != after.captain and s in after.still_in]:
            yield Line(f"{listed(barred)} cannot be nominated.", laws.TERM_LIMITS)


def ending(table: Table) -> str:
    """How a game was won."""
    if table.ending == "mastermind_elected":
        return f"The Moles win: their Mastermind, {table.nominee}, is elected Partner."
    if table.ending == "mastermind_expelled":
        return f"The Alliance wins: the Mastermind, {table.rounds[-1].target}, is expelled."
    if table.ending == "mole_plans":
        return "The Moles win: their track is full."
    return "The Alliance wins: its track is full."


def caption(view: Any) -> str:
    """Who does what next, or how it ended."""
    table = view.table
    if view.outcome:
        return ending(table) if table.ending else "The game was ended early. Nobody wins."
    if table.phase == "pass_plan" and table.may_table:
        return f"{table.nominee} looks at two plans in secret, and passes one or proposes to table."
    return CAPTIONS.get(table.phase, "").format(captain=table.captain, nominee=table.nominee)


def setup_notes(deck: tuple[int, int], tracks: tuple[int, int]) -> list[str]:
    """What unusual options do to the game."""
    notes = [
        f"The deck has too few {side} plans to fill that track, so that side must win another way."
        for side, plans, slots in zip(("Alliance", "Mole"), deck, tracks, strict=True)
        if plans < slots
    ]
    if tracks[1] != 6:
        notes.append(
            f"Powers keep their slots, electing the Mastermind still wins after {DANGER} Mole plans, "
            f"and tabling still needs {TABLING}."
        )
    return notes
