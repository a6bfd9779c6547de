"""How Crosscurrent reads and looks: narration, captions, a plain picture and the table of results."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import crosswidgets as cw
from crosswidgets import Line, Seat, listed

from . import rules
from .rules import ALLIANCE, DANGER, HAND, MASTERMIND, MOLE, TABLING, CrosscurrentRules, State, Table

A_PLAN = {ALLIANCE: "an Alliance plan", MOLE: "a Mole plan"}
A_ROLE = {ALLIANCE: "in the Alliance", MOLE: "a Mole", MASTERMIND: "the Mastermind"}
RESET = Line("The deadlock goes back to 0.", rules.DEADLOCK_RESET)


class Look(CrosscurrentRules):
    """Crosscurrent in sentences, parts and tables."""

    def narrate(self, before: State, seat: Seat, move: cw.Move, after: State) -> Iterator[Line]:
        partner, target, plan = before.nominee, move.args.get("target"), move.args.get("plan", "")
        deadlock = f"The deadlock is at {before.deadlock + 1} of {self.deadlock}."
        match move.name:
            case "deal":
                yield from _dealt(after)
            case "shuffle":
                what = "The discards are shuffled back in" if before.rounds else "The plans are shuffled"
                yield Line(f"{what}, to make a pile of {len(move.args['plans'])}.", rules.SHUFFLE)
            case "nominate":
                yield Line(f"{seat} nominates {move.args['partner']} as Partner.", rules.NOMINATE)
            case "vote":
                ballot = "approve" if move.args["approve"] else "reject"
                yield Line(f"{seat} votes.", rules.BALLOTS, f"{seat} votes to {ballot}.", (seat,))
                if after.phase != "vote":
                    yield from _counted(after, deadlock)
            case "discard":
                yield Line(f"{seat} discards one plan and hands two to {partner}.", rules.DISCARD)
                yield Line("", rules.DISCARD, f"{seat} discarded {A_PLAN[plan]}.", (seat,))
                yield Line("", rules.DISCARD, f"{partner} gets {named(after.hand)}.", (seat, partner))
            case "pass_plan":
                yield Line(f"{seat} passes {A_PLAN[plan]}.", rules.PASS, reveals="a passed plan")
                if before.deadlock:
                    yield RESET
            case "check":
                told, side = f"{seat} checks {target}", after.notes[seat][-1].seen
                yield Line(f"{told}.", rules.CHECK, f"{told}: {named(side)} side.", (seat,))
            case "preview":
                told = f"{seat} previews the top three plans"
                yield Line(f"{told}.", rules.PREVIEW, f"{told}: {named(before.pile[:HAND])}.", (seat,))
            case "appoint":
                yield Line(f"{seat} appoints {target}.", rules.APPOINT)
            case "expel":
                secret = "whether an expelled player is the Mastermind"
                yield Line(f"{seat} expels {target}.", rules.EXPEL, reveals=secret)
            case "propose_table":
                yield Line(f"{seat} proposes to table both plans.", rules.TABLE)
            case "answer_table" if move.args["agree"]:
                yield Line(f"{seat} agrees, and both plans are discarded. {deadlock}", rules.TABLE)
            case "answer_table":
                yield Line(f"{seat} refuses, so {partner} must pass a plan.", rules.ONE_PROPOSAL)
            case _:
                return  # A move that a house rule adds gets the engine's plain line.
        yield from _what_followed(before.table, after.table)

    def log_heading(self, state: State) -> str:
        """A round begins with its nomination."""
        number = len(state.rounds) + (state.phase in ("nominate", "vote"))
        return f"Round {number}" if number else "Set-up"

    def caption(self, view: Any) -> str:
        """Who does what next, or how it ended."""
        table, captain, nominee = view.table, view.table.captain, view.table.nominee
        if view.outcome:
            return _ending(table).text if table.ending else "The game was ended early. Nobody wins."
        may_table = table.phase == "pass_plan" and table.mole >= TABLING and not table.rounds[-1].tabling
        or_table = " or proposes to table" if may_table else ""
        return {
            "deal": "Host: enter a role for each player, and the first Captain.",
            "shuffle": "Host: enter the order of the shuffled plans.",
            "nominate": f"{captain} is Captain, and nominates a Partner.",
            "vote": f"Everyone votes: Captain {captain} with Partner {nominee}?",
            "discard": f"{captain} looks at three plans in secret, and discards one.",
            "pass_plan": f"{nominee} looks at two plans in secret, and passes one{or_table}.",
            "answer_table": f"{nominee} proposes to table both plans. Does {captain} agree?",
            "check": f"{captain} checks one player's side, in secret.",
            "preview": f"{captain} previews the top three plans, in secret.",
            "appoint": f"{captain} appoints the next Captain.",
            "expel": f"{captain} expels one player.",
        }.get(table.phase, "")

    def picture(self, view: Any) -> list[Any]:
        """The tracks in parts, for places where the board cannot run."""
        table = view.table
        alliance = ["Alliance" if slot < table.alliance else "" for slot in range(view.tracks[0])]
        mole = ["Mole" if slot < table.mole else power or "" for slot, power in enumerate(table.powers)]
        counts = {"Deadlock": table.deadlock, "Pile": table.pile_size, "Discards": table.discard_size}
        return [
            cw.parts.Grid(alliance, len(alliance)),
            cw.parts.Grid(mole, len(mole)),
            cw.parts.Score(counts),
        ]

    def results_table(self, view: Any) -> list[tuple[object, ...]]:
        """Each round of a finished game, with the roles and the hands."""
        role = view.revealed.roles
        rows: list[tuple[object, ...]] = [
            (
                *(
                    "Round",
                    "Captain",
                    "Captain's role",
                    "Nominee",
                    "Nominee's role",
                    "Approved by",
                    "Elected",
                ),
                *("Drawn", "Handed on", "Tabling", "Passed", "Passed by deadlock", "Power", "Target"),
            )
        ]
        for number, past in enumerate(view.table.rounds, 1):
            behind = view.revealed.rounds[number - 1]
            pair = (past.captain, role[past.captain], past.nominee, role[past.nominee])
            vote = (
                listed(seat for seat in past.voters if seat in past.ayes),
                "yes" if past.elected else "no",
            )
            rest = (past.tabling, past.plan, past.deadlock_plan, past.power, past.target)
            hands = (named(behind.drew).lower(), named(behind.gave).lower())
            rows.append((number, *pair, *vote, *hands, *(value or "" for value in rest)))
        return rows


def named(plans: Iterable[str]) -> str:
    """Some plans in a sentence."""
    return ", ".join(plan.title() for plan in plans)


def _dealt(state: State) -> Iterator[Line]:
    cards = list(state.roles.values())
    moles = "1 Mole" if cards.count(MOLE) == 1 else f"{cards.count(MOLE)} Moles"
    yield Line(f"Roles are dealt: {cards.count(ALLIANCE)} Alliance, {moles} and the Mastermind.", rules.SIDES)
    if len(cards) <= rules.SMALL_TABLE:
        yield Line("The Mole and the Mastermind know each other.", rules.ALLIES)
    else:
        yield Line("The Moles know each other and the Mastermind, who does not know them.", rules.ALLIES)
    for seat, role in state.roles.items():
        told = (seat, *(other for other in state.players if (seat, role) in state.allies.get(other, ())))
        yield Line("", rules.SIDES, f"{seat} is {A_ROLE[role]}.", told)


def _counted(state: State, deadlock: str) -> Iterator[Line]:
    vote = state.rounds[-1]
    ayes = [seat for seat in vote.voters if seat in vote.ayes]
    noes = [seat for seat in vote.voters if seat not in vote.ayes]
    yield Line(f"Approve: {listed(ayes)}. Reject: {listed(noes)}.", rules.BALLOTS)
    count = f"{len(ayes)} to {len(noes)}"
    result = f"elected, {count}." if vote.elected else f"not elected, {count}. {deadlock}"
    yield Line(f"{vote.captain} and {vote.nominee} are {result}", rules.MAJORITY, reveals="the ballots")
    if vote.cleared:
        secret = "that a Partner is not the Mastermind"
        yield Line(f"{vote.nominee} is not the Mastermind.", rules.CLEARED, reveals=secret)
    if state.hand:
        drawn = f"{vote.captain} draws {named(state.hand)}."
        yield Line(f"{vote.captain} draws three plans.", rules.DISCARD, drawn, (vote.captain,))


def _what_followed(before: Table, after: Table) -> Iterator[Line]:
    passed = after.alliance + after.mole > before.alliance + before.mole
    if passed and after.rounds and (top := after.rounds[-1].deadlock_plan):
        lost = " Its power is lost." if top == MOLE and after.powers[before.mole] else ""
        told = f"Deadlock! The top plan passes by itself: {A_PLAN[top]}.{lost} Term limits end."
        yield Line(told, rules.DEADLOCK, reveals="the top plan")
        yield RESET
    if after.ending:
        yield _ending(after)
        return
    if before.mole < DANGER <= after.mole:
        told = "From now on, electing the Mastermind as Partner wins for the Moles."
        yield Line(told, rules.MASTERMIND_ELECTED)
    if before.mole < TABLING <= after.mole:
        yield Line("From now on, a Partner may propose to table.", rules.TABLE)
    if after.phase in rules.POWER_NAMES:
        yield Line(f"{after.captain} must use a power: {after.phase.title()}.", rules.POWERS)
    if after.phase == "nominate":
        rule = rules.APPOINT if after.appointer or before.appointer else rules.NEXT_CAPTAIN
        yield Line(f"{after.captain} is Captain.", rule)
        if barred := [s for s in after.term_limited if s != after.captain and s in after.still_in]:
            yield Line(f"{listed(barred)} cannot be nominated.", rules.TERM_LIMITS)


def _ending(table: Table) -> Line:
    if table.ending == "mastermind_elected":
        told = f"The Moles win: their Mastermind, {table.nominee}, is elected Partner."
        return Line(told, rules.MASTERMIND_ELECTED)
    if table.ending == "mastermind_expelled":
        told = f"The Alliance wins: the Mastermind, {table.rounds[-1].target}, is expelled."
        return Line(told, rules.MASTERMIND_EXPELLED)
    if table.ending == "mole_plans":
        return Line("The Moles win: their track is full.", rules.MOLE_PLANS)
    return Line("The Alliance wins: its track is full.", rules.ALLIANCE_PLANS)


def spots(view: Any) -> Iterator[str]:
    """What a highlight can name on the board."""
    yield from ("danger", "deadlock", "pile", "discards", "role", "hand", "vote", "tabling", "finding")
    yield from ("action", "rounds", "beliefs", "plan:1", "plan:2", "plan:3")
    yield from (f"ballot:{seat}" for seat in view.players)
    for side, length in zip(("alliance", "mole"), view.options.tracks, strict=True):
        yield from (f"track:{side}", *(f"slot:{side}:{slot + 1}" for slot in range(length)))


PHRASES: dict[str, Callable[..., str]] = {
    "vote": lambda approve: f"vote {approve}",
    "discard": lambda plan: f"discard one {plan.title()} plan",
    "pass_plan": lambda plan: f"pass one {plan.title()} plan",
    "preview": lambda: "preview the pile",
    "propose_table": lambda: "propose to table",
    "answer_table": lambda agree: "agree to table" if agree == "yes" else "refuse to table",
}
"""How a lesson words a move that has not been made."""
