"""Play a game's moves again under other rules."""

import contextlib
from typing import Any

from ..core.engine import Engine, Moment
from ..core.moves import CHANCE, IllegalMove, spoken
from ..core.players import seat_ids
from ..core.rules import Rules
from .session import Session, Step


class RefusedInReplay(IllegalMove):
    """The first move that the new rules refuse. `step` is its number, and `game` stands just before it."""

    step: int
    game: Any


def replay(session: Session, rules: Rules) -> tuple[Session, RefusedInReplay | None]:
    """The game as far as the rules accept its moves, and the refusal that stopped it, if one did."""
    if not isinstance(rules, Rules):
        raise TypeError("replay takes rules, such as cw.CrossClues(). Are the brackets missing?")
    with session.lock:
        old, paused = session.fork(paused=True), session.clock.paused
    chance, position, left = old.chance, old.position, old.clock.left
    engine = Engine(rules, seat_ids(rules, old.engine.players), old.engine.seed)
    steps: list[Step] = []

    def so_far() -> Session:
        bots = old.bots_under(rules)
        return Session(
            engine, steps, chance, position, old.names, bots, left=left, paused=paused, register=old.register
        )

    for number, step in enumerate(old.steps):
        made, *drawn = old.moments(number)
        try:
            moment = _again(engine, steps[-1].moment, made) if number else engine.begin(position)
        except IllegalMove as refusal:
            who = old.names.get(made.seat) or spoken(made.seat)
            message = f"Move {number} ({who}: {made.name}) is refused under these rules. {refusal}"
            error = RefusedInReplay(refusal.rule, message, refusal.detail, refusal.doubtful)
            error.step, error.by_referee = number, refusal.by_referee
            return so_far(), error
        # Chance does what it did before where that still fits, and otherwise draws afresh.
        for draw in drawn:
            with contextlib.suppress(IllegalMove):
                moment = _again(engine, moment, draw)
        entered_next = number < old.step and CHANCE in step.moment.waiting
        steps.append(
            step._replace(moment=moment if chance == "manual" or entered_next else engine.settle(moment))
        )
    return so_far(), None


def _again(engine: Engine, moment: Moment, made: Moment) -> Moment:
    after = engine.step(moment, made.seat, made.name, made.args, referee=not made.overruled)
    after.overruled, after.automatic = made.overruled, made.automatic
    return after
