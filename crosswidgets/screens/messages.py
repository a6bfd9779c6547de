"""Read a browser's messages, which are never trusted, and turn the ones about moves into moves."""

import base64
import binascii
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from ..core.moves import IllegalMove
from ..core.shapes import plain
from ..play.files import LARGEST
from ..play.game import Game, session_of
from ..play.mistakes import describe, is_explanation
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
    session = session_of(game)
    session.check_time()
    with session.lock:
        ticket, args = addressed(game, message, seats)
        move = ticket.seat, ticket.prompt.move, args
        try:
            session.play(move)
        except IllegalMove as refusal:
            if not (message.get("overrule") is True and may_overrule(refusal, host=seats is None)):
                raise
            session.play(move, overrule=True)


def play_all(game: Game, message: Message) -> None:
    """Make all the moves in {at, moves}, or none of them. For the host, to enter a show of hands."""
    session = session_of(game)
    with session.lock:
        if message.get("at") != session.at:
            raise IllegalMove(STALE, "Someone has moved meanwhile. Check the board, then enter it again.")
        moves = field(message, "moves", list)
        session.play(*((field(m, "seat", str), field(m, "move", str), field(m, "args", dict)) for m in moves))


def check(game: Game, message: Message, seats: Collection[str] | None = None) -> dict[str, Any]:
    """What would become of the move in {prompt, args}: its refusal if any, and the game's preview of it."""
    session = session_of(game)
    with session.lock:
        ticket, args = addressed(game, message, seats)
        moment, seat, name = session.now, ticket.seat, ticket.prompt.move
        result: dict[str, Any] = {"refusal": None, "preview": None}
        try:
            signature = session.engine.moves[name]
            result["preview"] = plain(
                signature.consult("preview", game.rules, moment.state, seat, signature.read(args))
            )
            session.engine.step(moment, seat, name, args)
        except IllegalMove as refusal:
            result["refusal"] = problem(refusal, game, host=seats is None)
        return result


def addressed(game: Game, message: Message, seats: Collection[str] | None) -> tuple[Ticket, dict[str, Any]]:
    """The prompt that a message answers, and its arguments. The caller holds the game's lock."""
    ticket = redeem(session_of(game), message.get("prompt"))
    if seats is not None and ticket.seat not in seats:
        raise IllegalMove(STALE, "The game has moved on since that was offered. Look at the board again.")
    return ticket, field(message, "args", dict)


def may_overrule(refusal: IllegalMove, host: bool) -> bool:
    """Whether the host, or else a player, may set a refusal aside."""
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
            "overrule": may_overrule(error, host),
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
    session_of(game).notify(key, f"{text}\n{code}", "error", "" if whole == code else whole)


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
