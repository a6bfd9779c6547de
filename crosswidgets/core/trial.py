"""A few short games, played only to hear which rules the moves require."""

import contextlib
import functools
import itertools
import re
import sys
import traceback
from collections.abc import Iterator
from contextvars import ContextVar
from typing import Any

from .dice import Dice
from .engine import Engine, Moment
from .moves import CHANCE, HOST, Args, IllegalMove, Rule, listener
from .rules import Rules, fields_of, rulebook_of
from .shapes import plain
from .signatures import examples

GAMES, MOVES = 3, 40
"""The length of the trial."""
FEW, MANY = 12, 500
"""How many of a move's choices are tried: a few, or many if all of them are refused."""

_hushing = ContextVar("hushing", default=False)


def try_out(rules: Rules) -> None:
    """Play the trial, once. It is the same every time, and knows nothing of any real game."""
    if rulebook_of(rules).tried:
        return
    fewest, most = rules.seats
    with hushed():
        for number in range(GAMES):
            players = tuple(f"Seat{number}{n}" for n in range(min(max(fewest, 2) + number, most)))
            # A fault ends a trial game. It is for real play, or check_game, to report.
            with contextlib.suppress(Exception):
                try:
                    engine = Engine(rules, players, number)
                    first = engine.begin()
                except ValueError:  # Options may name the real players.
                    engine = Engine(type(rules)(), players, number)
                    first = engine.begin()
                _play(engine, first, Dice(f"trial/{number}"))
    rulebook_of(rules).tried = True


@contextlib.contextmanager
def hushed() -> Iterator[None]:
    """A student's print() belongs to their own moves. Other threads, such as a cell's, print as usual."""
    before, aloud = _hushing.set(True), sys.stdout
    hush: Any = _Hush(aloud)
    if not isinstance(aloud, _Hush):  # Another thread may have put one there already.
        sys.stdout = hush
    try:
        yield
    finally:
        _hushing.reset(before)
        if sys.stdout is hush:
            sys.stdout = aloud


def _play(engine: Engine, moment: Moment, rng: Dice) -> None:
    unmet = dict.fromkeys(name for name in engine.moves if name != "end")
    for _ in range(MOVES):
        seat = rng.choice(moment.waiting)
        if seat == CHANCE:
            drawn = engine.draw(moment)
            tries = {drawn.name: [drawn.args]}
        else:
            tries = {name: _to_try(engine, moment, seat, name, rng) for name in engine.needed(moment, seat)}
        following = _made(engine, moment, seat, tries)
        # Where no sample will do, as in a word game, the rules are waived so as to hear the later ones.
        following = following or _made(engine, moment, seat, tries, waived=True)
        for made in following:
            unmet.pop(made.name, None)
        going_on = [made for made in following if made.waiting]
        if not going_on:
            break
        moment = rng.choice(going_on)
    # A move that comes late in a game, or seldom, is tried out of its turn.
    for seat in (*engine.players[:2], HOST):
        tries = {name: _to_try(engine, moment, seat, name, rng)[:FEW] for name in unmet}
        _made(engine, moment, seat, tries, waived=True)


def _made(
    engine: Engine, moment: Moment, seat: str, tries: dict[str, list[Args]], waived: bool = False
) -> list[Moment]:
    """Try some moves while listening, and return what follows from those that are accepted."""
    book, sight = rulebook_of(engine.rules), functools.partial(_in_sight, engine, moment)

    def required(rule: Rule) -> bool:
        book.hear(rule, traceback.walk_stack(sys._getframe(1)), sight)
        return waived

    made: list[Moment] = []
    token = listener.set(required)
    try:
        for name, choices in tries.items():
            for count, args in enumerate(choices):
                if count >= FEW and made and made[-1].name == name:
                    break
                try:
                    made.append(engine.make(moment, seat, name, args))
                except IllegalMove as refusal:
                    book.hear_refusal(refusal, sight)
                except Exception:
                    continue  # A sample is only a guess at what the move can take.
    finally:
        listener.reset(token)
    return made


def _to_try(engine: Engine, moment: Moment, seat: str, name: str, rng: Dice) -> list[Args]:
    signature = engine.moves[name]
    prompt = signature.prompt(engine.players)
    with contextlib.suppress(Exception):  # Out of its turn, a move's choices may make no sense.
        offer = signature.offer(engine.rules, moment.state, seat, engine.players)
        prompt = offer if offer.choices else prompt
    choices = list(itertools.islice(examples(prompt), 10 * MANY))
    return rng.sample(choices, min(len(choices), MANY))


class _Hush:
    """Stands in for the standard output, and drops what a trial prints."""

    def __init__(self, aloud: Any) -> None:
        self.aloud = aloud

    def write(self, text: str) -> int:
        return len(text) if _hushing.get() or self.aloud is None else int(self.aloud.write(text) or 0)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.aloud, name)


@functools.lru_cache(maxsize=1)
def _in_sight(engine: Engine, moment: Moment) -> tuple[set[str], set[str]]:
    """The words of a state and of the unpublished options, and those of them that the public cannot see."""
    rules = engine.rules
    kept = [
        getattr(rules, name)
        for name, (_, option, shape) in fields_of(rules).items()
        if option.public is False or not (option.public or shape.kind in ("number", "choice"))
    ]
    present = _words(plain([moment.state, kept]))
    return present, present - _words(plain(rules.view(moment.state, None)))


def _words(value: Any) -> set[str]:
    if isinstance(value, dict | list):
        return {
            word for item in (value.values() if isinstance(value, dict) else value) for word in _words(item)
        }
    return set(re.findall(r"\w+", str(value).casefold()))
