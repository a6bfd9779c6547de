"""What a phone is shown, and what its messages do. Nothing here has the host's powers."""

import contextlib
from typing import Any

from ..core.moves import IllegalMove
from ..play.game import Game
from ..protocol import asked
from ..protocol.shown import Answer, PhoneState, Update
from ..screens import messages
from ..screens.sheet import sheet
from . import joining, limits, overview, recording, typed
from .people import Phone, Place, Player, Request
from .protocol import Refused
from .venue import Venue

COSTLY = asked.Join | asked.Sit | asked.Move | asked.Appeal | asked.Withdraw | asked.Share | asked.Vote
"""The messages that can change something."""


def push(venue: Venue, phone: Phone, answer: Answer | None = None) -> None:
    """Send a phone its state if that has changed, with the answer to its message if there is one."""
    update: Update = {"answer": answer} if answer else {}
    if phone.behind:
        phone.shown = None  # It gets the newest state once it has caught up.
    elif phone.greeted and phone in venue.phones:
        state = _state(venue, phone)
        place = phone.player.place if phone.player and state["stage"] == "table" else None
        table = place and venue.table(place)
        with table.session.lock if table else contextlib.nullcontext():  # So that no deal slips in between.
            if phone.player and table:
                state["held"] = venue.is_held_back(phone.player)
            shown = state, place, table, table and table.session.version
            if shown != phone.shown:
                phone.shown = shown
                update["state"] = state
                if place and table:
                    update["state"] = {**state, "board": table.board(None if state["held"] else place.seat)}
    if update:
        phone.send(update)


def _state(venue: Venue, phone: Phone) -> PhoneState:
    player = phone.player
    if phone.watching:
        return {
            "stage": "screen",
            "game": venue.kind,
            "paused": all(table.paused for table in venue.tables),
            "tables": [] if venue.questions_only else overview.tables(venue),
            "poll": overview.poll(venue),
        }
    if player is None:
        lesson = venue.questions.lesson if venue.questions_only else None
        return {
            "stage": "name",
            "title": lesson.title if lesson else venue.tables[0].game.rules.title,
            "note": phone.note,
            "names": list(venue.store.roster) if venue.store else [],
            "taken": phone.taken,
        }
    request = venue.requests.get(player)
    state: PhoneState = {
        "stage": "door",
        "name": player.name,
        "note": player.note,
        "request": {"kind": request.kind, "text": request.text} if request else None,
    }
    if not player.admitted:
        return state
    if poll := venue.questions.current:
        state["poll"] = {
            "id": poll.id,
            "question": poll.question,
            "choices": list(poll.choices),
            "closed": poll.closed,
            "picked": poll.votes.get(player.id, (None,))[0],
        }
    if venue.questions_only:
        return {**state, "stage": "lesson"}
    if not (player.place and venue.exists(player.place)):
        return {**state, **_lobby(venue, phone.page)}
    return {
        **state,
        "stage": "table",
        "game": venue.table(player.place).kind,
        "table": player.place.table if len(venue.tables) > 1 else None,
        "paused": venue.table(player.place).paused,
        "appeal": player.refused.text if player.refused else None,
        "sharers": [
            {"request": wish.id, "name": other.name}
            for other, wish in venue.requests.items()
            if wish.place == player.place
        ],
    }


def _lobby(venue: Venue, page: int) -> PhoneState:
    """One page of tables, so that a newcomer costs a large room no more than a small one."""
    starts = range(0, len(venue.tables), limits.LOBBY)
    start = starts[max(0, min(page, len(starts) - 1))]
    return {
        "stage": "lobby",
        "tables": [overview.listing(venue, table) for table in venue.tables[start : start + limits.LOBBY]],
        "pages": [(first + 1, min(first + limits.LOBBY, len(venue.tables))) for first in starts],
    }


def receive(venue: Venue, phone: Phone, number: int, message: asked.FromPhone) -> None:
    """Act on a parsed message, and answer it."""
    answer, player = Answer(id=number), phone.player
    game = venue.table(player.place).game if player and player.place else None
    if player:
        player.has_token = True
    try:
        answer["result"] = _handle(venue, phone, message)
    except Refused as refusal:
        answer["problem"] = {"message": str(refusal)}
    except IllegalMove as refusal:
        answer["problem"] = messages.problem(refusal, game, host=False)
    except Exception as error:  # Even its message may hold a secret, as in "7 is not in list".
        answer["problem"] = {"message": "That failed, and nothing has changed. Tell the teacher."}
        if game and isinstance(message, asked.Move):
            messages.report(game, "phone", "A move from a phone failed in the game's own code.", error)
    if player and isinstance(message, COSTLY):
        venue.pulse()
    push(venue, phone, answer)


def _handle(venue: Venue, phone: Phone, message: asked.FromPhone) -> Any:
    player = phone.player
    match message:
        case asked.Hello() | asked.Watch() if phone.greeted:
            raise Refused("This page has said hello already. Reload it.")
        case asked.Hello(token=token):
            joining.hello(venue, phone, token)
        case asked.Watch():
            if sum(other.watching for other in venue.phones) >= limits.SCREENS:
                raise Refused(f"{limits.SCREENS} screens are watching already. Close one.")
            phone.greeted = phone.watching = True
            venue.refresh_soon()
        case asked.Ping():
            if player and player.place:
                venue.table(player.place).session.check_time()
        case asked.Browse(page):
            phone.page = page
        case asked.Join(name, again):
            return joining.join(venue, phone, name, again)
        case _ if player and player.admitted:
            return _inside(venue, player, message)
        case _:
            raise Refused("Join the room first.")
    return None


def _inside(venue: Venue, player: Player, message: asked.FromPhone) -> Any:
    match message:
        case asked.Sit(table, seat):
            _sit(venue, player, Place(table, seat))
        case asked.Share():
            _share(venue, player, message)
        case asked.Move():
            _move(venue, player, message)
        case asked.Check():
            # It tells whether a move would be refused, as making it would, and never what it leads to.
            game, seat = _seated(venue, player)
            return messages.check(game, message, seats=[seat])
        case asked.Appeal():
            if not player.refused:
                raise Refused("There is no refused word to ask about.")
            venue.requests[player], player.refused = player.refused, None
            venue.save()
            venue.refresh_soon()
        case asked.Withdraw() if venue.requests.pop(player, None):
            venue.changed()
        case asked.Vote(number, choice):
            recording.record_vote(venue, venue.questions.vote(player.id, number, choice))
            venue.refresh_soon()
        case asked.Sheet():
            # The set-up notes are the teacher's: they can name words on a secret list.
            return sheet(_seated(venue, player, to_look=True)[0].rules) | {"notes": []}
    return None


def _sit(venue: Venue, player: Player, place: Place) -> None:
    """Only a seat that is nobody's can just be taken, and only once: each seat shows its secrets."""
    if player.place:
        raise Refused("You have a seat. Only the teacher can move you.")
    if venue.questions_only or not venue.exists(place):
        raise Refused("That seat has gone. Choose another.")
    if venue.locked or venue.holders(place) or not venue.table(place).is_open(place.seat):
        venue.requests[player], player.note = Request("seat", place=place), ""
        venue.changed()
    else:  # The table's own phones hear of it from their game.
        venue.seat(player, place)
        venue.save_player(player)
        venue.refresh_soon()


def _share(venue: Venue, player: Player, message: asked.Share) -> None:
    for other, request in list(venue.requests.items()):
        if request.id == message.request and player.place and request.place == player.place:
            del venue.requests[other]
            other.note = f"{player.name} said no. Choose another seat."
            if message.allow:
                venue.seat(other, request.place, seen=player.seen)
            venue.changed()


def _seated(venue: Venue, player: Player, to_look: bool = False) -> tuple[Game, str]:
    if not player.place:
        raise Refused("Take a seat first.")
    if venue.is_held_back(player) and not to_look:
        raise Refused("Wait until the teacher has checked who sits where.")
    return venue.table(player.place).game, player.place.seat


def _move(venue: Venue, player: Player, message: asked.Move) -> None:
    game, seat = _seated(venue, player)
    if player.place and venue.table(player.place).paused:
        raise Refused("The teacher has paused the game.")
    player.note, player.refused = "", None
    try:
        if venue.approve and (text := typed.to_approve(game, seat, message)):
            venue.requests[player] = Request("text", text, move=message)
            venue.save()
            venue.refresh_soon()
        else:
            messages.play(game, message, seats=[seat], by=player.id)
    except IllegalMove as refusal:
        if refusal.by_referee and not refusal.doubtful:
            text = typed.text_of(game, seat, message) or "this move"
            player.refused = Request("overrule", text, refusal.detail or str(refusal), move=message)
        raise
