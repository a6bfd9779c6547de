"""The teacher's ways to seat a whole class."""

import random

from ..core.moves import listed
from ..core.players import name_key
from .people import Place, Player
from .venue import Venue


def places(venue: Venue) -> list[Place]:
    """Every table's first seat, then every table's second, and so on."""
    ranked = [
        (rank, Place(table.number, seat))
        for table in venue.tables
        for rank, seat in enumerate(table.game.players)
    ]
    return [place for _, place in sorted(ranked)]


def seat_everyone(venue: Venue) -> None:
    """Deal out those who have no seat: to a seat with their name, else an empty one, else a bot's.

    Only then do they share, and never a seat whose secrets a classmate has been shown.
    """
    venue.clear_out()
    everywhere = places(venue)
    standing = [
        one
        for one in venue.players.values()
        if one.admitted and not one.place and (one.phones or not one.former)
    ]
    random.shuffle(standing)
    crowd = {place: venue.holders(place) for place in everywhere}
    named = {name_key(venue.table(place).game.names[place.seat]): place for place in everywhere}
    standing.sort(key=lambda player: (not player.former, name_key(player.name) not in named))

    def may_take(player: Player, place: Place) -> bool:
        table = venue.table(place)
        if place == player.former or not table.has_secrets:
            return True
        knows_another = player.former and player.former.table == place.table
        return not knows_another and not any(venue.is_trusted(holder) for holder in crowd[place])

    def rank(player: Player, place: Place) -> tuple[int, bool, bool]:
        hers = place in (player.former, named.get(name_key(player.name)))
        return len(crowd[place]), not hers, place.seat in venue.table(place).session.bots

    left = []
    for player in standing:
        if offers := [place for place in everywhere if may_take(player, place)]:
            place = min(offers, key=lambda place: rank(player, place))
            crowd[place].append(player)
            venue.seat(player, place, seen=player.seen and place == player.former)
        else:
            left.append(player.name)
    if left:
        raise ValueError(
            f"No seat is free for {listed(left)}, and sharing one would show a classmate's secrets. "
            "Add a table, or choose a seat to share under Players."
        )


def fill_with_bots(venue: Venue) -> None:
    """Have a bot take each seat that nobody holds."""
    venue.clear_out()
    for place in places(venue):
        if place.seat not in venue.table(place).session.bots:
            _bot_if_empty(venue, place)


def stand_in_for(venue: Venue, player: Player) -> None:
    """Take a player out of their seat. A partner plays on there, or failing that a bot."""
    if place := player.place:
        venue.seat(player, None)
        whom = "a bot" if _bot_if_empty(venue, place) else "your partner"
        player.note = f"The teacher has given your seat to {whom}."


def _bot_if_empty(venue: Venue, place: Place) -> bool:
    if empty := not venue.holders(place):
        game = venue.table(place).game
        game.set_bot(place.seat, "smart")
    return empty
