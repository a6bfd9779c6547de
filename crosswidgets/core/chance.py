"""Which moves are chance's, in a game that does not say. A few short games find out, once."""

import contextlib
import itertools
from collections.abc import Iterator

from .advice import unmarked
from .dice import Dice
from .engine import Engine, Moment
from .moves import CHANCE, IllegalMove
from .rules import Rules, chance_known, defines, give_to_chance, values_of
from .signatures import examples
from .trial import hushed

GAMES, MOVES, CHOICES = 3, 40, 50


def find_chance(rules: Rules, players: tuple[str, ...]) -> None:
    """Keep players from the moves that chance makes, or raise if the two cannot be told apart."""
    known, options = chance_known(rules), repr(values_of(rules))
    if options not in known:
        known.add(options)  # Before the trial's own engines ask.
        try:
            _reserve(Engine(rules, players, 0))
        except BaseException:
            known.discard(options)
            raise


def _reserve(engine: Engine) -> None:
    by_chance: dict[str, None] = {}
    by_players: dict[str, None] = {}
    with hushed():
        for number in range(GAMES):
            with contextlib.suppress(Exception):  # A fault is for real play, or check_game, to report.
                _watch(Engine(engine.rules, engine.players, number), by_chance, by_players)
    if not by_chance.keys() & by_players.keys():
        return
    if by_players.keys() <= by_chance.keys() or (len(by_chance) > 1 and not defines(engine.rules, "chance")):
        raise unmarked(engine.rules, *by_chance)
    give_to_chance(engine.rules, by_chance)


def _watch(engine: Engine, by_chance: dict[str, None], by_players: dict[str, None]) -> None:
    moment, rng, draws = engine.begin(), Dice(f"{engine.seed}/whose"), defines(engine.rules, "chance")
    for _ in range(MOVES):
        if draws:  # Asked out of its turn too, since its turn may be rare, or may have been forgotten.
            with contextlib.suppress(Exception):
                by_chance[engine.moves[engine.draw(moment).name].name] = None
        seat = CHANCE if CHANCE in moment.waiting else rng.choice(moment.waiting)
        if seat == CHANCE and draws:
            drawn = engine.draw(moment)
            moment = engine.step(moment, CHANCE, drawn.name, drawn.args)
            continue
        following = dict(_unrefused(engine, moment, seat, rng))
        (by_chance if seat == CHANCE else by_players).update(dict.fromkeys(following))
        moment = rng.choice([after for after in following.values() if after and after.waiting])


def _unrefused(engine: Engine, moment: Moment, seat: str, rng: Dice) -> Iterator[tuple[str, Moment | None]]:
    """Each move that a seat is not refused, and where it leads unless it crashes or cannot be tried."""
    for name in engine.needed(moment, seat):
        offer = engine.moves[name].offer(engine.rules, moment.state, seat, engine.players)
        choices = list(itertools.islice(examples(offer), CHOICES))
        if offer.inputs and seat != CHANCE:
            yield name, None  # A person can type what no sample has.
        for args in rng.sample(choices, len(choices)):
            try:
                after = engine.make(moment, seat, name, args, referee=False)
            except IllegalMove:
                continue
            except Exception:
                after = None
            yield name, after
            break
