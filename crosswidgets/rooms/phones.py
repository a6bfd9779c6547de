"""What a phone is shown, and what its messages do. Nothing here has the host's powers."""

import secrets
from collections.abc import Callable
from typing import Any

from ..core.moves import IllegalMove
from ..play.game import Game
from ..screens import messages
from ..screens.messages import Message
from ..screens.sheet import sheet
from . import limits, overview, records, typed
from .people import Phone, Place, Player, Request
from .protocol import Refused, player_name
from .venue import Venue

COSTLY = {"join", "sit", "move", "appeal", "withdraw", "share", "vote"}
"""The messages that can change something."""
REPLACED = 4000
"""The close code after which a page does not come back by itself."""


def push(venue: Venue, phone: Phone, answer: dict[str, Any] | None = None) -> None:
    """Send a phone its state if that has changed, with the answer to its message if there is one."""
    update: dict[str, Any] = {"answer": answer} if answer else {}
    if phone.behind:
        phone.shown = None  # It gets the newest state once it has caught up.
    elif phone.greeted and phone in venue.phones:
        state = _state(venue, phone)
        place = phone.player.place if phone.player and state["stage"] == "table" else None
        table = place and venue.table(place)
        shown = state, place, table, table and table.session.version
        if shown != phone.shown:
            phone.shown = shown
            update["state"] = {**state, "board": table.board(place.seat)} if place and table else state
    if update:
        phone.send(update)


def _state(venue: Venue, phone: Phone) -> dict[str, Any]:
    player = phone.player
    if phone.watching:
        return {
            "stage": "screen",
            "game": venue.kind,
            "paused": venue.paused,
            "tables": overview.boards(venue),
        }
    if player is None:
        return {"stage": "name", "title": venue.tables[0].game.rules.title, "note": phone.note}
    request = venue.requests.get(player)
    state: dict[str, Any] = {
        "name": player.name,
        "note": player.note,
        "request": request and {"kind": request.kind, "text": request.text},
    }
    if not player.admitted:
        return {**state, "stage": "door"}
    if poll := venue.questions.current:
        picked = poll.votes.get(player)
        state["poll"] = {"id": poll.id, "question": poll.question, "choices": poll.choices, "picked": picked}
    if venue.questions_only:
        return {**state, "stage": "lesson"}
    if not (player.place and venue.exists(player.place)):
        venue.lobby = venue.lobby or overview.seats(venue)
        return {**state, "stage": "lobby", "tables": venue.lobby}
    return {
        **state,
        "stage": "table",
        "game": venue.table(player.place).kind,
        "table": player.place.table if len(venue.tables) > 1 else None,
        "paused": venue.paused,
        "appeal": player.refused and player.refused.text,
        "sharers": [
            {"request": asked.id, "name": other.name}
            for other, asked in venue.requests.items()
            if asked.place == player.place
        ],
    }


def receive(venue: Venue, phone: Phone, message: Message) -> None:
    """Act on a parsed message, and answer it."""
    answer: dict[str, Any] = {"id": message["id"]}
    kind, player = message["type"], phone.player
    game = venue.table(player.place).game if player and player.place else None
    if player:
        player.has_token = True
    try:
        if kind in AT_THE_DOOR:
            answer["result"] = AT_THE_DOOR[kind](venue, phone, message)
        elif player and player.admitted:
            answer["result"] = INSIDE[kind](venue, player, message)
        else:
            raise Refused("Join the room first.")
    except Refused as refusal:
        answer["problem"] = {"message": str(refusal)}
    except IllegalMove as refusal:
        answer["problem"] = messages.problem(refusal, game, host=False)
    except Exception as error:  # Even its message may hold a secret, as in "7 is not in list".
        answer["problem"] = {"message": "That failed, and nothing has changed. Tell the teacher."}
        if game and kind == "move":
            messages.report(game, "phone", "A move from a phone failed in the game's own code.", error)
    if player and kind in COSTLY:
        venue.pulse()
    push(venue, phone, answer)


def _hello(venue: Venue, phone: Phone, message: Message) -> None:
    if phone.greeted:
        raise Refused("This page has said hello already. Reload it.")
    phone.greeted = True
    token_hash = records.digest(message["token"])
    for player in venue.players:
        if secrets.compare_digest(player.token_hash, token_hash):
            player.has_token = True
            _attach(venue, phone, player)


def _attach(venue: Venue, phone: Phone, player: Player) -> None:
    phone.player, phone.note = player, ""
    player.phones.append(phone)
    if len(player.phones) > limits.TABS:
        player.phones[0].drop(REPLACED)
    venue.refresh_soon()


def _watch(venue: Venue, phone: Phone, message: Message) -> None:
    if phone.greeted:
        raise Refused("This page has said hello already. Reload it.")
    if sum(other.watching for other in venue.phones) >= limits.SCREENS:
        raise Refused(f"{limits.SCREENS} screens are watching already. Close one.")
    phone.greeted = phone.watching = True
    venue.refresh_soon()


def _ping(venue: Venue, phone: Phone, message: Message) -> None:
    if phone.player and phone.player.place:
        venue.table(phone.player.place).session.check_time()


def _join(venue: Venue, phone: Phone, message: Message) -> str:
    """The token is made here, since a plain http page has no good random numbers."""
    if phone.player or phone.watching or not phone.greeted:
        raise Refused("This page cannot join. Reload it.")
    knocking = sum(not player.admitted for player in venue.players)
    if len(venue.players) >= limits.PLAYERS or knocking >= limits.KNOCKING:
        raise Refused("The room is full. Tell the teacher.")
    name, token = player_name(message["name"]), secrets.token_urlsafe(24)
    for lost in [other for other in venue.players if other.name == name and not other.has_token]:
        venue.remove(lost, "")
    admitted = not (venue.locked or venue.approve)
    player = Player(venue.free_name(name), records.digest(token), admitted, has_token=False)
    venue.players.append(player)
    if not player.admitted:
        venue.requests[player] = Request("join", player.name)
    _attach(venue, phone, player)
    venue.changed()
    return token


def _sit(venue: Venue, player: Player, message: Message) -> None:
    """Only a seat that is nobody's can just be taken, and only once: each seat shows its secrets."""
    place = Place(message["table"], message["seat"])
    if player.place:
        raise Refused("You have a seat. Only the teacher can move you.")
    if venue.questions_only or not venue.exists(place):
        raise Refused("That seat has gone. Choose another.")
    if venue.locked or venue.holders(place) or not venue.table(place).is_open(place.seat):
        venue.requests[player], player.note = Request("seat", place=place), ""
    else:
        venue.seat(player, place)
    venue.changed()


def _share(venue: Venue, player: Player, message: Message) -> None:
    for other, request in list(venue.requests.items()):
        if request.id == message["request"] and player.place and request.place == player.place:
            del venue.requests[other]
            other.note = f"{player.name} said no. Choose another seat."
            if message["allow"]:
                venue.seat(other, request.place)
            venue.changed()


def _seated(venue: Venue, player: Player) -> tuple[Game, str]:
    if not player.place:
        raise Refused("Take a seat first.")
    return venue.table(player.place).game, player.place.seat


def _move(venue: Venue, player: Player, message: Message) -> None:
    game, seat = _seated(venue, player)
    if venue.paused:
        raise Refused("The teacher has paused the game.")
    player.note, player.refused = "", None
    try:
        if venue.approve and (text := typed.to_approve(game, seat, message)):
            venue.requests[player] = Request("text", text, move=dict(message))
            venue.refresh_soon()
        else:
            messages.play(game, message, seats=[seat])
    except IllegalMove as refusal:
        if refusal.by_referee and not refusal.doubtful:
            text = typed.text_of(game, seat, message) or "this move"
            player.refused = Request("overrule", text, refusal.detail or str(refusal), move=dict(message))
        raise


def _check(venue: Venue, player: Player, message: Message) -> dict[str, Any]:
    """It tells whether a move would be refused, as making it would. It never tells what the move leads to."""
    game, seat = _seated(venue, player)
    return messages.check(game, message, seats=[seat])


def _appeal(venue: Venue, player: Player, message: Message) -> None:
    if not player.refused:
        raise Refused("There is no refused word to ask about.")
    venue.requests[player], player.refused = player.refused, None
    venue.refresh_soon()


def _withdraw(venue: Venue, player: Player, message: Message) -> None:
    if venue.requests.pop(player, None):
        venue.changed()


def _vote(venue: Venue, player: Player, message: Message) -> None:
    poll = venue.questions.current
    if not poll or poll.id != message["poll"] or not 0 <= message["choice"] < len(poll.choices):
        raise Refused("That question is closed.")
    poll.votes[player] = message["choice"]
    venue.refresh_soon()


def _sheet(venue: Venue, player: Player, message: Message) -> dict[str, Any]:
    # The set-up notes are the teacher's: they can name words on a secret list.
    return {**sheet(_seated(venue, player)[0].rules), "notes": []}


AT_THE_DOOR: dict[str, Callable[[Venue, Phone, Message], Any]] = {
    "hello": _hello,
    "watch": _watch,
    "ping": _ping,
    "join": _join,
}
INSIDE: dict[str, Callable[[Venue, Player, Message], Any]] = {
    "sit": _sit,
    "share": _share,
    "move": _move,
    "check": _check,
    "appeal": _appeal,
    "withdraw": _withdraw,
    "vote": _vote,
    "sheet": _sheet,
}
