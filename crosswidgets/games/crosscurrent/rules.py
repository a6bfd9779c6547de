"""The rules of Crosscurrent: what they say, the pieces, and then a game from the deal to the end.

This file is a whole game. Paste it into a cell, add `CrosscurrentRules()`, and it plays.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Annotated, Any, Literal, TypedDict

import crosswidgets as cw
from crosswidgets import CHANCE, Rule, Seat, listed, move, require

SIDES = Rule(
    "sides",
    "Roles are dealt in secret. Most players are in the Alliance; the rest are Moles and one Mastermind.",
)
ALLIES = Rule(
    "allies", "Moles know each other and the Mastermind, who knows the Mole only in a game of five or six."
)
SHUFFLE = Rule(
    "shuffle",
    "The plans lie shuffled, face down. When fewer than three are left, the discards are shuffled back in.",
    ruling=True,
)
NOMINATE = Rule("nominate", "The Captain nominates another player who is still in as Partner.")
TERM_LIMITS = Rule(
    "term-limits",
    "The last elected Partner cannot be nominated, nor the last elected Captain while over five are in.",
)
BALLOTS = Rule(
    "ballots",
    "Everyone still in must vote. Ballots stay hidden until the last is in, then all are shown by name.",
    ruling=True,
)
MAJORITY = Rule(
    "majority", "More than half must approve to elect the pair. Otherwise the deadlock goes up by one."
)
DISCARD = Rule(
    "discard", "The elected Captain draws three plans in secret, discards one and hands two to the Partner."
)
PASS = Rule("pass", "The Partner passes one of the two plans. The other is discarded unseen.")
NEXT_CAPTAIN = Rule("next-captain", "After each round the next player still in, in seat order, is Captain.")
DEADLOCK = Rule(
    "deadlock", "At the deadlock limit the top plan passes by itself. It gives no power, and term limits end."
)
DEADLOCK_RESET = Rule(
    "deadlock-reset",
    "The deadlock goes back to zero when any plan passes, and not when a pair is elected.",
    ruling=True,
)
POWERS = Rule(
    "powers",
    "When a pair passes a Mole plan onto a slot with a power, the Captain must use it, on someone else "
    "still in if it takes a target.",
)
CHECK = Rule(
    "check",
    "Check shows only the Captain a player's side, the Mastermind's as Mole. Nobody is checked twice.",
)
PREVIEW = Rule("preview", "Preview shows only the Captain the top three plans, which stay in order.")
APPOINT = Rule(
    "appoint",
    "Appoint picks the Captain for one round. Then the turn goes on from the seat of whoever appointed.",
)
EXPEL = Rule(
    "expel",
    "Expel puts a player out, role unseen. They only watch from then on, but still win with their side.",
)
TABLE = Rule(
    "table",
    "After five Mole plans the Partner may propose to table. If the Captain agrees, both plans are discarded "
    "and the deadlock goes up by one.",
)
ONE_PROPOSAL = Rule(
    "one-proposal", "If the Captain refuses to table, the Partner must pass a plan.", ruling=True
)
ALLIANCE_PLANS = Rule("alliance-plans", "The Alliance wins when its track is full.")
MASTERMIND_EXPELLED = Rule("mastermind-expelled", "The Alliance wins when the Mastermind is expelled.")
MOLE_PLANS = Rule("mole-plans", "The Moles and the Mastermind win when the Mole track is full.")
MASTERMIND_ELECTED = Rule(
    "mastermind-elected",
    "The Moles and the Mastermind win when the Mastermind is elected Partner after three or more Mole plans.",
)
CLEARED = Rule(
    "cleared",
    "Anyone else who is elected Partner after three or more Mole plans is known not to be the Mastermind.",
    ruling=True,
)

SHEET = (
    *(SIDES, ALLIES, SHUFFLE, NOMINATE, TERM_LIMITS, BALLOTS, MAJORITY, DISCARD, PASS, NEXT_CAPTAIN),
    *(DEADLOCK, DEADLOCK_RESET, POWERS, CHECK, PREVIEW, APPOINT, EXPEL, TABLE, ONE_PROPOSAL),
    *(ALLIANCE_PLANS, MASTERMIND_EXPELLED, MOLE_PLANS, MASTERMIND_ELECTED, CLEARED),
)

Plan = Literal["alliance", "mole"]
Role = Literal["alliance", "mole", "mastermind"]
ALLIANCE, MOLE, MASTERMIND = "alliance", "mole", "mastermind"
SIDE = {ALLIANCE: ALLIANCE, MOLE: MOLE, MASTERMIND: MOLE}

SMALL_TABLE = 6  # Up to this many players, the Mastermind knows the Mole.
HAND = 3  # The plans that a Captain draws.
DANGER = 3  # The Mole plans after which electing the Mastermind wins.
TABLING = 5  # The Mole plans after which a hand may be tabled.
MOST_PLANS, LONGEST_TRACK = 60, 12  # What a board can show.

POWER_NAMES = ("check", "preview", "appoint", "expel")
POWER_ROWS = (
    (None, None, "preview", "expel", "expel"),  # Five or six players.
    (None, "check", "appoint", "expel", "expel"),  # Seven or eight.
    ("check", "check", "appoint", "expel", "expel"),  # Nine or ten.
)


def roles_for(players: int) -> tuple[str, ...]:
    """The role cards for a number of players."""
    moles = (players - 3) // 2
    return (ALLIANCE,) * (players - moles - 1) + (MOLE,) * moles + (MASTERMIND,)


def allies_of(roles: Mapping[str, str]) -> dict[str, tuple[tuple[str, str], ...]]:
    """For each seat that the deal shows any allies, those seats with their roles."""
    team = [(seat, role) for seat, role in roles.items() if role != ALLIANCE]
    knowing = [seat for seat, role in team if role == MOLE or len(roles) <= SMALL_TABLE]
    return {seat: tuple([ally for ally in team if ally[0] != seat]) for seat in knowing}


def powers_for(players: int, slots: int) -> tuple[str | None, ...]:
    """The power on each slot of the Mole track. The last slot wins, so it has none."""
    row = POWER_ROWS[(players - 5) // 2][: slots - 1]
    return row + (None,) * (slots - len(row))


def plans_of(alliance: int, mole: int) -> tuple[str, ...]:
    """So many plans of each side."""
    return (ALLIANCE,) * alliance + (MOLE,) * mole


def without(cards: tuple[str, ...], *taken: str) -> tuple[str, ...]:
    """Take some cards out, leaving any others like them."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


class Round(cw.Frozen):
    """What everyone saw of one round. It is recorded at the vote, and filled in as it goes on."""

    captain: str
    nominee: str
    ayes: tuple[str, ...]
    voters: tuple[str, ...]
    elected: bool
    pile_size: int  # At the time of the vote.
    cleared: bool = False  # The election showed that the nominee is not the Mastermind.
    tabling: Literal["proposed", "agreed", "refused"] | None = None
    plan: str | None = None
    deadlock_plan: str | None = None
    power: str | None = None
    target: str | None = None


class Note(cw.Frozen):
    """Something that one seat saw in secret, in the round numbered `round` (from 1)."""

    round: int
    what: str  # "drew", "gave", "received", "previewed" or "checked".
    seen: tuple[str, ...]  # Plans, or for a check the target's side.
    target: str | None = None


class Behind(cw.Frozen):
    """What went on in secret in one round, as everyone learns at the end."""

    drew: tuple[str, ...]
    gave: tuple[str, ...]
    previewed: tuple[str, ...]
    checked: tuple[str, ...]


class Table(cw.Frozen):
    """The part of a state that everyone sees."""

    players: tuple[str, ...]
    still_in: tuple[str, ...]
    powers: tuple[str | None, ...]
    phase: str
    captain: str
    nominee: str
    alliance: int
    mole: int
    deadlock: int
    pile_size: int
    discard_size: int
    last_pair: tuple[str, ...]
    appointer: str
    checked: tuple[str, ...]
    rounds: tuple[Round, ...]
    ending: str

    @property
    def term_limited(self) -> tuple[str, ...]:
        """Who cannot be nominated, for having been elected last."""
        return self.last_pair if len(self.still_in) > 5 else self.last_pair[1:]

    @property
    def expelled(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.players if seat not in self.still_in)

    @property
    def cleared(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(past.nominee for past in self.rounds if past.cleared))

    def next_after(self, seat: str) -> str:
        """The next player still in, in seat order."""
        following = self.players[(self.players.index(seat) + 1) % len(self.players)]
        return following if following in self.still_in else self.next_after(following)


class State(cw.Frozen):
    """Everything about a game, secrets included."""

    players: tuple[str, ...]
    still_in: tuple[str, ...]
    powers: tuple[str | None, ...]  # The power on each slot of the Mole track.
    phase: str = "deal"  # The name of the move that the game waits for, or "over".
    captain: str = ""
    nominee: str = ""  # The Partner, once elected.
    alliance: int = 0
    mole: int = 0
    deadlock: int = 0
    last_pair: tuple[str, ...] = ()  # The last elected Captain and Partner.
    appointer: str = ""  # Who appointed this round's Captain, if anyone did.
    checked: tuple[str, ...] = ()
    rounds: tuple[Round, ...] = ()
    ending: str = ""
    # The rest is secret.
    roles: Mapping[str, str] = {}
    allies: Mapping[str, tuple[tuple[str, str], ...]] = {}
    ballots: Mapping[str, bool] = {}
    pile: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()  # Sorted, so that its order tells the Partner nothing.
    notes: Mapping[str, tuple[Note, ...]] = {}
    staged: Mapping[str, Any] = {}  # The "roles", "captain" and top of the "pile" that a position fixes.

    @property
    def table(self) -> Table:
        """What is public. Of the pile and the discards, that is only their size."""
        return Table(
            self.players, self.still_in, self.powers, self.phase, self.captain, self.nominee,
            self.alliance, self.mole, self.deadlock, len(self.pile), len(self.discards),
            self.last_pair, self.appointer, self.checked, self.rounds, self.ending,
        )  # fmt: skip

    @property
    def to_shuffle(self) -> tuple[str, ...]:
        """The plans for a new pile, sorted. A position's discards sit out the first shuffle."""
        return tuple(sorted(self.pile + self.discards if self.rounds else self.pile))

    def refusal(self, rule: Rule, why: str, barred: tuple[str, ...]) -> cw.IllegalMove:
        """Why the Captain cannot name someone, and whom they could name instead."""
        others = [seat for seat in self.still_in if seat != self.captain and seat not in barred]
        return cw.IllegalMove(rule, f"{why} Choose {listed(others, 'or')}.")

    def record(self, **news: Any) -> "State":
        """Fill in more of what everyone saw of this round."""
        return self._replace(rounds=(*self.rounds[:-1], self.rounds[-1]._replace(**news)))

    def show(self, seat: str, what: str, seen: tuple[str, ...], target: str | None = None) -> "State":
        """Let one seat see a secret."""
        notes = (*self.notes.get(seat, ()), Note(len(self.rounds), what, seen, target))
        return self._replace(notes={**self.notes, seat: notes})


class View(TypedDict):
    """What one seat may know."""

    table: Table
    role: str | None
    allies: tuple[tuple[str, str], ...]
    notes: tuple[Note, ...]
    hand: tuple[str, ...]
    ballot: bool | None


class Secrets(TypedDict):
    """What the end of the game shows."""

    roles: dict[str, str]
    pile: tuple[str, ...]
    discards: tuple[str, ...]
    hand: tuple[str, ...]
    ballots: dict[str, bool]
    rounds: tuple[Behind, ...]


class CrosscurrentRules(cw.Rules):
    """Crosscurrent with no board, narration or bots of its own."""

    seats = (5, 10)
    sheet = SHEET
    team_play = cw.Sides((ALLIANCE, MOLE), lambda state, seat: SIDE[state.roles[seat]])

    reminder: Annotated[
        Literal[60, 90] | None,
        cw.Option(
            "Reminder",
            "A nudge when a decision takes long. It never decides.",
            choices={None: "Off", 60: "After 60 seconds", 90: "After 90 seconds"},
            public=True,
        ),
    ] = None
    deck: Annotated[
        tuple[int, int],
        cw.Option("Plans in the deck", "Alliance, then Mole.", "pair", public=True, advanced=True),
    ] = (6, 11)
    tracks: Annotated[
        tuple[int, int], cw.Option("Plans to win", "Alliance, then Mole.", "pair", public=True, advanced=True)
    ] = (5, 6)
    deadlock: Annotated[
        int,
        cw.Option(
            "Deadlock limit", "At this count the top plan passes by itself.", public=True, advanced=True
        ),
    ] = 3

    def check_options(self) -> list[str]:
        deck, tracks = self.deck, self.tracks
        if not all(0 <= plans <= MOST_PLANS for plans in deck):
            raise ValueError(f"The deck holds 0 to {MOST_PLANS} plans of each side, not {listed(deck)}.")
        if not all(1 <= slots <= LONGEST_TRACK for slots in tracks):
            raise ValueError(f"Each of the tracks has 1 to {LONGEST_TRACK} slots, not {listed(tracks)}.")
        if not 1 <= self.deadlock <= LONGEST_TRACK:
            raise ValueError(f"The deadlock limit is from 1 to {LONGEST_TRACK}, not {self.deadlock}.")
        if sum(max(0, plans - (slots - 1)) for plans, slots in zip(deck, tracks, strict=True)) < HAND:
            raise ValueError(
                f"With {listed(deck)} plans and tracks of {listed(tracks)}, a Captain could be left with "
                f"fewer than {HAND} plans to draw. Add plans to the deck, or shorten a track."
            )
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

    # Setting up.

    def setup(self, players: tuple[str, ...]) -> State:
        return State(players, players, powers_for(len(players), self.tracks[1]), pile=plans_of(*self.deck))

    def chance(self, state: State, rng: Random) -> cw.Move:
        if state.phase == "shuffle":
            top = state.staged.get("pile", ())
            plans = without(state.to_shuffle, *top)
            return cw.Move("shuffle", {"plans": [*top, *rng.sample(plans, len(plans))]})
        roles = dict(state.staged.get("roles", {}))
        if MASTERMIND not in roles.values():  # First, since it cannot go to someone whom a position expels.
            roles[rng.choice([seat for seat in state.still_in if seat not in roles])] = MASTERMIND
        cards = without(roles_for(len(state.players)), *roles.values())
        rest = rng.sample(cards, len(cards))
        dealt = [roles.get(seat) or rest.pop() for seat in state.players]
        captain = state.staged.get("captain") or rng.choice(state.still_in)
        return cw.Move("deal", {"roles": dealt, "captain": captain})

    @move(
        rule=SIDES,
        by=CHANCE,
        choices=lambda self, state, seat: {"captain": state.still_in},
        samples=lambda self, state, seat: {"roles": [roles_for(len(state.players))]},
    )
    def deal(
        self, state: State, seat: Seat, roles: Sequence[Role] | Mapping[str, Role], captain: Seat
    ) -> State:
        """Deal a role to each seat, and choose the first Captain."""
        players, cards, staged = state.players, roles_for(len(state.players)), state.staged
        given = [roles.get(player, "") for player in players] if isinstance(roles, Mapping) else roles
        mix = f"{cards.count(ALLIANCE)} alliance, {cards.count(MOLE)} mole and 1 mastermind"
        complete = len(roles) == len(players) and sorted(given) == sorted(cards)
        require(complete, SIDES, f"Give each of the {len(players)} players one role: {mix}.")
        require(
            captain in state.still_in, SIDES, f"The first Captain must be {listed(state.still_in, 'or')}."
        )
        mastermind, dealt = players[given.index(MASTERMIND)], dict(zip(players, given, strict=True))
        require(mastermind in state.still_in, SIDES, "The Mastermind must be a player who is still in.")
        kept = staged.get("roles", {}).items() <= dealt.items() and staged.get("captain") in (None, captain)
        require(kept, SIDES, "Keep the roles and the Captain that the position has fixed.")
        return state._replace(phase="shuffle", roles=dealt, allies=allies_of(dealt), captain=captain)

    def sorted_pile(self, state: State, seat: Seat) -> dict[str, list[tuple[str, ...]]]:
        """A shuffle to try, unless its mix would give away what a position has put in the discards."""
        return {"plans": [state.to_shuffle] if state.rounds or not state.discards else []}

    @move(rule=SHUFFLE, by=CHANCE, samples=sorted_pile)
    def shuffle(self, state: State, seat: Seat, plans: Sequence[Plan]) -> State:
        """Shuffle the pile and the discards together, and give the new pile from the top."""
        cards, pile, top = state.to_shuffle, tuple(plans), state.staged.get("pile", ())
        mix = f"{cards.count(ALLIANCE)} alliance and {cards.count(MOLE)} mole"
        told = f": {mix}" if self.sorted_pile(state, seat)["plans"] else ""
        wanted = f"The new pile holds exactly the {len(cards)} plans being shuffled{told}."
        require(tuple(sorted(pile)) == cards, SHUFFLE, wanted, mix)
        require(pile[: len(top)] == top, SHUFFLE, "Keep the plans that the position has put on top.")
        if state.rounds:
            return self.finish_round(state._replace(pile=pile, discards=()))
        return state._replace(phase="nominate", pile=pile, staged={})

    # Who moves. Each phase is named after the move that it waits for.

    def waiting(self, state: State) -> Sequence[str]:
        if state.phase == "vote":
            return [seat for seat in state.still_in if seat not in state.ballots]
        if state.phase in ("deal", "shuffle"):
            return [CHANCE]
        return [state.nominee if state.phase == "pass_plan" else state.captain]

    def allowed(self, state: State, seat: Seat) -> Sequence[str]:
        return ("pass_plan", "propose_table") if state.phase == "pass_plan" else (state.phase,)

    def require_still_in(self, state: State, seat: Seat) -> None:
        require(seat in state.still_in, EXPEL, f"{seat} has been expelled, and only watches.")

    def require_no_power(self, state: State, seat: Seat) -> None:
        self.require_still_in(state, seat)
        first = f"{state.captain}, the Captain, must use {state.phase.title()} first."
        require(state.phase not in POWER_NAMES, POWERS, first)

    # Electing a pair.

    @move(rule=NOMINATE, why_not=require_no_power, public=True, curtain=False)
    def nominate(self, state: State, seat: Seat, partner: Seat) -> State:
        """Nominate a Partner."""
        barred = state.table.term_limited
        if partner == seat:
            raise state.refusal(NOMINATE, "The Captain cannot nominate themselves.", barred)
        if partner not in state.still_in:
            raise state.refusal(EXPEL, f"{partner} has been expelled.", barred)
        if partner in barred:
            office = "Partner" if partner == barred[-1] else "Captain"
            why = f"{partner} was the last elected {office}, so cannot be nominated."
            raise state.refusal(TERM_LIMITS, why, barred)
        return state._replace(phase="vote", nominee=partner)

    def require_no_ballot(self, state: State, seat: Seat) -> None:
        self.require_still_in(state, seat)
        require(seat not in state.ballots, BALLOTS, f"{seat} has voted. The game is waiting for the others.")

    @move(rule=BALLOTS, why_not=require_no_ballot, exact=True, curtain=True)
    def vote(self, state: State, seat: Seat, approve: bool) -> State:
        """Approve or reject the pair."""
        state = state._replace(ballots={**state.ballots, seat: approve})
        return state if len(state.ballots) < len(state.still_in) else self.count_ballots(state)

    def count_ballots(self, state: State) -> State:
        """Turn the ballots over. An elected Captain draws, unless the election wins the game."""
        ayes = tuple([seat for seat, yes in state.ballots.items() if yes])
        elected = len(ayes) > len(state.still_in) / 2
        this_round = Round(state.captain, state.nominee, ayes, state.still_in, elected, len(state.pile))
        state = state._replace(ballots={}, rounds=(*state.rounds, this_round))
        if not elected:
            return self.finish_round(state._replace(deadlock=state.deadlock + 1))
        if state.mole >= DANGER:
            if state.roles[state.nominee] == MASTERMIND:
                return state._replace(phase="over", ending="mastermind_elected")
            state = state.record(cleared=True)
        hand, pair = tuple(sorted(state.pile[:HAND])), (state.captain, state.nominee)
        state = state.show(state.captain, "drew", hand)
        return state._replace(phase="discard", last_pair=pair, hand=hand, pile=state.pile[HAND:])

    # Passing a plan.

    def each_card(self, state: State, seat: Seat) -> dict[str, tuple[str, ...]]:
        """Like plans are separate choices, so the random bot picks a card and not a side."""
        return {"plan": state.hand}

    def hand_without(self, state: State, plan: Plan, rule: Rule) -> tuple[str, ...]:
        if plan not in state.hand:
            held = f"You hold only {state.hand[0].title()} plans."
            raise cw.IllegalMove(rule, "Choose one of the plans in your hand.", held)
        return without(state.hand, plan)

    @move(rule=DISCARD, why_not=require_no_power, choices=each_card, curtain=True)
    def discard(self, state: State, seat: Seat, plan: Plan) -> State:
        """Discard one plan, and hand the other two to the Partner."""
        two = self.hand_without(state, plan, DISCARD)
        state = state.show(seat, "gave", two).show(state.nominee, "received", two)
        return state._replace(phase="pass_plan", hand=two, discards=(*state.discards, plan))

    @move(rule=PASS, why_not=require_still_in, choices=each_card, public=True, curtain=True)
    def pass_plan(self, state: State, seat: Seat, plan: Plan) -> State:
        """Pass one plan, and discard the other."""
        other = self.hand_without(state, plan, PASS)
        state = state.record(plan=plan, power=state.powers[state.mole] if plan == MOLE else None)
        return self.put_on_track(state._replace(hand=(), discards=state.discards + other), plan)

    def put_on_track(self, state: State, plan: str) -> State:
        """Any plan that passes resets the deadlock, and a full track wins."""
        alliance, mole = state.alliance + (plan == ALLIANCE), state.mole + (plan == MOLE)
        state = state._replace(alliance=alliance, mole=mole, deadlock=0)
        if alliance == self.tracks[0] or mole == self.tracks[1]:
            return state._replace(phase="over", ending=f"{plan}_plans")
        return self.finish_round(state)

    # The end of a round.

    def finish_round(self, state: State) -> State:
        """Whatever is still due, in order: a reshuffle, a deadlock plan, a power."""
        if len(state.pile) < HAND:
            return state._replace(phase="shuffle")
        if state.deadlock >= self.deadlock:
            top = state.pile[0]
            state = state.record(deadlock_plan=top)._replace(pile=state.pile[1:], last_pair=())
            return self.put_on_track(state, top)
        power = state.rounds[-1].power
        return state._replace(phase=power) if power else self.next_round(state)

    def next_round(self, state: State) -> State:
        captain = state.table.next_after(state.appointer or state.captain)
        return state._replace(phase="nominate", captain=captain, nominee="", appointer="")

    # Using a power.

    def require_power(self, state: State, seat: Seat) -> None:
        self.require_still_in(state, seat)
        due = state.phase in (*POWER_NAMES, "shuffle")  # One may be waiting behind a reshuffle.
        require(due, POWERS, "There is no power to use. Only a Mole plan on its slot unlocks one.")

    def aim(self, state: State, seat: Seat, target: Seat, barred: tuple[str, ...] = ()) -> State:
        """Check and record a power's target."""
        if target == seat:
            raise state.refusal(POWERS, f"The Captain cannot {state.phase} themselves.", barred)
        if target not in state.still_in:
            raise state.refusal(EXPEL, f"{target} has been expelled.", barred)
        return state.record(target=target)

    @move(rule=CHECK, why_not=require_power, public=True, curtain=True, shows=True)
    def check(self, state: State, seat: Seat, target: Seat) -> State:
        """See one player's side."""
        state = self.aim(state, seat, target, state.checked)
        if target in state.checked:
            raise state.refusal(CHECK, f"{target} has been checked already.", state.checked)
        state = state.show(seat, "checked", (SIDE[state.roles[target]],), target)
        return self.next_round(state._replace(checked=(*state.checked, target)))

    @move(rule=PREVIEW, why_not=require_power, public=True, curtain=True, shows=True)
    def preview(self, state: State, seat: Seat) -> State:
        """See the top three plans."""
        return self.next_round(state.show(seat, "previewed", state.pile[:HAND]))

    @move(rule=APPOINT, why_not=require_power, public=True, curtain=False)
    def appoint(self, state: State, seat: Seat, target: Seat) -> State:
        """Pick the next Captain."""
        return self.next_round(self.aim(state, seat, target))._replace(captain=target, appointer=seat)

    @move(rule=EXPEL, why_not=require_power, public=True, curtain=False)
    def expel(self, state: State, seat: Seat, target: Seat) -> State:
        """Put a player out of the game."""
        state = self.aim(state, seat, target)._replace(still_in=without(state.still_in, target))
        if state.roles[target] == MASTERMIND:
            return state._replace(phase="over", ending="mastermind_expelled")
        return self.next_round(state)

    # Tabling.

    def may_table(self, state: State, seat: Seat) -> bool:
        self.require_still_in(state, seat)
        if state.phase != "pass_plan" or seat != state.nominee:
            return False
        locked = f"Tabling needs {TABLING} Mole plans, and the track has {state.mole}. Pass a plan."
        require(state.mole >= TABLING, TABLE, locked)
        refused = f"{state.captain} has refused to table this hand. Pass a plan."
        require(not state.rounds[-1].tabling, ONE_PROPOSAL, refused)
        return True

    @move(rule=TABLE, when=may_table, public=True, curtain=False)
    def propose_table(self, state: State, seat: Seat) -> State:
        """Propose to discard both plans."""
        return state.record(tabling="proposed")._replace(phase="answer_table")

    @move(rule=TABLE, why_not=require_no_power, public=True, curtain=False)
    def answer_table(self, state: State, seat: Seat, agree: bool) -> State:
        """Agree or refuse to discard both plans."""
        if not agree:
            return state.record(tabling="refused")._replace(phase="pass_plan")
        state = state._replace(hand=(), discards=state.discards + state.hand, deadlock=state.deadlock + 1)
        return self.finish_round(state.record(tabling="agreed"))

    # The reminder, and the end.

    def clock(self, state: State) -> cw.Timer | None:
        if self.reminder is None or CHANCE in self.waiting(state):
            return None
        return cw.Timer((len(state.rounds), state.phase), self.reminder)

    def outcome(self, state: State) -> cw.Outcome | None:
        if not state.ending:
            return None
        side = ALLIANCE if state.ending in ("alliance_plans", "mastermind_expelled") else MOLE
        return cw.Outcome(state.ending, [seat for seat, role in state.roles.items() if SIDE[role] == side])

    # Who knows what.

    def view(self, state: State, seat: str | None) -> View:
        viewer, holder = seat or "", state.captain if state.phase == "discard" else state.nominee
        return {
            "table": state.table,
            "role": state.roles.get(viewer),
            "allies": state.allies.get(viewer, ()),
            "notes": state.notes.get(viewer, ()),
            "hand": state.hand if seat == holder else (),
            "ballot": state.ballots.get(viewer),
        }

    def secrets(self, state: State) -> Secrets:
        seen = {(note.round, note.what): note.seen for notes in state.notes.values() for note in notes}
        rounds = tuple(
            Behind(*[seen.get((number, what), ()) for what in ("drew", "gave", "previewed", "checked")])
            for number in range(1, len(state.rounds) + 1)
        )
        return {
            "roles": dict(state.roles),
            "pile": state.pile,
            "discards": state.discards,
            "hand": state.hand,
            "ballots": {seat: state.ballots[seat] for seat in state.players if seat in state.ballots},
            "rounds": rounds,
        }
