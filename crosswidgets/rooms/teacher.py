"""What the teacher's panel can do to a room. These messages come through Jupyter, never from a phone."""

import random
from typing import Any

from ..core.moves import HOST, IllegalMove
from ..play import starting
from ..play.game import session_of
from ..play.session import best_bot
from ..protocol import asked
from ..screens import messages
from ..screens.sheet import file_stem
from ..words.export import to_csv
from . import overview, results
from .people import Place, Player, Request
from .protocol import Refused
from .venue import Venue


def act(venue: Venue, message: asked.ToRoom) -> Any:
    """Act on a message, on the room's thread, and return the reply."""
    try:
        return _act(venue, message)
    except Refused as refusal:
        raise ValueError(str(refusal)) from None
    finally:
        venue.changed()
        venue.overview = overview.of(venue)


def _act(venue: Venue, message: asked.ToRoom) -> Any:
    games = [table.game for table in venue.tables]
    match message:
        case asked.RoomRelay(base):
            venue.relay = base or None
        case asked.RoomLan(address):
            venue.set_lan(address)
            venue.lan_chosen = venue.lan.address if venue.lan else None
        case asked.RoomSwitch("lock", on):
            venue.locked = on
        case asked.RoomSwitch("approve", on):
            venue.approve = on
        case asked.RoomSwitch("pause", on):
            venue.paused = on
            for game in games:
                if not session_of(game).now.outcome:
                    (game.pause if on else game.resume)()
        case asked.RoomTables(count):
            venue.set_count(count)
        case asked.Room("seat_all"):
            _seat_everyone(venue)
        case asked.Room("bots"):
            for place in _places(venue):
                if not venue.holders(place):
                    _give_to_bot(venue, place)
        case asked.Room("start"):
            for table in venue.tables:
                if prompt := overview.host_move(table):
                    table.game.play(HOST, prompt.move, **prompt.choices[0])
        case asked.Room("end"):
            for game in games:
                with session_of(game).lock:
                    if not session_of(game).now.outcome:
                        game.end()
        case asked.Room("rematch"):
            for game in games:
                if session_of(game).now.outcome:
                    starting.rematch(game)
                    if venue.paused:
                        game.pause()
        case asked.Room("end_poll"):
            venue.questions.follow(None)
        case asked.RoomRename(number, name):
            player = _player(venue, number)
            player.name = venue.free_name(name, player)
            if player.place:
                venue.label(player.place)
        case asked.RoomSeat(number, wanted):
            if wanted and not venue.exists(Place(*wanted)):
                raise ValueError("That seat has gone. Choose another.")
            venue.seat(_player(venue, number), Place(*wanted) if wanted else None)
        case asked.RoomPlayer(number, "bot") if held := _player(venue, number).place:
            _give_to_bot(venue, held)
        case asked.RoomPlayer(number, "remove"):
            venue.remove(_player(venue, number), "The teacher has removed you from the room.")
        case asked.RoomRead():
            return {request.id: [request.text, request.reason] for request in venue.requests.values()}
        case asked.RoomDecide(numbers, allow):
            for player, request in list(venue.requests.items()):
                if request.id in numbers:
                    del venue.requests[player]
                    (_allow if allow else _refuse)(venue, player, request)
        case asked.RoomResults(names, details):
            name = f"{file_stem(games[0].rules)}-class-{'details' if details else 'scores'}.csv"
            return messages.download(name, to_csv(class_results(venue, names, details)))
    return None


def class_results(venue: Venue, names: bool, details: bool) -> results.Rows:
    """Every game that has finished in the room, and those still being played."""
    playing = [
        results.Played.at(table, list(venue.players), table.game.fork())
        for table in venue.tables
        if not table.session.now.outcome
    ]
    return results.rows([*list(venue.finished.values()), *playing], names, details)


def _player(venue: Venue, number: int) -> Player:
    for player in venue.players:
        if player.id == number and player.admitted:
            return player
    raise ValueError("That player has left the room.")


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
    elif player.place and request.move:
        game, overruled = venue.table(player.place).game, request.kind == "overrule"
        try:
            if overruled:
                messages.play(game, asked.Move(request.move.prompt, request.move.args, overrule=True))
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
