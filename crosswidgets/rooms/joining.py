"""How a phone becomes a player: by its token, by a new name, or by saying who it was."""

import secrets

from ..core.players import same_name
from . import limits, records
from .people import Phone, Player, Request
from .protocol import Refused, player_name
from .venue import Venue

REPLACED = 4000
"""The close code after which a page does not come back by itself."""


def hello(venue: Venue, phone: Phone, token: str) -> None:
    """Find a phone's player again."""
    phone.greeted, token_hash = True, records.digest(token)
    for player in venue.players.values() if token else ():
        if secrets.compare_digest(player.token_hash, token_hash):
            player.has_token = True
            _attach(venue, phone, player)


def _attach(venue: Venue, phone: Phone, player: Player) -> None:
    phone.player, phone.note, phone.taken = player, "", ""
    player.phones.append(phone)
    if len(player.phones) > limits.TABS:
        player.phones[0].drop(REPLACED)
    venue.refresh_soon()


def join(venue: Venue, phone: Phone, given: str, again: bool) -> str | None:
    """Returns a token, which is made here since a plain http page has no good random numbers.

    A name that is somebody's gets none, unless the phone says that it is that player `again`.
    """
    if phone.player or phone.watching or not phone.greeted:
        raise Refused("This page cannot join. Reload it.")
    knocking = [player for player, request in venue.requests.items() if request.kind == "join"]
    if len(venue.players) >= limits.PLAYERS or len(knocking) >= limits.KNOCKING:
        raise Refused("The room is full. Tell the teacher.")
    roster = venue.store.roster if venue.store else ()
    listed = next((name for name in roster if same_name(name, given)), None)
    name, token = listed or player_name(given), secrets.token_urlsafe(24)
    _make_way(venue, name)
    player = Player(name, records.digest(token), has_token=False)
    if owner := venue.called(name):
        if not again:
            phone.taken = owner.name if owner.admitted else name
            return None
        if any(other.claims == owner.id for other in knocking) or not owner.admitted:
            raise Refused(f"Another phone is waiting to be {name}. Tell the teacher.")
        player.name, player.claims = owner.name, owner.id
    else:  # One who has left, and comes back, is the same person in the results.
        player.id = next(iter(venue.people.called(name)), player.id)
        venue.people[player.id] = name
    player.admitted = not (owner or venue.locked or venue.wary or (venue.approve and not listed))
    venue.players[player.id] = player
    if not player.admitted:
        venue.requests[player] = Request("join")
    _attach(venue, phone, player)
    venue.save_player(player)
    return token


def _make_way(venue: Venue, name: str) -> None:
    """Let go of those whose tokens have expired, and of this name's first try if its answer was lost."""
    count = len(venue.players)
    venue.clear_out()
    if (first := venue.called(name)) and first.name == name and not (first.has_token or first.place):
        venue.remove(first, "")
    if len(venue.players) < count:
        venue.changed()


def admit(venue: Venue, player: Player) -> None:
    """Let a player in. One who claimed to be another takes their place, and the old phone is signed out."""
    if not player.claims:
        player.admitted = True
        return
    del venue.players[player.id]
    if not (owner := venue.players.get(player.claims)):
        player.id, player.claims, player.admitted = player.claims, "", True
        venue.players[player.id], venue.people[player.id] = player, player.name
        return
    for phone in owner.phones:
        phone.player, phone.note = None, f"{owner.name} has moved to another phone."
    owner.token_hash, owner.phones, owner.seen = player.token_hash, player.phones, True
    for phone in owner.phones:
        phone.player = owner
