"""Find the typed text in a move, and whether it could reach the projector."""

from typing import Any

from ..core.engine import Engine, Moment
from ..core.moves import IllegalMove
from ..core.shapes import plain
from ..play.game import Game, session_of
from ..protocol import asked
from ..screens import messages
from ..screens.tickets import redeem


def text_of(game: Game, seat: str, message: asked.Move) -> str:
    """All that was typed for a move, as one line."""
    session = session_of(game)
    with session.lock:
        ticket, args = redeem(session, message.prompt, [seat]), message.args
        # The four games check their own structured inputs, such as the Hint Board, word for word.
        free = ("text", "list", "json") if game.rules.front_end.is_generic else ("text", "list")
        inputs = [field.name for field in ticket.prompt.inputs if field.kind in free]
    return ", ".join(text for name in inputs for text in _texts(args.get(name)))


def _texts(value: Any) -> list[str]:
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return [text for item in value for text in _texts(item)]
    return [value.strip()] if isinstance(value, str) and value.strip() else []


def to_approve(game: Game, seat: str, message: asked.Move) -> str:
    """The text that the teacher must see first, if any. A move that would be refused is refused now."""
    session = session_of(game)
    with session.lock:
        if not (text := text_of(game, seat, message)):
            return ""
        ticket, args = redeem(session, message.prompt, [seat]), message.args
        engine, now = session.engine, session.now
        try:
            after = engine.step(now, seat, ticket.prompt.move, args)
        except IllegalMove as refusal:
            if not (message.overrule and messages.may_overrule(refusal, host=False)):
                raise
            return text
        unseen = _public(engine, now) == _public(engine, after) and not engine.narration(after, None)
        return "" if unseen and ticket.prompt.optional else text  # A team's chat is never projected.


def _public(engine: Engine, moment: Moment) -> object:
    """What everyone sees now, and what they will at the end."""
    return plain([vars(engine.view(moment, None)), engine.rules.secrets(moment.state)])
