"""The pieces of Crosscurrent: roles, plans, powers, and the state of a game."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Final, Literal, NamedTuple

Plan = Literal["alliance", "mole"]
Role = Literal["alliance", "mole", "mastermind"]
ALLIANCE: Final = "alliance"
MOLE: Final = "mole"
MASTERMIND: Final = "mastermind"
SIDE = {ALLIANCE: ALLIANCE, MOLE: MOLE, MASTERMIND: MOLE}

HAND = 3
"""The plans that a Captain draws."""
DANGER = 3
"""The Mole plans after which electing the Mastermind wins."""
TABLING = 5
"""The Mole plans after which a hand may be tabled."""

POWER_ROWS = (
    (None, None, "preview", "expel", "expel"),  # Five or six players.
    (None, "check", "appoint", "expel", "expel"),  # Seven or eight.
    ("check", "check", "appoint", "expel", "expel"),  # Nine or ten.
)
WINNING_SIDE = {
    "alliance_plans": ALLIANCE,
    "mastermind_expelled": ALLIANCE,
    "mole_plans": MOLE,
    "mastermind_elected": MOLE,
}


def roles_for(players: int) -> tuple[str, ...]:
    """The role cards for a number of players.

    >>> roles_for(5)
    ('alliance', 'alliance', 'alliance', 'mole', 'mastermind')
    """
    moles = (players - 3) // 2
    return (ALLIANCE,) * (players - moles - 1) + (MOLE,) * moles + (MASTERMIND,)


def powers_for(players: int, slots: int) -> tuple[str | None, ...]:
    """The power on each slot of the Mole track. The last slot wins, so it has none.

    >>> powers_for(7, 6)
    (None, 'check', 'appoint', 'expel', 'expel', None)
    """
    row = POWER_ROWS[(players - 5) // 2]
    return (*row[: slots - 1], *[None] * slots)[:slots]


def plans_of(alliance: int, mole: int) -> tuple[str, ...]:
    """So many plans of each side."""
    return (ALLIANCE,) * alliance + (MOLE,) * mole


def without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    """Take out one item, leaving any others that equal it."""
    place = items.index(item)
    return items[:place] + items[place + 1 :]


class Round(NamedTuple):
    """What everyone saw of one round. It is recorded at the vote, and filled in as it goes on."""

    captain: str
    nominee: str
    ayes: tuple[str, ...]
    voters: tuple[str, ...]
    elected: bool
    pile_size: int
    """At the time of the vote."""
    cleared: bool = False
    """Whether the election showed that the nominee is not the Mastermind."""
    tabling: str | None = None
    """One of "proposed", "agreed" and "refused"."""
    plan: str | None = None
    """The plan that the pair passed."""
    deadlock_plan: str | None = None
    power: str | None = None
    target: str | None = None


class Table(NamedTuple):
    """Everything that is public. Views hand it out as it is, so no secret may ever be added to it."""

    players: tuple[str, ...]
    still_in: tuple[str, ...]
    powers: tuple[str | None, ...]
    """The power on each slot of the Mole track."""
    phase: str = "deal"
    """The name of the move that the game waits for, or "over"."""
    captain: str = ""
    nominee: str = ""
    """The nominee, who is the Partner once elected."""
    alliance: int = 0
    mole: int = 0
    deadlock: int = 0
    pile_size: int = 0
    discard_size: int = 0
    last_pair: tuple[str, ...] = ()
    """The last elected Captain and Partner, until a deadlock plan ends their term limits."""
    appointer: str = ""
    """Who appointed this round's Captain, if anyone did."""
    checked: tuple[str, ...] = ()
    rounds: tuple[Round, ...] = ()
    ending: str = ""

    def but(self, **changes: Any) -> "Table":
        """The same table with some fields changed: `_replace`, but quicker with this many fields."""
        values = [*self]
        for name in changes:
            values[_PLACES[name]] = changes[name]
        return tuple.__new__(Table, values)

    @property
    def term_limited(self) -> tuple[str, ...]:
        """Who cannot be nominated, for having been elected last."""
        return self.last_pair if len(self.still_in) > 5 else self.last_pair[1:]

    @property
    def expelled(self) -> tuple[str, ...]:
        """Who is out."""
        return tuple(seat for seat in self.players if seat not in self.still_in)

    @property
    def cleared(self) -> tuple[str, ...]:
        """Whom an election has shown not to be the Mastermind."""
        return tuple(dict.fromkeys(past.nominee for past in self.rounds if past.cleared))

    @property
    def may_table(self) -> bool:
        """Whether the Partner, holding two plans, may propose to table them."""
        return self.mole >= TABLING and not self.rounds[-1].tabling

    def targets(self, move: str) -> tuple[str, ...]:
        """Whom the Captain may name in a move."""
        barred = self.term_limited if move == "nominate" else self.checked if move == "check" else ()
        return _others(self.still_in, self.captain, barred)

    def next_after(self, seat: str) -> str:
        """The next player still in, in seat order."""
        players = self.players
        following = players[(players.index(seat) + 1) % len(players)]
        return following if following in self.still_in else self.next_after(following)


@lru_cache(maxsize=1024)
def _others(seats: tuple[str, ...], captain: str, barred: tuple[str, ...]) -> tuple[str, ...]:
    return tuple([seat for seat in seats if seat != captain and seat not in barred])


_PLACES = {name: place for place, name in enumerate(Table._fields)}


class Note(NamedTuple):
    """Something that one seat saw in secret, in the round numbered `round` (from 1)."""

    round: int
    what: str
    """One of "drew", "gave", "received", "previewed" and "checked"."""
    seen: tuple[str, ...]
    """Plans, or for a check the target's side."""
    target: str | None = None


@dataclass(slots=True)  # Every view reads one, and slots are quicker to read than a NamedTuple's fields.
class Mind:
    """What one seat knows that others do not. Like the rest of a state, it is never changed in place."""

    role: str | None = None
    allies: tuple[tuple[str, str], ...] = ()
    """The seats whose roles it was shown at the deal, each with that role."""
    notes: tuple[Note, ...] = ()


class Staged(NamedTuple):
    """The parts of the deal and of the first shuffle that a position has fixed."""

    roles: Mapping[str, str] = {}
    captain: str = ""
    top: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()


class Hidden(NamedTuple):
    """Everything that is secret, but for the ballots."""

    minds: Mapping[str | None, Mind]
    """By seat. The public, which knows no secret, is there as None."""
    pile: tuple[str, ...]
    discards: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()
    """Always sorted, so that its order tells the Partner nothing."""
    holder: str = ""
    staged: Staged = Staged()


class State(NamedTuple):
    """A whole game. Four moves in five are votes, so what a vote changes is kept apart from the rest."""

    table: Table
    hidden: Hidden
    undecided: tuple[str, ...]
    """The seats that the game is waiting for."""
    ayes: tuple[str, ...] = ()
    """Who has approved so far. It is secret until the last ballot is in."""


def noting(minds: Mapping[str | None, Mind], seat: str, note: Note) -> Mapping[str | None, Mind]:
    """The same minds, one of them with a new note."""
    mind = minds[seat]
    return {**minds, seat: Mind(mind.role, mind.allies, (*mind.notes, note))}


def minds_at_deal(roles: Mapping[str, str]) -> dict[str | None, Mind]:
    """What each player learns from the deal."""
    team = [(seat, role) for seat, role in roles.items() if role != ALLIANCE]
    minds: dict[str | None, Mind] = {None: Mind()}
    for seat, role in roles.items():
        knows_team = role == MOLE or (role == MASTERMIND and len(roles) <= 6)
        minds[seat] = Mind(role, tuple([ally for ally in team if ally[0] != seat]) if knows_team else ())
    return minds
