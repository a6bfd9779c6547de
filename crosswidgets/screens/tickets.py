"""Prompt ids. A message names the prompt that it answers, so a double click counts once.

An id lasts for as long as the same prompt stays on offer, unanswered. Two seats that vote at once
therefore do not disturb each other. It holds the game's epoch, so it never comes back after an undo.
"""

from collections.abc import Collection
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..core.engine import Moment
from ..core.moves import CHANCE, HOST, IllegalMove, Prompt, Rule
from ..play.session import Session

STALE = Rule("stale", "A click answers the prompt that was on the screen.")


class Ticket(NamedTuple):
    """A prompt, its id, and the last step at which it was seen to be on offer."""

    id: str
    seat: str
    prompt: Prompt
    step: int


class _Issued(NamedTuple):
    epoch: str
    moment: Moment
    tickets: list[Ticket]


_issued: WeakKeyDictionary[Session, dict[str, _Issued]] = WeakKeyDictionary()


def tickets(session: Session, seat: str) -> list[Ticket]:
    """A seat's prompts now, each with its id. The caller holds the game's lock."""
    by_seat = _issued.setdefault(session, {})
    last = by_seat.get(seat)
    if last and last.epoch == session.epoch and last.moment is session.now:
        return last.tickets
    earlier = {old.prompt.move: old for old in last.tickets} if last and last.epoch == session.epoch else {}
    number = _seats(session).index(seat)
    fresh = []
    for prompt in _prompts(session, seat):
        old = earlier.get(prompt.move)
        kept = old.id if old and old.prompt == prompt and _offered_since(session, old) else None
        fresh.append(Ticket(kept or f"{session.at}.{number}.{prompt.move}", seat, prompt, session.step))
    by_seat[seat] = _Issued(session.epoch, session.now, fresh)
    return fresh


def redeem(session: Session, ticket_id: object, own: Collection[str] | None = None) -> Ticket:
    """The prompt that an id stands for, if it is still on offer, and to one of the sender's `own` seats."""
    parts, seats = str(ticket_id).split("."), _seats(session)
    if len(parts) == 4 and parts[2] in map(str, range(len(seats))):
        for ticket in tickets(session, seats[int(parts[2])]):
            if ticket.id == ticket_id and (own is None or ticket.seat in own):
                return ticket
    raise IllegalMove(STALE, "The game has moved on since that was offered. Look at the board again.")


def reissued(session: Session, ticket_id: str) -> str | None:
    """The id that a prompt from before a restart has now, if it has stayed on offer."""
    _, step, number, move = ticket_id.split(".")
    for ticket in tickets(session, _seats(session)[int(number)]) if int(step) <= session.step else ():
        if ticket.prompt.move == move and _offered_since(session, ticket._replace(step=int(step))):
            return ticket.id
    return None


def _prompts(session: Session, seat: str) -> list[Prompt]:
    prompts = session.engine.prompts(session.now, seat)
    # A move stays on the board when its referee leaves it no choice, so that the referee can be overruled.
    offered = {prompt.move for prompt in prompts}
    for name in session.engine.names(session.now, seat):
        if name not in offered and {"referee", "choices"} <= session.engine.moves[name].marks.keys():
            prompts.append(Prompt(name, ()))
    return prompts


def _seats(session: Session) -> tuple[str, ...]:
    return (*session.engine.players, HOST, CHANCE)


def _offered_since(session: Session, ticket: Ticket) -> bool:
    seat, name = ticket.seat, ticket.prompt.move
    moments = session.now.path(since=session.steps[ticket.step].moment)
    return all((m.seat, m.name) != (seat, name) and name in session.engine.names(m, seat) for m in moments)
