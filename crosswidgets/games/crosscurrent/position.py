"""Stage a position: stack the deck, assign roles and set the tracks."""

from collections.abc import Mapping
from typing import Any

import crosswidgets as cw

from . import rules
from .rules import ALLIANCE, HAND, MASTERMIND, MOLE, SIDE, CrosscurrentRules, Plan, State

KEYS = (
    *("roles", "captain", "pile", "discards", "alliance", "mole", "deadlock"),
    *("last_pair", "expelled", "checked"),
)


class Positions(CrosscurrentRules):
    """What a position fixes is kept for the deal and the first shuffle, which fill in the rest."""

    def from_position(self, state: State, position: Mapping[str, Any]) -> State:
        for key in position.keys() - KEYS:
            raise ValueError(f"A Crosscurrent position has no {key!r}. {cw.nearest(key, KEYS)}")
        state = state._replace(
            alliance=_count(position, "alliance", self.tracks[0], "the Alliance has already won"),
            mole=_count(position, "mole", self.tracks[1], "the Moles have already won"),
            deadlock=_count(position, "deadlock", self.deadlock, "the top plan has already passed"),
        )
        state = _seated(state, position)
        for captain in _seats(state, "captain", [position["captain"]] if "captain" in position else []):
            if captain not in state.still_in:
                raise ValueError(f"{captain} is expelled, so cannot be Captain. Choose another.")
        top, discards = (cw.read_as(tuple[Plan, ...], position.get(k, ()), k) for k in ("pile", "discards"))
        gone = rules.plans_of(state.alliance, state.mole) + discards
        for side, plans in zip((ALLIANCE, MOLE), self.deck, strict=True):
            if (used := (gone + top).count(side)) > plans:
                raise ValueError(
                    f"The deck has {plans} {side.title()} plans, but the track, the pile and the discards "
                    f"need {used}. Take out {used - plans}."
                )
        pile = rules.without(state.pile, *gone)
        if len(pile) < HAND:
            raise ValueError(f"A round never starts with fewer than {HAND} plans in the pile. Discard fewer.")
        staged = {"roles": _roles(state, position.get("roles", {})), "captain": position.get("captain")}
        return state._replace(pile=pile, discards=discards, staged={**staged, "pile": top})


def _count(position: Mapping[str, Any], key: str, limit: int, or_else: str) -> int:
    count = position.get(key, 0)
    what = "the deadlock" if key == "deadlock" else f"the {key.title()} track"
    if type(count) is not int or count < 0:
        raise ValueError(f"The count of {what} must be a whole number from 0 to {limit - 1}.")
    if count >= limit:
        raise ValueError(f"With {what} at {count}, {or_else}. Set it from 0 to {limit - 1}.")
    return count


def _seats(state: State, key: str, seats: Any) -> tuple[str, ...]:
    if not isinstance(seats, list | tuple):
        raise ValueError(f"{key} must be a list of players.")
    for seat in seats:
        if seat not in state.players:
            raise ValueError(f"In {key}, {seat!r:.50} is not a player. {cw.nearest(seat, state.players)}")
        if seats.count(seat) > 1:
            raise ValueError(f"{seat} is in {key.replace('_', ' ')} twice. Name each player once.")
    return tuple(state.players[state.players.index(seat)] for seat in seats)


def _seated(state: State, position: Mapping[str, Any]) -> State:
    """Apply who was elected last, who is expelled and who is checked."""
    pair, expelled, checked = (
        _seats(state, key, position.get(key, ())) for key in ("last_pair", "expelled", "checked")
    )
    if len(pair) not in (0, 2):
        raise ValueError("The last pair is two players: the last elected Captain, then their Partner.")
    for power, targets in (("expel", expelled), ("check", checked)):
        if len(targets) > (unlocked := state.powers[: state.mole].count(power)):
            raise ValueError(
                f"With {len(state.players)} players and the Mole track at {state.mole}, {power.title()} "
                f"has come up too few times ({unlocked}) for {cw.listed(targets)}. Name fewer players, "
                "or move the Mole track past a slot with that power."
            )
    still_in = tuple(seat for seat in state.players if seat not in expelled)
    return state._replace(last_pair=pair, still_in=still_in, checked=checked)


def _roles(state: State, given: Any) -> dict[str, str]:
    players = state.players
    if isinstance(given, list | tuple) and len(given) == len(players):
        given = dict(zip(players, given, strict=True))
    if not isinstance(given, Mapping):
        raise ValueError(
            f'roles must be a list of {len(players)}, or a dict like {{"{players[0]}": "mole"}}.'
        )
    _seats(state, "roles", list(given))
    roles, cards = list(given.values()), rules.roles_for(len(players))
    for role in roles:
        if role not in cards:
            raise ValueError(f"There is no role {role!r:.50}. {cw.nearest(role, SIDE)}")
        if roles.count(role) > cards.count(role):
            raise ValueError(
                f"With {len(players)} players the {role.title()} role goes to {cards.count(role)}, "
                f"not {roles.count(role)}. Give it to fewer, or leave some roles to chance."
            )
    free = [seat for seat in players if seat not in given and MASTERMIND not in roles]
    if not any(seat in free or given.get(seat) == MASTERMIND for seat in state.still_in):
        raise ValueError("The Mastermind would be expelled, which ends the game. Make it someone still in.")
    return dict(given)


def reseated(position: Mapping[str, Any], seats: Mapping[str, str]) -> dict[str, Any]:
    """A position for players who are called by other names, without those who have left."""
    roles = position.get("roles", {})
    by_seat = roles.items() if isinstance(roles, Mapping) else zip(seats, roles, strict=False)
    pair, expelled, checked = (
        [seats[seat] for seat in position.get(key, ()) if seat in seats]
        for key in ("last_pair", "expelled", "checked")
    )
    moved = {
        "roles": {seats[seat]: role for seat, role in by_seat if seat in seats},
        "captain": seats.get(position.get("captain", "")),
        "last_pair": pair if len(pair) == 2 else [],
        "expelled": expelled,
        "checked": checked,
    }
    return {key: value for key, value in {**position, **moved}.items() if value}
