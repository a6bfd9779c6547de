"""How a phone becomes a player: by its token, by a new name, or by saying who it was."""

import secrets

from ..core.players import name_key
from ..play.register import new_id
from . import limits, records
from .people import Phone, Player, Request
from .protocol import Refused, player_name
from .venue import Venue

REPLACED = 4000
"""The close code after which a page does not come back by itself."""


def hello(venue: Venue, phone: Phone, token: str) -> None:
    """Find a phone's player again."""
    phone.greeted, token_hash = True, records.digest(token)
    for player in venue.players if token else ():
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
    knocking = [player.admitted for player in venue.players].count(False)
    if len(venue.players) >= limits.PLAYERS or knocking >= limits.KNOCKING:
        raise Refused("The room is full. Tell the teacher.")
    listed = {name_key(name): name for name in (venue.store.roster if venue.store else ())}
    name, token = listed.get(name_key(given)) or player_name(given), secrets.token_urlsafe(24)
    if "" in [player.token_hash for player in venue.players]:
        venue.clear_out()
        venue.changed()
    key = name_key(name)
    is_known = key in map(name_key, venue.people.values())  # Most are new, and need no search.
    if (
        (owner := venue.called(name) if is_known else None)
        and not owner.has_token
        and owner.name == name
        and not owner.place
    ):
        venue.remove(owner, "")
        owner = None
    elif owner and not again:
        phone.taken = owner.name if owner.admitted else name
        return None
    player = Player(name, records.digest(token), has_token=False)
    if owner:
        if any(other.claims == owner.id for other in venue.players) or not owner.admitted:
            raise Refused(f"Another phone is waiting to be {name}. Tell the teacher.")
        player.name, player.claims = owner.name, owner.id
    else:
        left = (who for who, known in venue.people.items() if name_key(known) == key)
        player.id = (is_known and next(left, None)) or new_id()
        venue.people[player.id] = name
    player.admitted = not (
        owner or venue.locked or venue.wary or (venue.approve and name not in listed.values())
    )
    venue.players.append(player)
    if not player.admitted:
        venue.requests[player] = Request("join")
    _attach(venue, phone, player)
    venue.save(only=player)
    return token


def admit(venue: Venue, player: Player) -> None:
    """Let a player in. One who claimed to be another takes their place, and the old phone is signed out."""
    owner = next((other for other in venue.players if other.id == player.claims), None)
    if not owner:
        player.id, player.claims, player.admitted = player.claims or player.id, "", True
        venue.people[player.id] = player.name
        return
    for phone in owner.phones:
        phone.player, phone.note = None, f"{owner.name} has moved to another phone."
    owner.token_hash, owner.phones, owner.seen = player.token_hash, player.phones, True
    for phone in owner.phones:
        phone.player = owner
    venue.players.remove(player)
