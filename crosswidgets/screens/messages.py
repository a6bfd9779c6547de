"""What every screen does with a message: make or try its move, word an error, and pass files."""

import base64
from collections.abc import Collection

from ..core.moves import IllegalMove
from ..core.naming import named
from ..core.shapes import plain
from ..play.files import LARGEST
from ..play.game import Game, session_of
from ..play.mistakes import describe, is_explanation
from ..play.session import Session
from ..protocol import asked
from ..protocol.shown import Checked, Download, Problem
from .tickets import redeem


def play(
    game: Game,
    message: asked.Move,
    seats: Collection[str] | None = None,
    *,
    by: str = "",
    at_the_screen: str | None = None,
) -> None:
    """Make a move. `seats` are the sender's own; None is the host. `by` is the id of a phone's owner.

    A player may overrule the referee's doubt, but only the host a refusal.
    """
    session = session_of(game)
    session.check_time()
    with session.lock:
        ticket, args = redeem(session, message.prompt, seats), message.args
        move = ticket.seat, ticket.prompt.move, args
        team = () if by or at_the_screen == ticket.seat else _team(session, ticket.seat, ticket.prompt.move)
        try:
            session.play(move, by=by, team=team)
        except IllegalMove as refusal:
            if not (message.overrule and may_overrule(refusal, host=seats is None)):
                raise
            session.play(move, overrule=True, by=by, team=team)


def _team(session: Session, seat: str, name: str) -> list[str]:
    """The seats whose one move this is, as a guess is. The shared screen enters it for them all."""
    engine, now = session.engine, session.now
    if not any(engine.moves[needed].marks.get("bots") == "last" for needed in engine.needed(now, seat)):
        return []
    return [other for other in engine.players if name in engine.needed(now, other)]


def check(game: Game, message: asked.Check, seats: Collection[str] | None = None) -> Checked:
    """What would become of a move: its refusal if any, and the game's preview of it."""
    session = session_of(game)
    with session.lock:
        ticket, args = redeem(session, message.prompt, seats), message.args
        moment, seat, name = session.now, ticket.seat, ticket.prompt.move
        result: Checked = {"refusal": None, "preview": None}
        try:
            signature = session.engine.moves[name]
            result["preview"] = plain(
                signature.consult("preview", game.rules, moment.state, seat, signature.read(args))
            )
            session.engine.step(moment, seat, name, args)
        except IllegalMove as refusal:
            result["refusal"] = problem(refusal, game, host=seats is None)
        return result


def may_overrule(refusal: IllegalMove, host: bool) -> bool:
    """Whether the host, or else a player, may set a refusal aside."""
    return refusal.by_referee and (host or refusal.doubtful)


def problem(error: Exception, game: Game | None = None, *, host: bool = True, detail: bool = True) -> Problem:
    """An error as a board shows it. Without `detail` it is safe to project."""
    if isinstance(error, IllegalMove):
        said, more = named(error.marked, game.names if game else None)
        return {
            "message": said,
            "rule": plain(error.rule),
            "detail": more if detail else "",
            "doubtful": error.doubtful,
            "overrule": may_overrule(error, host),
        }
    if is_explanation(error):
        return {"message": str(error)}
    failed: Problem = {"message": "That failed, and nothing has changed."}
    if not host:
        return failed
    code, hidden = _shown_and_hidden(error)
    return failed | {"code": code, "hidden": hidden}


def report(game: Game, key: str, text: str, error: BaseException) -> None:
    """Show an error in a game's own code on its boards. What may quote a secret goes behind the curtain."""
    code, hidden = _shown_and_hidden(error)
    session_of(game).notify(key, f"{text}\n{code}", "error", hidden)


def _shown_and_hidden(error: BaseException) -> tuple[str, str]:
    """What may be projected of an error, and the whole of it if that says more."""
    code, whole = describe(error, public=True), describe(error)
    return code, "" if whole == code else whole


def download(name: str, content: str | bytes) -> Download:
    """The reply that has a browser save a file."""
    data = content.encode() if isinstance(content, str) else content
    return {"name": name, "data": base64.b64encode(data).decode()}


class Upload:
    """A file that arrives in pieces, since Jupyter drops one message of over 10 MiB in silence."""

    def __init__(self) -> None:
        self._data = bytearray()

    def add(self, piece: asked.Piece) -> None:
        """Take the next piece, or the first of another file."""
        if piece.offset not in (0, len(self._data)):
            raise ValueError("Part of the file was lost on the way. Upload it again.")
        self._data[piece.offset :] = piece.data
        if len(self._data) > LARGEST:
            self._data.clear()
            raise ValueError(f"That file is over {LARGEST // 1_000_000} MB. Choose a smaller one.")

    def take(self) -> bytes:
        """The whole file."""
        data, self._data = bytes(self._data), bytearray()
        return data
