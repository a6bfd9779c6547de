"""Play a game's moves again under other rules."""

import contextlib

from .engine import Engine, Moment
from .game import Game, Step
from .moves import CHANCE, IllegalMove, spoken
from .players import seat_names
from .rules import Rules


class RefusedInReplay(IllegalMove):
    """The first move that the new rules refuse. `step` is its number, and `game` stands just before it."""

    step: int
    game: Game


def replay(game: Game, rules: Rules) -> Game:
    """What `Game.replay` does."""
    if not isinstance(rules, Rules):
        raise TypeError("replay takes rules, such as cw.CrossClues(). Are the brackets missing?")
    with game._lock:
        old, chance = list(game._steps), game.chance
    engine = Engine(rules, seat_names(rules, game.players), game.seed)
    steps: list[Step] = []

    def so_far() -> Game:
        other = Game(engine, steps, chance, game._position)
        other._names = game.names
        other._bots = {seat: bot for seat, bot in game.bots.items() if callable(bot) or bot in rules.bots()}
        other._wind_clock(game.time_left)
        other._clock.pause(game.paused)
        return other

    for number, step in enumerate(old):
        made, *drawn = step.moment.path(since=old[number - 1].moment if number else None)
        try:
            moment = _again(engine, steps[-1].moment, made) if number else engine.begin(game._position)
        except IllegalMove as refusal:
            who = game.names.get(made.seat) or spoken(made.seat)
            message = f"Move {number} ({who}: {made.name}) is refused under these rules. {refusal}"
            error = RefusedInReplay(refusal.rule, message, refusal.detail, refusal.doubtful)
            error.step, error.game, error.by_referee = number, so_far(), refusal.by_referee
            raise error from None
        # Chance does what it did before where that still fits, and otherwise draws afresh.
        for draw in drawn:
            with contextlib.suppress(IllegalMove):
                moment = _again(engine, moment, draw)
        entered_next = number + 1 < len(old) and CHANCE in step.moment.waiting
        steps.append(
            step._replace(moment=moment if chance == "manual" or entered_next else engine.settle(moment))
        )
    return so_far()


def _again(engine: Engine, moment: Moment, made: Moment) -> Moment:
    after = engine.step(moment, made.seat, made.name, made.args, referee=not made.overruled)
    after.overruled, after.automatic = made.overruled, made.automatic
    return after
