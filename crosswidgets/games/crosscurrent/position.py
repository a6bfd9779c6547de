"""Check the options, and stage a position: stack the deck, assign roles and set the tracks."""

from collections.abc import Mapping
from typing import Any

from ...core.moves import listed
from ...core.shapes import nearest
from .state import ALLIANCE, HAND, MASTERMIND, MOLE, SIDE, Staged, State, Table, plans_of, roles_for

KEYS = (
    *("roles", "captain", "pile", "discards", "alliance", "mole", "deadlock"),
    *("last_pair", "expelled", "checked"),
)
MOST_PLANS = 60
LONGEST_TRACK = 12


def check_options(deck: tuple[int, int], tracks: tuple[int, int], deadlock: int) -> None:
    """Refuse options with which a game could get stuck, or that no board could show."""
    if not all(0 <= plans <= MOST_PLANS for plans in deck):
        raise ValueError(f"The deck holds 0 to {MOST_PLANS} plans of each side, not {deck}.")
    if not all(1 <= slots <= LONGEST_TRACK for slots in tracks):
        raise ValueError(f"Each of the tracks has 1 to {LONGEST_TRACK} slots, not {tracks}.")
    if not 1 <= deadlock <= LONGEST_TRACK:
        raise ValueError(f"The deadlock limit is from 1 to {LONGEST_TRACK}, not {deadlock}.")
    spare = sum(max(0, plans - (slots - 1)) for plans, slots in zip(deck, tracks, strict=True))
    if spare < HAND:
        raise ValueError(
            f"With a deck of {deck} and tracks of {tracks}, a Captain could be left with fewer than "
            f"{HAND} plans to draw. Add plans to the deck, or shorten a track."
        )


def stage(
    state: State, position: Mapping[str, Any], deck: tuple[int, int], tracks: tuple[int, int], limit: int
) -> State:
    """The first state, with what the position says fixed and the rest left to chance."""
    for key in position:
        if key not in KEYS:
            raise ValueError(f"A Crosscurrent position has no {key!r}. {nearest(key, KEYS)}")
    table = state.table._replace(
        alliance=_count(position, "alliance", tracks[0], "the Alliance has already won"),
        mole=_count(position, "mole", tracks[1], "the Moles have already won"),
        deadlock=_count(position, "deadlock", limit, "the top plan has already passed"),
    )
    table = _seated(table, position)
    captain = _seats(table, "captain", [position["captain"]] if "captain" in position else [])
    if captain and captain[0] not in table.still_in:
        raise ValueError(f"{captain[0]} is expelled, so cannot be Captain. Choose another.")
    top, discards = _plans(position, "pile"), _plans(position, "discards")
    pile = _pile(table, deck, top, discards)
    staged = Staged(_roles(table, position.get("roles", {})), "".join(captain), top, discards)
    return state._replace(
        table=table._replace(pile_size=len(pile), discard_size=len(discards)),
        hidden=state.hidden._replace(pile=pile, discards=discards, staged=staged),
    )


def _count(position: Mapping[str, Any], key: str, limit: int, or_else: str) -> int:
    count = position.get(key, 0)
    if type(count) is not int or count < 0:
        raise ValueError(f"{key} must be a whole number from 0 to {limit - 1}.")
    if count >= limit:
        raise ValueError(f"With {key} at {count}, {or_else}. Set it from 0 to {limit - 1}.")
    return count


def _seats(table: Table, key: str, seats: Any) -> tuple[str, ...]:
    if not isinstance(seats, list | tuple):
        raise ValueError(f"{key} must be a list of players.")
    for seat in seats:
        if seat not in table.players:
            raise ValueError(f"In {key}, {seat!r:.50} is not a player. {nearest(seat, table.players)}")
        if seats.count(seat) > 1:
            raise ValueError(f"{seat} is in {key} twice. Name each player once.")
    return tuple(seats)


def _seated(table: Table, position: Mapping[str, Any]) -> Table:
    """Apply who was elected last, who is expelled and who is checked."""
    pair, expelled, checked = (
        _seats(table, key, position.get(key, ())) for key in ("last_pair", "expelled", "checked")
    )
    if len(pair) not in (0, 2):
        raise ValueError("last_pair names two players: the last elected Captain, then their Partner.")
    for power, targets in (("expel", expelled), ("check", checked)):
        if len(targets) > (unlocked := table.powers[: table.mole].count(power)):
            raise ValueError(
                f"With {len(table.players)} players and the Mole track at {table.mole}, {power.title()} "
                f"has come up too few times ({unlocked}) for {listed(targets)}. Name fewer players, "
                "or move the Mole track past a slot with that power."
            )
    still_in = tuple(seat for seat in table.players if seat not in expelled)
    return table._replace(last_pair=pair, still_in=still_in, checked=checked)


def _plans(position: Mapping[str, Any], key: str) -> tuple[str, ...]:
    plans = position.get(key, ())
    if not isinstance(plans, list | tuple) or any(plan not in (ALLIANCE, MOLE) for plan in plans):
        raise ValueError(f'{key} must be a list of plans, each "alliance" or "mole".')
    return tuple(plans)


def _pile(
    table: Table, deck: tuple[int, int], top: tuple[str, ...], discards: tuple[str, ...]
) -> tuple[str, ...]:
    """The plans that are neither passed nor discarded."""
    left = []
    for side, plans, passed in zip((ALLIANCE, MOLE), deck, (table.alliance, table.mole), strict=True):
        if (used := passed + (top + discards).count(side)) > plans:
            raise ValueError(
                f"The deck has {plans} {side.title()} plans, but the track, the pile and the discards "
                f"need {used}. Take out {used - plans}."
            )
        left.append(plans - passed - discards.count(side))
    if sum(left) < HAND:
        raise ValueError(f"A round never starts with fewer than {HAND} plans in the pile. Discard fewer.")
    return plans_of(*left)


def _roles(table: Table, given: Any) -> dict[str, str]:
    players = table.players
    if isinstance(given, list | tuple) and len(given) == len(players):
        given = dict(zip(players, given, strict=True))
    if not isinstance(given, Mapping):
        raise ValueError(
            f'roles must be a list of {len(players)}, or a dict like {{"{players[0]}": "mole"}}.'
        )
    _seats(table, "roles", list(given))
    roles, cards = list(given.values()), roles_for(len(players))
    for role in roles:
        if role not in cards:
            raise ValueError(f"There is no role {role!r:.50}. {nearest(role, SIDE)}")
        if roles.count(role) > cards.count(role):
            raise ValueError(
                f"With {len(players)} players the {role.title()} role goes to {cards.count(role)}, "
                f"not {roles.count(role)}. Give it to fewer, or leave some roles to chance."
            )
    free = [seat for seat in players if seat not in given and MASTERMIND not in roles]
    if not any(seat in free or given.get(seat) == MASTERMIND for seat in table.still_in):
        raise ValueError("The Mastermind would be expelled, which ends the game. Make it someone still in.")
    return dict(given)
