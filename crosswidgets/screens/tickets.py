"""Prompt ids. A message names the prompt that it answers, so a double click counts once.

An id lasts for as long as the same prompt stays on offer, unanswered. Two seats that vote at once
therefore do not disturb each other. It holds the game's epoch, so it never comes back after an undo.
"""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..core.engine import Moment
from ..core.game import Game
from ..core.moves import CHANCE, HOST, IllegalMove, Prompt, Rule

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


_issued: WeakKeyDictionary[Game, dict[str, _Issued]] = WeakKeyDictionary()


def tickets(game: Game, seat: str) -> list[Ticket]:
    """A seat's prompts now, each with its id. The caller holds the game's lock."""
    by_seat = _issued.setdefault(game, {})
    last = by_seat.get(seat)
    if last and last.epoch == game._epoch and last.moment is game._now:
        return last.tickets
    earlier = {old.prompt.move: old for old in last.tickets} if last and last.epoch == game._epoch else {}
    number = _seats(game).index(seat)
    fresh = []
    for prompt in _prompts(game, seat):
        old = earlier.get(prompt.move)
        kept = old.id if old and old.prompt == prompt and _offered_since(game, old) else None
        fresh.append(
            Ticket(kept or f"{game._epoch}.{game.step}.{number}.{prompt.move}", seat, prompt, game.step)
        )
    by_seat[seat] = _Issued(game._epoch, game._now, fresh)
    return fresh


def redeem(game: Game, ticket_id: object) -> Ticket:
    """The prompt that an id stands for, if it is still on offer."""
    parts, seats = str(ticket_id).split("."), _seats(game)
    if len(parts) == 4 and parts[2] in map(str, range(len(seats))):
        for ticket in tickets(game, seats[int(parts[2])]):
            if ticket.id == ticket_id:
                return ticket
    raise IllegalMove(STALE, "The game has moved on since that was offered. Look at the board again.")


def _prompts(game: Game, seat: str) -> list[Prompt]:
    prompts = game._engine.prompts(game._now, seat)
    # A move stays on the board when its referee leaves it no choice, so that the referee can be overruled.
    offered = {prompt.move for prompt in prompts}
    for name in game._engine.names(game._now, seat):
        if name not in offered and {"referee", "choices"} <= game._engine.moves[name].marks.keys():
            prompts.append(Prompt(name, ()))
    return prompts


def _seats(game: Game) -> tuple[str, ...]:
    return (*game._engine.players, HOST, CHANCE)


def _offered_since(game: Game, ticket: Ticket) -> bool:
    seat, name = ticket.seat, ticket.prompt.move
    moments = game._now.path(since=game._steps[ticket.step].moment)
    return all((m.seat, m.name) != (seat, name) and name in game._engine.names(m, seat) for m in moments)
