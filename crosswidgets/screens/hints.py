"""A hint on a written game's board: the smart bot's move, and its reason."""

from ..bots.evidence import clue_of
from ..bots.openings import opening_of
from ..bots.smart import Search
from ..core.engine import Engine, Moment
from ..core.rules import bots_of
from ..core.shapes import plain
from ..play.game import Game, session_of
from ..protocol.shown import Hint
from .curtain import in_the_open
from .tickets import redeem


def hint(game: Game, prompt: str, seen_by: str | None) -> Hint | None:
    """A hint for the seat that has a prompt, on a screen that shows one seat's secrets or nobody's.

    None means that it could give a secret away, so the seat must ask behind the curtain.
    """
    session = session_of(game)
    seat = redeem(session, prompt, game.players).seat
    if seat != seen_by and not _is_public(session.engine, session.now, seat):
        return None
    move = game.suggest(seat)
    return {"move": move.name, "args": plain(move.args), "why": move.why}


def searches_in_the_open(engine: Engine) -> bool:
    """Whether the smart bot is the search, in a game with no secret for its reasons to give away."""
    return (
        isinstance(bots_of(engine.rules)["smart"], Search)
        and opening_of(engine.rules, engine.players).is_open
    )


def _is_public(engine: Engine, now: Moment, seat: str) -> bool:
    """Whether the seat moves in the open, and has never seen anything that the room has not."""
    opening = opening_of(engine.rules, engine.players)
    if opening.secret_options or not all(
        in_the_open(engine, now, seat, p) for p in engine.prompts(now, seat)
    ):
        return False
    for moment in now.path():
        own, public = clue_of(engine, moment, seat), clue_of(engine, moment, None)
        # In a game such as Nim, only the mover's log has a move's arguments, but the board shows them to all.
        if own != public and not (opening.is_open and own and public and own.sight.view == public.sight.view):
            return False
    return True
