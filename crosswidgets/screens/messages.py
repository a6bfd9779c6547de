"""Read a browser's messages, which are never trusted, and turn the ones about moves into moves."""

import base64
import binascii
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from ..core.files import LARGEST
from ..core.game import Game
from ..core.mistakes import describe, is_explanation
from ..core.moves import IllegalMove
from ..core.shapes import plain
from .snapshot import relabel
from .tickets import STALE, Ticket, redeem

Message = Mapping[str, Any]
Kind = TypeVar("Kind")


def field(message: Message, name: str, kind: type[Kind]) -> Kind:
    """One field of a message, which must be of the given type."""
    value = message.get(name)
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise ValueError(f"The message's {name} is missing or malformed.")
    return value


def play(game: Game, message: Message, seats: Collection[str] | None = None) -> None:
    """Make the move in {prompt, args, overrule}. `seats` are the sender's own; None is the host.

    A player may overrule the referee's doubt, but only the host a refusal.
    """
    game._check_time()
    with game._lock:
        ticket, args = _addressed(game, message, seats)
        try:
            moment = game._engine.step(game._now, ticket.seat, ticket.prompt.move, args)
        except IllegalMove as refusal:
            if not (message.get("overrule") is True and _may_overrule(refusal, host=seats is None)):
                raise
            moment = game._engine.step(game._now, ticket.seat, ticket.prompt.move, args, overrule=True)
        game._commit([moment])
    game._autoplay.carry_on()


def play_all(game: Game, message: Message) -> None:
    """Make all the moves in {at, moves}, or none of them. For the host, to enter a show of hands."""
    with game._lock:
        if message.get("at") != f"{game._epoch}.{game.step}":
            raise IllegalMove(STALE, "Someone has moved meanwhile. Check the board, then enter it again.")
        moments = [game._now]
        for move in field(message, "moves", list):
            seat, name = field(move, "seat", str), field(move, "move", str)
            moments.append(game._engine.step(moments[-1], seat, name, field(move, "args", dict)))
        if moments[1:]:
            game._commit(moments[1:])
    game._autoplay.carry_on()


def check(game: Game, message: Message, seats: Collection[str] | None = None) -> dict[str, Any]:
    """What would become of the move in {prompt, args}: its refusal if any, and the game's preview of it."""
    with game._lock:
        ticket, args = _addressed(game, message, seats)
        moment, seat, name = game._now, ticket.seat, ticket.prompt.move
        result: dict[str, Any] = {"refusal": None, "preview": None}
        try:
            signature = game._engine.moves[name]
            result["preview"] = plain(
                signature.consult("preview", game.rules, moment.state, seat, signature.read(args))
            )
            game._engine.step(moment, seat, name, args)
        except IllegalMove as refusal:
            result["refusal"] = problem(refusal, game, host=seats is None)
        return result


def _addressed(game: Game, message: Message, seats: Collection[str] | None) -> tuple[Ticket, dict[str, Any]]:
    ticket = redeem(game, message.get("prompt"))
    if seats is not None and ticket.seat not in seats:
        raise IllegalMove(STALE, "The game has moved on since that was offered. Look at the board again.")
    return ticket, field(message, "args", dict)


def _may_overrule(refusal: IllegalMove, host: bool) -> bool:
    return refusal.by_referee and (host or refusal.doubtful)


def problem(
    error: Exception, game: Game | None = None, *, host: bool = True, detail: bool = True
) -> dict[str, Any]:
    """An error as a board shows it. Without `detail` it is safe to project."""
    if isinstance(error, IllegalMove):
        labelled = relabel(game) if game else str
        return {
            "message": labelled(str(error)),
            "rule": plain(error.rule),
            "detail": labelled(error.detail) if detail else "",
            "doubtful": error.doubtful,
            "overrule": _may_overrule(error, host),
        }
    if is_explanation(error):
        return {"message": str(error)}
    failed = {"message": "That failed, and nothing has changed."}
    if not host:
        return failed
    code, whole = describe(error, public=True), describe(error)
    return failed | {"code": code, "hidden": "" if whole == code else whole}


def report(game: Game, key: str, text: str, error: BaseException) -> None:
    """Show an error in a game's own code on its boards. What may quote a secret goes behind the curtain."""
    code, whole = describe(error, public=True), describe(error)
    game._notify(key, f"{text}\n{code}", "error", "" if whole == code else whole)


def download(name: str, content: str | bytes) -> dict[str, str]:
    """The reply that has a browser save a file."""
    data = content.encode() if isinstance(content, str) else content
    return {"name": name, "data": base64.b64encode(data).decode()}


class Upload:
    """A file that arrives in pieces, since Jupyter drops one message of over 10 MiB in silence."""

    def __init__(self) -> None:
        self._data = bytearray()

    def add(self, message: Message) -> None:
        """Take the piece in {offset, data}."""
        offset = field(message, "offset", int)
        if offset not in (0, len(self._data)):
            raise ValueError("Part of the file was lost on the way. Upload it again.")
        try:
            self._data[offset:] = base64.b64decode(field(message, "data", str), validate=True)
        except binascii.Error:
            raise ValueError("The file was damaged on the way. Upload it again.") from None
        if len(self._data) > LARGEST:
            self._data.clear()
            raise ValueError(f"That file is over {LARGEST // 1_000_000} MB. Choose a smaller one.")

    def take(self) -> bytes:
        """The whole file."""
        data, self._data = bytes(self._data), bytearray()
        return data
