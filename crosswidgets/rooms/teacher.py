"""What the teacher's panel can do to a room. These messages come through Jupyter, never from a phone."""

from typing import Any

from ..core.moves import HOST, IllegalMove
from ..play import starting
from ..play.game import session_of
from ..protocol import asked
from ..screens import messages
from ..screens.sheet import file_stem
from ..words.export import to_csv
from . import joining, overview, recording, seating
from .people import Place, Player, Request
from .protocol import Refused, player_name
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
            venue.locked, venue.wary = on, False
        case asked.RoomSwitch("approve", on):
            venue.approve = on
        case asked.RoomSwitch("check_seats", on):
            venue.check_seats = on
        case asked.RoomSwitch("pause", on):
            for table in venue.tables:
                table.halt(on)
        case asked.RoomTables(count):
            venue.set_count(count)
        case asked.Room("seat_all"):
            seating.seat_everyone(venue)
        case asked.Room("bots"):
            seating.fill_with_bots(venue)
        case asked.RoomSeen(places):
            for player in venue.players.values():
                player.seen |= bool(player.place and places.get(player.id) == player.place)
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
            for table in venue.tables:
                if table.session.now.outcome:
                    starting.rematch(table.game)
                    if table.halted:
                        table.halt(True)
        case asked.RoomPoll(number, do) if (poll := venue.questions.current) and poll.id == number:
            if do in ("show", "hide"):
                venue.questions.show(do == "show")
            else:
                (venue.questions.again if do == "again" else venue.questions.end)()
        case asked.RoomRename(who, typed):
            _rename(venue, who, typed)
        case asked.RoomSeat(number, wanted):
            if wanted and not venue.exists(Place(*wanted)):
                raise ValueError("That seat has gone. Choose another.")
            venue.seat(_player(venue, number), Place(*wanted) if wanted else None, seen=True)
        case asked.RoomPlayer(number, "bot"):
            seating.stand_in_for(venue, _player(venue, number))
        case asked.RoomPlayer(number, "remove"):
            venue.remove(_player(venue, number), "The teacher has removed you from the room.")
            venue.wary = True
        case asked.RoomRead():
            return {
                request.id: [player.name if request.kind == "join" else request.text, request.reason]
                for player, request in venue.requests.items()
            }
        case asked.RoomDecide(numbers, allow):
            for player, request in list(venue.requests.items()):
                if request.id in numbers:
                    del venue.requests[player]
                    (_allow if allow else _refuse)(venue, player, request)
        case asked.RoomResults(names, what):
            rows = recording.rows(venue, names, what == "details", what == "answers")
            return messages.download(f"{file_stem(games[0].rules)}-class-{what}.csv", to_csv(rows))
    return None


def _rename(venue: Venue, who: str, typed: str) -> None:
    if not venue.people.get(who):
        raise ValueError("That player has left the room.")
    name = typed if venue.store and typed in venue.store.roster else player_name(typed)
    if who in venue.players and (owner := venue.called(name)) and owner.id != who:
        raise Refused("Someone has that name already. Add an initial.")
    recording.rename(venue, who, name)


def _player(venue: Venue, number: str) -> Player:
    if (player := venue.players.get(number)) and player.admitted:
        return player
    raise ValueError("That player has left the room.")


def _allow(venue: Venue, player: Player, request: Request) -> None:
    if request.kind == "join":
        joining.admit(venue, player)
    elif request.place:
        if venue.exists(request.place):
            venue.seat(player, request.place, seen=True)
    elif player.place and request.move:
        table, overruled = venue.table(player.place), request.kind == "overrule"
        game, paused = table.game, table.paused
        try:
            if overruled:
                move = asked.Move(request.move.prompt, request.move.args, overrule=True)
                messages.play(game, move, by=player.id)
            else:
                messages.play(game, request.move, seats=[player.place.seat], by=player.id)
        except IllegalMove:  # Not raised, since the refusal may name the word and the panel is projected.
            player.note = f"The game moved on, so “{request.text}” was not played."
        if paused:  # A person's move ends a game's own pause.
            game.pause()


def _refuse(venue: Venue, player: Player, request: Request) -> None:
    if request.kind == "join":
        venue.remove(player, "The teacher has not let you in. Ask them, or try your real name.")
    else:
        player.note = f"The teacher said no to “{request.text}”." if request.text else "The teacher said no."
