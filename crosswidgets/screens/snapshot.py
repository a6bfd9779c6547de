"""A snapshot: all that a browser needs to draw one viewer's board."""

from collections.abc import Callable
from typing import Any

from ..core.engine import Moment
from ..core.moves import CHANCE, HOST, listed, spoken
from ..core.naming import SeatId, marking, named
from ..core.narration import ending
from ..core.rules import Rules, as_secrets, defines, fields_of
from ..core.shapes import plain
from ..core.views import View
from ..play.game import Game, session_of
from ..protocol.shown import ClockState, LogLine, Notice, Prompt, Snapshot
from . import curtain, doubts, logbook, picture
from .clicks import squares
from .hints import searches_in_the_open
from .tickets import Ticket, tickets

RECENT = 10
"""How many moves of the log a snapshot carries, so that its size does not grow with the game.

Moves that share a line, such as votes, count as one, up to `FURTHEST` moves in all."""
FURTHEST = 24

Convert = Callable[[str, Any], Any]


def afresh(name: str, value: Any) -> Any:
    """The `Convert` that remembers nothing."""
    return plain(value)


def snapshot(
    game: Game,
    viewer: str | None = None,
    *,
    step: int | None = None,
    everything: bool = False,
    host: bool = False,
    convert: Convert = afresh,
) -> Snapshot:
    """What `viewer` (None: the public) sees after `step` moves (None: now).

    A `host` screen also gets the host's prompts and notices, and the moves that seats can make in the open.
    `convert` makes JSON of the parts that grow with a game, which a screen of many snapshots can do faster.
    """
    session = session_of(game)
    with session.lock:
        engine, rules, names = session.engine, game.rules, game.names
        live = step is None or step >= game.step
        step = game.step if step is None or live else step
        moment = session.steps[step].moment
        view = engine.view(moment, viewer)
        public = view if viewer is None else engine.view(moment, None)
        curtain.warn_of_looks(session)
        if live:
            curtain.note_look(session, curtain.EVERYTHING if everything else viewer)
            curtain.note_look(session, None)
        with doubts.watching(session):
            offers, curtained = _offers(game, viewer, host) if live else ([], [])
        awaited = _awaited(game, moment)
        parts = picture.drawn(rules, view, names) if rules.front_end.is_generic else None
        if parts:
            offers = [
                t._replace(prompt=picture.aimed(engine, moment, t.seat, t.prompt, parts)) for t in offers
            ]
        return {
            "game": rules.front_end.name,
            "title": rules.title,
            "at": session.at,
            "step": step,
            "steps": game.step,
            "live": live,
            "viewer": viewer,
            "everything": everything,
            "host": host,
            "seats": [
                {"id": seat, "name": name, "bot": _bot_name(game, seat), "waiting": seat in awaited}
                for seat, name in names.items()
            ],
            "waiting": list(moment.waiting),
            "view": convert("view", vars(view)),
            "options": {
                name: plain(getattr(rules, name))
                for name, one in fields_of(rules).items()
                if one.option.public
            },
            "secrets": _secrets(rules, moment, convert) if everything or moment.outcome else None,
            "panel": convert("panel", rules.front_end.panel(public)),
            "picture": parts,
            "caption": caption(game, moment, public),
            "outcome": plain(moment.outcome),
            "prompts": [_prompt(game, ticket) for ticket in offers],
            "curtained": curtained,
            "log": log(game, viewer, _recent(game, step), step, everything),
            "clock": _clock(game, step, live),
            "paused": game.paused,
            "redo": len(session.undone),
            "chance": game.chance,
            "notices": _notices(game, viewer, everything) if host else [],
            "highlight": [],
        }


def _secrets(rules: Rules, moment: Moment, convert: Convert) -> Any:
    if defines(rules, "secrets"):
        return convert("secrets", rules.secrets(moment.state))
    return as_secrets(convert("secrets", moment.state))  # As the default does, but with this `convert`.


def caption(game: Game, moment: Moment, public: View) -> str:
    """Who does what next, or how it ended."""
    ids = session_of(game).engine.ids
    with marking():
        text = game.rules.caption(public)
        if not text and moment.outcome:
            text = ending(moment.outcome, ids)
        return str(named(text or f"Waiting for {listed(map(spoken, _awaited(game, moment)))}.", game.names))


def _awaited(game: Game, moment: Moment) -> list[str]:
    """The seats that may move, but for bots that are leaving the move to a person."""
    session = session_of(game)
    bots = session.bots.keys() - session.faults.keys()
    hold_back = bots and moment is session.now and session.engine.next_bot(moment, bots) is None
    return [seat for seat in moment.waiting if not (hold_back and seat in bots)]


def _recent(game: Game, step: int) -> int:
    """The step at which a snapshot's log begins."""
    steps, lines = session_of(game).steps, 0
    for first in range(step, max(0, step - FURTHEST), -1):
        lines += not logbook.joins(steps[first].moment)
        if lines > RECENT:
            return first
    return max(0, step - FURTHEST)


def log(game: Game, viewer: str | None, first: int, last: int, everything: bool = False) -> list[LogLine]:
    """The narration of steps `first` to `last`, with each bot's reason once it is no secret."""
    session, names = session_of(game), game.names
    engine, shown = session.engine, session.steps[last].moment
    entries: list[tuple[Moment, LogLine]] = []
    for number in range(first, last + 1):
        why, moments = session.steps[number].why, session.moments(number)
        # The search's reason tells only what its seat has seen.
        harmless = why and session.bots.get(moments[0].seat) == "smart" and searches_in_the_open(engine)
        if why and (then := moments[0].before) and not (everything or game.outcome or harmless):
            why = (
                why if engine.moves[moments[0].name].is_explained(game.rules, then.state, shown.state) else ""
            )
        for moment in moments:
            for line in engine.narration(moment, viewer, everything, names):
                entries.append((moment, logbook.entry(number, line, named(why, names))))
                why = ""
    return logbook.arranged(engine, entries, viewer, everything, names)


def _notices(game: Game, viewer: str | None, everything: bool) -> list[Notice]:
    notices: list[Notice] = []
    for key, (text, kind, detail, seat) in session_of(game).notices.items():
        known = everything or (viewer is not None and viewer == seat)
        notices.append(
            {
                "key": key,
                "text": text,
                "kind": kind,
                "detail": detail if known else "",
                "hidden": bool(detail) and not known,
            }
        )
    return notices


def _offers(game: Game, viewer: str | None, host: bool) -> tuple[list[Ticket], list[str]]:
    """The prompts to show, and the people who must go behind the curtain to move."""
    session = session_of(game)
    offers = list(tickets(session, viewer)) if viewer else []
    curtained = []
    if host:
        people = [seat for seat in game.players if seat not in game.bots or seat in game.faults]
        for seat in people if viewer is None else ():
            for ticket in tickets(session, seat):
                if curtain.in_the_open(session.engine, session.now, seat, ticket.prompt):
                    offers.append(ticket)
                elif not ticket.prompt.optional and seat not in curtained:
                    curtained.append(seat)
        offers += [*tickets(session, HOST), *tickets(session, CHANCE)]
    return offers, curtained


def _prompt(game: Game, ticket: Ticket) -> Prompt:
    prompt, signature = ticket.prompt, session_of(game).engine.moves[ticket.prompt.move]
    return {
        "id": ticket.id,
        "seat": ticket.seat,
        "move": prompt.move,
        "help": signature.help,
        "public": signature.public,
        "asks": signature.asks,
        "redeals": signature.redeals,
        "args": list(signature.shapes),
        "seat_args": [
            *signature.seat_args,
            *(name for choice in prompt.choices[:1] for name in choice if isinstance(choice[name], SeatId)),
        ],
        "squares": [list(pair) for pair in squares(signature.shapes) if all(pair)],
        "choices": plain(game.rules.front_end.pack(game.rules, prompt)),
        "inputs": [{"name": field.name, "kind": field.kind} for field in prompt.inputs],
        "optional": prompt.optional,
        # A move that a house rule added: the game's own board knows nothing of it, so the frame offers it.
        "extra": not _draws(game.rules, prompt.move),
    }


def _draws(rules: Rules, move: str) -> bool:
    owner = next(owner for owner in type(rules).__mro__ if "front_end" in vars(owner))
    return not rules.front_end.is_generic and hasattr(owner, move)


def _bot_name(game: Game, seat: str) -> str | None:
    bot = game.bots.get(seat)
    return bot if isinstance(bot, str | None) else getattr(bot, "__name__", "bot")


def _clock(game: Game, step: int, live: bool) -> ClockState | None:
    session = session_of(game)
    moment = session.steps[step].moment
    timer = None if moment.outcome else game.rules.clock(moment.state)
    if timer is None:
        return None
    left = game.time_left if live else session.steps[step + 1].time_left
    return {
        "left": round(timer.seconds if left is None else left, 1),
        "seconds": timer.seconds,
        "running": live and not game.paused,
        "decides": timer.expires is not None,
    }
