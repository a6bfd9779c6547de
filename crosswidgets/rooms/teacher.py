"""What the teacher's panel can do to a room. These messages come through Jupyter, never from a phone."""

import random
from typing import Any

from ..core.moves import HOST, IllegalMove
from ..play import starting
from ..play.game import session_of
from ..play.session import best_bot
from ..screens import messages
from ..screens.messages import Message, field
from ..screens.sheet import file_stem
from ..words.export import to_csv
from . import overview, results
from .people import Place, Player, Request
from .protocol import Refused
from .venue import Venue


def act(venue: Venue, message: Message) -> Any:
    """Do what {do, ...} says, on the room's thread, and return the reply."""
    try:
        return _act(venue, message)
    except Refused as refusal:
        raise ValueError(str(refusal)) from None
    finally:
        venue.changed()
        venue.overview = overview.of(venue)


def _act(venue: Venue, message: Message) -> Any:
    games = [table.game for table in venue.tables]
    match field(message, "do", str):
        case "relay":
            venue.relay = field(message, "base", str) or None
        case "lan":
            venue.set_lan(message.get("address") or field(message, "on", bool))
            venue.lan_chosen = venue.lan.address if venue.lan else None
        case "lock":
            venue.locked = field(message, "on", bool)
        case "approve":
            venue.approve = field(message, "on", bool)
        case "pause":
            venue.paused = field(message, "on", bool)
            for game in games:
                if not session_of(game).now.outcome:
                    (game.pause if venue.paused else game.resume)()
        case "tables":
            venue.set_count(field(message, "count", int))
        case "seat_all":
            _seat_everyone(venue)
        case "bots":
            for place in _places(venue):
                if not venue.holders(place):
                    _give_to_bot(venue, place)
        case "bot":
            if held := _player(venue, message).place:
                _give_to_bot(venue, held)
        case "start":
            for table in venue.tables:
                if prompt := overview.host_move(table):
                    table.game.play(HOST, prompt.move, **prompt.choices[0])
        case "end":
            for game in games:
                with session_of(game).lock:
                    if not session_of(game).now.outcome:
                        game.end()
        case "rematch":
            for game in games:
                if session_of(game).now.outcome:
                    starting.rematch(game)
                    if venue.paused:
                        game.pause()
        case "rename":
            player = _player(venue, message)
            player.name = venue.free_name(field(message, "name", str), player)
            if player.place:
                venue.label(player.place)
        case "move":
            venue.seat(_player(venue, message), _place(venue, message))
        case "remove":
            venue.remove(_player(venue, message), "The teacher has removed you from the room.")
        case "read":
            return {asked.id: [asked.text, asked.reason] for asked in venue.requests.values()}
        case "decide":
            wanted, allow = field(message, "requests", list), field(message, "allow", bool)
            for player, request in list(venue.requests.items()):
                if request.id in wanted:
                    del venue.requests[player]
                    (_allow if allow else _refuse)(venue, player, request)
        case "end_poll":
            venue.questions.follow(None)
        case "results":
            details = field(message, "details", bool)
            name = f"{file_stem(games[0].rules)}-class-{'details' if details else 'scores'}.csv"
            return messages.download(
                name, to_csv(class_results(venue, field(message, "names", bool), details))
            )
        case _:
            raise ValueError("This room does not know that message. Reload the page.")
    return None


def class_results(venue: Venue, names: bool, details: bool) -> results.Rows:
    """Every game that has finished in the room, and those still being played."""
    playing = [
        results.Played.at(table, list(venue.players), table.game.fork())
        for table in venue.tables
        if not table.session.now.outcome
    ]
    return results.rows([*list(venue.finished.values()), *playing], names, details)


def _player(venue: Venue, message: Message) -> Player:
    for player in venue.players:
        if player.id == message.get("player") and player.admitted:
            return player
    raise ValueError("That player has left the room.")


def _place(venue: Venue, message: Message) -> Place | None:
    if message.get("seat") is None:
        return None
    place = Place(field(message, "table", int), field(message, "seat", str))
    if not venue.exists(place):
        raise ValueError("That seat has gone. Choose another.")
    return place


def _places(venue: Venue) -> list[Place]:
    """The seats that no bot holds: every table's first, then every table's second, and so on."""
    ranked = [
        (rank, Place(table.number, seat))
        for table in venue.tables
        for rank, seat in enumerate(seat for seat in table.game.players if seat not in table.game.bots)
    ]
    return [place for _, place in sorted(ranked)]


def _seat_everyone(venue: Venue) -> None:
    """Deal out those who have no seat: to a seat with their name, else to an empty one, else to share."""
    places = _places(venue)
    if not places:
        raise ValueError("Bots hold every seat. Add a table, or move people one by one.")
    standing = [player for player in venue.players if player.admitted and not player.place]
    random.shuffle(standing)
    named = {venue.table(place).game.names[place.seat].casefold(): place for place in places}
    standing.sort(key=lambda player: player.name.casefold() not in named)
    crowd = {place: len(venue.holders(place)) for place in places}
    for player in standing:
        place = named.get(player.name.casefold()) or min(places, key=crowd.__getitem__)
        crowd[place] += 1
        venue.seat(player, place)


def _give_to_bot(venue: Venue, place: Place) -> None:
    for player in venue.holders(place):
        venue.seat(player, None)
        player.note = "The teacher has given your seat to a bot."
    game = venue.table(place).game
    game.set_bot(place.seat, best_bot(game.rules))


def _allow(venue: Venue, player: Player, request: Request) -> None:
    if request.kind == "join":
        player.admitted = True
    elif request.place:
        if venue.exists(request.place):
            venue.seat(player, request.place)
    elif player.place:
        game, overruled = venue.table(player.place).game, request.kind == "overrule"
        try:
            if overruled:
                messages.play(game, {**request.move, "overrule": True})
            else:
                messages.play(game, request.move, seats=[player.place.seat])
        except IllegalMove:  # Not raised, since the refusal may name the word and the panel is projected.
            player.note = f"The game moved on, so “{request.text}” was not played."
        if venue.paused:  # A person's move ends a game's own pause.
            game.pause()


def _refuse(venue: Venue, player: Player, request: Request) -> None:
    if request.kind == "join":
        venue.remove(player, "The teacher has not let you in. Ask them, or try your real name.")
    else:
        player.note = f"The teacher said no to “{request.text}”." if request.text else "The teacher said no."
