"""Chance's two moves: how they are drawn, and how they are checked when a person enters them."""

from collections.abc import Mapping, Sequence
from random import Random

from ...core.moves import IllegalMove, Move, listed, require
from . import laws
from .state import ALLIANCE, MASTERMIND, MOLE, State, roles_for, without


def deal(state: State, rng: Random) -> Move:
    """Deal at random whatever a position has not fixed."""
    table, staged = state.table, state.hidden.staged
    roles, cards = dict(staged.roles), roles_for(len(table.players))
    if MASTERMIND not in roles.values():
        # First, because the Mastermind cannot be someone whom a position has expelled.
        roles[rng.choice([seat for seat in table.still_in if seat not in roles])] = MASTERMIND
    for role in roles.values():
        cards = without(cards, role)
    rest = rng.sample(cards, len(cards))
    dealt = [roles.get(seat) or rest.pop() for seat in table.players]
    return Move("deal", {"roles": dealt, "captain": staged.captain or rng.choice(table.still_in)})


def shuffle(state: State, rng: Random) -> Move:
    """Shuffle the plans, under any that a position has put on top."""
    top, rest = state.hidden.staged.top, _to_shuffle(state)
    for plan in top:
        rest = without(rest, plan)
    return Move("shuffle", {"plans": [*top, *rng.sample(rest, len(rest))]})


def some_roles(rules: object, state: State, seat: str) -> dict[str, Sequence[object]]:
    """A deal to try. It is sorted, so it tells nothing."""
    return {"roles": (roles_for(len(state.table.players)),)}


def some_plans(rules: object, state: State, seat: str) -> dict[str, Sequence[object]]:
    """A shuffle to try. It is sorted, so it tells nothing."""
    # What a position has put in the discards is secret, and the pile's make-up would give it away.
    return {"plans": () if state.hidden.staged.discards else (_to_shuffle(state),)}


def checked_deal(state: State, roles: Sequence[str] | Mapping[str, str], captain: str) -> dict[str, str]:
    """The role of each seat, given in seat order or by name."""
    table, staged = state.table, state.hidden.staged
    players, cards = table.players, roles_for(len(table.players))
    in_order = [roles.get(seat, "") for seat in players] if isinstance(roles, Mapping) else roles
    if len(roles) != len(players) or sorted(in_order) != sorted(cards):
        wanted = f"{cards.count(ALLIANCE)} alliance, {cards.count(MOLE)} mole and 1 mastermind"
        raise IllegalMove(laws.SIDES, f"Give each of the {len(players)} players one role: {wanted}.")
    if captain not in table.still_in:
        raise IllegalMove(laws.SIDES, f"The first Captain must be {listed(table.still_in, 'or')}.")
    dealt = dict(zip(players, in_order, strict=True))
    mastermind = players[in_order.index(MASTERMIND)]
    require(mastermind in table.still_in, laws.SIDES, "The Mastermind must be a player who is still in.")
    as_staged = staged.roles.items() <= dealt.items() and staged.captain in ("", captain)
    require(as_staged, laws.SIDES, "Keep the roles and the Captain that the position has fixed.")
    return dealt


def check_shuffle(state: State, plans: Sequence[str]) -> None:
    """No plan is ever lost or made."""
    cards, staged = _to_shuffle(state), state.hidden.staged
    if tuple(sorted(plans)) != cards:
        wanted = f"{cards.count(ALLIANCE)} alliance and {cards.count(MOLE)} mole"
        message = f"The new pile holds exactly the {len(cards)} plans being shuffled"
        raise IllegalMove(laws.SHUFFLE, f"{message}." if staged.discards else f"{message}: {wanted}.", wanted)
    on_top = tuple(plans[: len(staged.top)]) == staged.top
    require(on_top, laws.SHUFFLE, "Keep the plans that the position has put on top.")


def _to_shuffle(state: State) -> tuple[str, ...]:
    # A position's discards sit out the first shuffle.
    hidden = state.hidden
    return tuple(sorted(hidden.pile + hidden.discards if state.table.rounds else hidden.pile))
