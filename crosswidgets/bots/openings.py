"""How an imagined game begins. A secret may be there before any move: in an option, or a staged position."""

import contextlib
import itertools
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any

from ..core.dice import Dice
from ..core.engine import Engine, Moment
from ..core.moves import CHANCE
from ..core.rules import Rules, fields_of
from ..core.samples import more_samples
from ..core.signatures import SAMPLES
from ..core.states import copied, frozen
from ..core.trial import hushed
from .evidence import Sight, parts_of, sight_of
from .worlds import legal_moves, settled

GAMES, MOVES = 3, 30
"""The length of the trial that looks for secrets."""
SETUPS = 8
"""How often `setup` is asked, to find out whether it draws at random."""
MOST_WORDS = 300
DEPTHS = (0, 0, 0, 1, 2, 3, 4, 5, 8, 13, 21)
"""How many random moves may be made in search of a position like a staged one."""


class Opening:
    """What is known of some rules and seats before any game of theirs. No secret's value has a part in it."""

    def __init__(self, rules: Rules, players: tuple[str, ...]) -> None:
        self.engine = Engine(rules, players, "imagined")
        firsts = [frozen(self.engine.begin().state) for _ in range(SETUPS)]
        self.usual = firsts[0] if firsts.count(firsts[0]) == SETUPS else None
        """The first state, frozen, unless it varies."""
        self.secret_options = dict(_secret_options(self.engine))
        """The values that each of them might have."""
        self.is_open = self.usual is not None and not self.secret_options and not _hides(self.engine)
        """Whether everybody sees everything."""

    def guessed(self, dice: Random) -> Engine:
        """An engine whose rules have guesses in the place of their secret options."""
        if not self.secret_options:
            return self.engine
        guesses = {name: dice.choice(values) for name, values in self.secret_options.items()}
        return Engine(self.engine.rules.with_options(**guesses), self.engine.players, "imagined")


@lru_cache(maxsize=32)
def opening_of(rules: Rules, players: tuple[str, ...]) -> Opening:
    """It is worked out once."""
    with hushed():
        return Opening(rules, tuple(map(str, players)))


def like_staged(
    engine: Engine, sight: Sight, view: Mapping[str, Any], seat: str | None, dice: Random
) -> Moment:
    """A position from random play, in which each field that the view shows as it is has the view's value."""
    moment = engine.begin()
    if CHANCE not in sight.waiting:
        moment = settled(engine, moment, dice)
    for _ in range(dice.choice(DEPTHS)):
        mover = moment.waiting[0]
        move = dice.choice(legal_moves(engine, moment, mover))
        moment = settled(engine, engine.make(moment, mover, move.name, move.args), dice)
    state, shown = moment.state, sight_of(engine, moment, seat).view
    fields = state._asdict() if hasattr(state, "_asdict") else getattr(state, "__dict__", state)
    known = {
        name: copied(view[name])
        for name in view
        if isinstance(fields, dict) and name in fields and frozen(fields[name]) == shown.get(name)
    }
    if hasattr(state, "_replace"):
        state = state._replace(**known)
    elif known:
        fields.update(known)
    return engine.begin_at(state)


def _secret_options(engine: Engine) -> Iterator[tuple[str, Sequence[Any]]]:
    """Those that views are denied, text that the game does not show, and answers that win it when guessed."""
    rules, first = engine.rules, engine.begin()
    shown = list(parts_of(sight_of(engine, first, None).view))
    for name, (_, option, shape) in fields_of(rules).items():
        if option.public or option.kind or option.read:  # A word list is a deck, and no secret in itself.
            continue
        if answers := _answers(engine, first, name):
            yield name, answers
        elif option.public is False or (shape.kind == "text" and _is_played_for(engine, name, shown)):
            words = itertools.islice(more_samples(rules, "text", Dice("words")), MOST_WORDS)
            typed = tuple(words) if shape.kind == "text" else SAMPLES.get(shape.kind, ())
            yield name, shape.values or shape.samples or typed


def _is_played_for(engine: Engine, name: str, shown: list[Any]) -> bool:
    """Whether a text option is like hangman's word: one word, and not to be seen."""
    value = getattr(engine.rules, name)
    return isinstance(value, str) and value.isalpha() and not any(value in str(part) for part in shown)


def _answers(engine: Engine, first: Moment, name: str) -> Sequence[Any]:
    """All that a first move can guess, if to guess this option's value ends the game. Otherwise nothing."""
    with contextlib.suppress(Exception):
        seat = first.waiting[0]
        for move in engine.needed(first, seat):
            (arg,) = engine.moves[move].shapes
            offer = engine.moves[move].offer(engine.rules, first.state, seat, engine.players)
            values = offer.inputs[0].samples if offer.inputs else [choice[arg] for choice in offer.choices]

            def ends(answer: Any, guess: Any, move: str = move, arg: str = arg) -> bool:
                other = Engine(engine.rules.with_options(**{name: answer}), engine.players, 0)
                return bool(other.make(other.begin(), seat, move, {arg: guess}, referee=False).outcome)

            low, high = values[1], values[-1]
            if ends(low, low) and ends(high, high) and not ends(high, low) and not ends(low, high):
                return range(101) if offer.inputs and offer.inputs[0].kind == "number" else tuple(values)
    return ()


def _hides(engine: Engine) -> bool:
    """Whether a few random games meet a private view, or two moves that the public cannot tell apart."""
    try:
        for number in range(GAMES):
            moment, rng = engine.begin(), Dice(f"secrets/{number}")
            for _ in range(MOVES):
                public = sight_of(engine, moment, None)
                if any(sight_of(engine, moment, seat).view != public.view for seat in engine.players):
                    return True
                if moment.outcome:
                    break
                seat = CHANCE if CHANCE in moment.waiting else moment.waiting[0]
                if seat == CHANCE:
                    moves = [engine.rules.chance(moment.state, rng) for _ in range(2)]
                elif moves := legal_moves(engine, moment, seat, rng):
                    moves = [rng.choice(moves), rng.choice(moves)]
                else:
                    break
                moment, other = (engine.make(moment, seat, move.name, move.args) for move in moves)
                alike = sight_of(engine, moment, None) == sight_of(engine, other, None)
                if alike and moves[0] != moves[1] and not engine.moves[moment.name].public:
                    return True
    except Exception:  # A fault is for real play to report.
        return True
    return False
