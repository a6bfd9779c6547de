"""The rules of Crosscurrent."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Annotated, Any, Literal

from ...core.bots import Bot
from ...core.moves import CHANCE, Line, Move, Outcome, Seat, Timer
from ...core.options import Option
from ...core.rules import Rules, Sides
from ...core.signatures import move
from . import dealing, laws, narration, position, refusals, views
from .state import (
    ALLIANCE,
    DANGER,
    HAND,
    MASTERMIND,
    MOLE,
    SIDE,
    WINNING_SIDE,
    Hidden,
    Mind,
    Note,
    Plan,
    Role,
    Round,
    State,
    Table,
    minds_at_deal,
    noting,
    plans_of,
    powers_for,
    without,
)

# A quicker way to write State(...), given all four fields. Nearly every move needs one.
_state: Callable[[tuple[Any, Any, Any, Any]], State] = partial(tuple.__new__, State)


def _targets(name: str, argument: str = "target") -> Callable[[Any, State, Seat], dict[str, Sequence[str]]]:
    return lambda rules, state, seat: {argument: state.table.targets(name)}


def _hand(rules: Any, state: State, seat: Seat) -> dict[str, Sequence[str]]:
    return {"plan": state.hidden.hand}


class CrosscurrentRules(Rules):
    """Crosscurrent with no board or paper kit of its own."""

    seats = (5, 10)
    sheet = laws.SHEET
    team_play = Sides((ALLIANCE, MOLE), lambda state, seat: SIDE[state.hidden.minds[seat].role])

    reminder: Annotated[
        Literal[60, 90] | None,
        Option(
            "Reminder",
            "A nudge when a decision takes long. It never decides.",
            choices={None: "Off", 60: "After 60 seconds", 90: "After 90 seconds"},
            public=True,
        ),
    ] = None
    deck: Annotated[
        tuple[int, int], Option("Plans in the deck", "Alliance, then Mole.", "pair", public=True)
    ] = (6, 11)
    tracks: Annotated[
        tuple[int, int], Option("Plans to win", "Alliance, then Mole.", "pair", public=True)
    ] = (5, 6)
    deadlock: Annotated[
        int, Option("Deadlock limit", "At this count the top plan passes by itself.", public=True)
    ] = 3

    def check_options(self) -> list[str]:
        position.check_options(self.deck, self.tracks, self.deadlock)
        return narration.setup_notes(self.deck, self.tracks)

    # Setting up.

    def setup(self, players: tuple[str, ...]) -> State:
        table = Table(players, players, powers_for(len(players), self.tracks[1]), pile_size=sum(self.deck))
        return State(table, Hidden(dict.fromkeys((None, *players), Mind()), plans_of(*self.deck)), (CHANCE,))

    def from_position(self, state: State, staged: Mapping[str, Any]) -> State:
        return position.stage(state, staged, self.deck, self.tracks, self.deadlock)

    def chance(self, state: State, rng: Random) -> Move:
        return dealing.deal(state, rng) if state.table.phase == "deal" else dealing.shuffle(state, rng)

    @move(
        rule=laws.SIDES,
        choices=lambda self, state, seat: {"captain": state.table.still_in},
        samples=dealing.some_roles,
        exact=True,
    )
    def deal(
        self, state: State, seat: Seat, roles: Sequence[Role] | Mapping[str, Role], captain: Seat
    ) -> State:
        """Deal a role to each seat, and choose the first Captain."""
        minds = minds_at_deal(dealing.checked_deal(state, roles, captain))
        table = state.table.but(phase="shuffle", captain=captain)
        return State(table, state.hidden._replace(minds=minds), (CHANCE,))

    @move(rule=laws.SHUFFLE, samples=dealing.some_plans, exact=True)
    def shuffle(self, state: State, seat: Seat, plans: Sequence[Plan]) -> State:
        """Shuffle the pile and the discards together, and give the new pile from the top."""
        dealing.check_shuffle(state, plans)
        hidden = Hidden(state.hidden.minds, tuple(plans), state.hidden.staged.discards)
        if not state.table.rounds:
            return _wait(state.table, hidden, "nominate", state.table.captain)
        return self._carry_on(state.table, hidden)

    # Electing a pair.

    @move(
        public=True,
        rule=laws.NOMINATE,
        when=refusals.in_time("nominate"),
        choices=_targets("nominate", "partner"),
        exact=True,
        curtain=False,
    )
    def nominate(self, state: State, seat: Seat, partner: Seat) -> State:
        """Nominate a Partner."""
        table = state.table
        if partner == seat or partner not in table.still_in or partner in table.term_limited:
            raise refusals.bad_target(table, "nominate", partner)
        return _state((table.but(phase="vote", nominee=partner), state.hidden, table.still_in, ()))

    @move(rule=laws.BALLOTS, when=refusals.in_time("vote"), exact=True, curtain=True)
    def vote(self, state: State, seat: Seat, approve: bool) -> State:
        """Approve or reject the pair."""
        undecided, ayes = state.undecided, state.ayes
        undecided = undecided[1:] if seat == undecided[0] else without(undecided, seat)
        if approve:
            ayes += (seat,)
        if not undecided:
            return self._count(state.table, state.hidden, ayes)
        return _state((state.table, state.hidden, undecided, ayes))

    def _count(self, table: Table, hidden: Hidden, ayes: tuple[str, ...]) -> State:
        """Turn the ballots over."""
        captain, nominee, voters = table.captain, table.nominee, table.still_in
        elected = 2 * len(ayes) > len(voters)
        at_stake = elected and table.mole >= DANGER
        cleared = at_stake and hidden.minds[nominee].role != MASTERMIND
        rounds = (*table.rounds, Round(captain, nominee, ayes, voters, elected, table.pile_size, cleared))
        if not elected:
            return self._carry_on(table.but(rounds=rounds, deadlock=table.deadlock + 1), hidden)
        if at_stake and not cleared:
            return _finish(table.but(rounds=rounds), hidden, "mastermind_elected")
        hand = tuple(sorted(hidden.pile[:HAND]))
        minds = noting(hidden.minds, captain, Note(len(rounds), "drew", hand))
        pile = hidden.pile[HAND:]
        table = table.but(phase="discard", rounds=rounds, last_pair=(captain, nominee), pile_size=len(pile))
        return _state((table, Hidden(minds, pile, hidden.discards, hand, captain), (captain,), ()))

    # Passing a plan.

    @move(rule=laws.DISCARD, when=refusals.in_time("discard"), choices=_hand, exact=True, curtain=True)
    def discard(self, state: State, seat: Seat, plan: Plan) -> State:
        """Discard one plan, and hand the other two to the Partner."""
        table, hidden = state.table, state.hidden
        if plan not in hidden.hand:
            raise refusals.not_held(laws.DISCARD, hidden.hand)
        hand, partner, number = without(hidden.hand, plan), table.nominee, len(table.rounds)
        minds = noting(hidden.minds, seat, Note(number, "gave", hand))
        minds = noting(minds, partner, Note(number, "received", hand))
        hidden = Hidden(minds, hidden.pile, (*hidden.discards, plan), hand, partner)
        return _wait(table, hidden, "pass_plan", partner)

    @move(
        public=True,
        rule=laws.PASS,
        when=refusals.in_time("pass_plan"),
        choices=_hand,
        exact=True,
        curtain=True,
    )
    def pass_plan(self, state: State, seat: Seat, plan: Plan) -> State:
        """Pass one plan, and discard the other."""
        table, hidden = state.table, state.hidden
        if plan not in hidden.hand:
            raise refusals.not_held(laws.PASS, hidden.hand)
        power = table.powers[table.mole] if plan == MOLE else None
        hidden = Hidden(hidden.minds, hidden.pile, hidden.discards + without(hidden.hand, plan))
        return self._onto_track(table, hidden, plan, _recorded(table, plan=plan, power=power))

    @move(public=True, rule=laws.TABLE, when=refusals.in_time("propose_table"), exact=True, curtain=False)
    def propose_table(self, state: State, seat: Seat) -> State:
        """Propose to discard both plans."""
        table = state.table.but(rounds=_recorded(state.table, tabling="proposed"))
        return _wait(table, state.hidden, "answer_table", table.captain)

    @move(public=True, rule=laws.TABLE, when=refusals.in_time("answer_table"), exact=True, curtain=False)
    def answer_table(self, state: State, seat: Seat, agree: bool) -> State:
        """Agree or refuse to discard both plans."""
        table, hidden = state.table, state.hidden
        if not agree:
            table = table.but(rounds=_recorded(table, tabling="refused"))
            return _wait(table, hidden, "pass_plan", table.nominee)
        table = table.but(rounds=_recorded(table, tabling="agreed"), deadlock=table.deadlock + 1)
        return self._carry_on(table, Hidden(hidden.minds, hidden.pile, hidden.discards + hidden.hand))

    def _onto_track(self, table: Table, hidden: Hidden, plan: str, rounds: tuple[Round, ...]) -> State:
        """Any plan that passes resets the deadlock, and may win."""
        alliance, mole = table.alliance + (plan == ALLIANCE), table.mole + (plan == MOLE)
        table = table.but(alliance=alliance, mole=mole, deadlock=0, rounds=rounds)
        if alliance == self.tracks[0] or mole == self.tracks[1]:
            return _finish(table, hidden, f"{plan}_plans")
        return self._carry_on(table, hidden)

    def _carry_on(self, table: Table, hidden: Hidden) -> State:
        """What is still due in this round, in order: a reshuffle, a deadlock plan, a power."""
        if len(hidden.pile) < HAND:
            return _wait(table, hidden, "shuffle", CHANCE)
        if table.deadlock >= self.deadlock:
            plan, hidden = hidden.pile[0], Hidden(hidden.minds, hidden.pile[1:], hidden.discards)
            rounds = _recorded(table, deadlock_plan=plan)
            return self._onto_track(table.but(last_pair=()), hidden, plan, rounds)
        if power := table.rounds[-1].power:
            return _wait(table, hidden, power, table.captain)
        return _next_round(table, hidden)

    # Using a power.

    @move(
        public=True,
        rule=laws.CHECK,
        shows=True,
        when=refusals.in_time("check"),
        choices=_targets("check"),
        exact=True,
        curtain=True,
    )
    def check(self, state: State, seat: Seat, target: Seat) -> State:
        """See one player's side."""
        table, hidden = _aimed(state.table, "check", target), state.hidden
        side = SIDE[str(hidden.minds[target].role)]
        minds = noting(hidden.minds, seat, Note(len(table.rounds), "checked", (side,), target))
        return _next_round(table.but(checked=(*table.checked, target)), hidden._replace(minds=minds))

    @move(
        public=True, rule=laws.PREVIEW, shows=True, when=refusals.in_time("preview"), exact=True, curtain=True
    )
    def preview(self, state: State, seat: Seat) -> State:
        """See the top three plans."""
        table, hidden = state.table, state.hidden
        minds = noting(hidden.minds, seat, Note(len(table.rounds), "previewed", hidden.pile[:HAND]))
        return _next_round(table, hidden._replace(minds=minds))

    @move(
        public=True,
        rule=laws.APPOINT,
        when=refusals.in_time("appoint"),
        choices=_targets("appoint"),
        exact=True,
        curtain=False,
    )
    def appoint(self, state: State, seat: Seat, target: Seat) -> State:
        """Pick the next Captain."""
        return _next_round(_aimed(state.table, "appoint", target), state.hidden, appointed=target)

    @move(
        public=True,
        rule=laws.EXPEL,
        when=refusals.in_time("expel"),
        choices=_targets("expel"),
        exact=True,
        curtain=False,
    )
    def expel(self, state: State, seat: Seat, target: Seat) -> State:
        """Put a player out of the game."""
        table = _aimed(state.table, "expel", target)
        table = table.but(still_in=without(table.still_in, target))
        if state.hidden.minds[target].role == MASTERMIND:
            return _finish(table, state.hidden, "mastermind_expelled")
        return _next_round(table, state.hidden)

    # Ending.

    def outcome(self, state: State) -> Outcome | None:
        if not state.table.ending:
            return None
        side = WINNING_SIDE[state.table.ending]
        return Outcome(
            state.table.ending, [s for s, role in views.roles(state).items() if SIDE[role] == side]
        )

    def clock(self, state: State) -> Timer | None:
        if self.reminder is None or CHANCE in state.undecided:
            return None
        return Timer((len(state.table.rounds), state.table.phase), self.reminder)

    # Who may do what.

    def waiting(self, state: State) -> Sequence[str]:
        return state.undecided

    def allowed(self, state: State, seat: Seat) -> Sequence[str]:
        phase = state.table.phase
        if phase == "pass_plan" and state.table.may_table:
            return ("pass_plan", "propose_table")
        return (phase,)

    # What is seen and said.

    def view(self, state: State, seat: str | None) -> dict[str, Any]:
        table, hidden = state.table, state.hidden
        mind = hidden.minds[seat]
        has_voted = seat not in state.undecided and table.phase == "vote" and seat in table.still_in
        return {
            "table": table,
            "role": mind.role,
            "allies": mind.allies,
            "notes": mind.notes,
            "hand": hidden.hand if seat == hidden.holder else (),
            "ballot": seat in state.ayes if has_voted else None,
        }

    def secrets(self, state: State) -> dict[str, Any]:
        return views.secrets(state)

    def narrate(self, before: State, seat: Seat, move: Move, after: State) -> Iterable[Line]:
        return narration.narrate(before, seat, move, after, self.deadlock)

    def caption(self, view: Any) -> str:
        return narration.caption(view)

    def results_table(self, view: Any) -> Sequence[Sequence[object]]:
        return views.results_table(view)

    def picture(self, view: Any) -> Any:
        return views.picture(view)

    def bots(self) -> Mapping[str, Bot]:
        from .bots import BOTS

        return BOTS


def _wait(table: Table, hidden: Hidden, phase: str, seat: str) -> State:
    """Wait for one seat's move, with the public counts of cards brought up to date."""
    table = table.but(phase=phase, pile_size=len(hidden.pile), discard_size=len(hidden.discards))
    return _state((table, hidden, (seat,), ()))


def _next_round(table: Table, hidden: Hidden, appointed: str = "") -> State:
    """Hand the captaincy on."""
    captain = appointed or table.next_after(table.appointer or table.captain)
    table = table.but(
        phase="nominate",
        captain=captain,
        nominee="",
        appointer=table.captain if appointed else "",
        pile_size=len(hidden.pile),
        discard_size=len(hidden.discards),
    )
    return _state((table, hidden, (captain,), ()))


def _finish(table: Table, hidden: Hidden, ending: str) -> State:
    sizes = {"pile_size": len(hidden.pile), "discard_size": len(hidden.discards)}
    return State(table.but(phase="over", ending=ending, **sizes), hidden, ())


def _recorded(table: Table, **news: Any) -> tuple[Round, ...]:
    """The rounds, with more filled in about the last."""
    return (*table.rounds[:-1], table.rounds[-1]._replace(**news))


def _aimed(table: Table, power: str, target: str) -> Table:
    """Check and record a power's target."""
    if target not in table.targets(power):
        raise refusals.bad_target(table, power, target)
    return table.but(rounds=_recorded(table, target=target))
