"""The rule sheet of a game written in class: what its moves declare, and what they are heard to require.

Rules are heard in a short trial of a few games, and in the refusals of real play. A sentence that the
author wrote out in full is listed as it is. One that is put together as the move runs, such as an
f-string, may hold a secret. It is taken from the trial alone, with a blank for each word that varies
or that the public cannot see.
"""

import contextlib
import difflib
import functools
import inspect
import io
import itertools
import re
import sys
import traceback
from collections.abc import Iterable
from types import CodeType, FrameType
from typing import TYPE_CHECKING, Any, NamedTuple

from .dice import Dice
from .moves import CHANCE, HOST, Args, IllegalMove, Rule, as_rule, listener
from .shapes import plain
from .signatures import examples

if TYPE_CHECKING:
    from .engine import Engine, Moment
    from .rules import Rules

GAMES, MOVES = 3, 40
"""The length of the trial."""
FEW, MANY = 12, 500
"""How many of a move's choices are tried: a few, or many if all of them are refused."""
BLANK = "…"

Place = tuple[int, int]
"""Where a rule goes on the sheet: its method's number, with a subclass's last, and then its line."""
Trial = tuple["Engine", "Moment"]
"""Where a trial game stands."""
Frames = Iterable[tuple[FrameType, int]]


class Pattern(NamedTuple):
    """What has been heard of a sentence that is put together."""

    rule: Rule
    """The sentence, with blanks where it has varied."""
    present: set[str]
    """The words that were in the state, or in a text option, every time."""
    unseen: set[str]
    """The words that were ever out of the public's sight."""

    def heard_again(self, later: "Pattern") -> "Pattern":
        old, new = (re.findall(r"\w+|\W", each.rule.text) for each in (self, later))
        changes = difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        text = "".join("".join(old[a:b]) if tag == "equal" else BLANK for tag, a, b, *_ in changes)
        return Pattern(_reworded(self.rule, text), self.present & later.present, self.unseen | later.unseen)

    def safe(self) -> Rule:
        """The rule with its secrets blanked too."""
        secret = self.present & self.unseen
        text = re.sub(r"\w+", lambda word: BLANK if word[0].casefold() in secret else word[0], self.rule.text)
        return _reworded(self.rule, text)


class Rulebook:
    """The rules of one `Rules`, as far as they are known."""

    def __init__(self, rules: "Rules") -> None:
        self.rules = rules
        self.tried = False
        self.found: dict[Rule, Place] = {}
        self.patterns: dict[tuple[Place, CodeType, int], Pattern] = {}
        """By the call that requires them."""
        self.methods: dict[CodeType, int] = {}
        members = [pair for owner in reversed(type(rules).__mro__) for pair in vars(owner).items()]
        self.constants = [member for _, member in members]
        for number, (name, member) in enumerate(members):
            if isinstance(member, Rule):
                self.found.setdefault(member, (number, 0))
            elif inspect.isfunction(member):
                marks = getattr(member, "_move_marks", {})
                for part in filter(inspect.isfunction, (member, *marks.values())):
                    self.methods.setdefault(inspect.unwrap(part).__code__, number)
                if name in rules._own_moves and (marks.get("rule") or member.__doc__):
                    stated = marks.get("rule") or Rule(name, str(member.__doc__).strip().split("\n")[0])
                    self.found.setdefault(stated, (number, 0))

    def listed(self) -> tuple[Rule, ...]:
        """The game's own `sheet`, and then the rest in the order of its source."""
        blanked = [(pattern.safe(), call[0]) for call, pattern in list(self.patterns.items())]
        heard = [*self.found.items(), *(pair for pair in blanked if re.search(r"\w", pair[0].text))]
        rules = [*self.rules.sheet, *(rule for rule, _ in sorted(heard, key=lambda pair: pair[1]))]
        return tuple({rule.text: rule for rule in {rule.id: rule for rule in rules}.values()}.values())

    def hear_refusal(self, refusal: IllegalMove, trial: Trial | None = None) -> None:
        """Note the rule that a refusal cites."""
        frames = list(traceback.walk_tb(refusal.__traceback__))[::-1]
        self.hear(refusal.rule, frames, trial)

    def hear(self, rule: Rule, frames: Frames, trial: Trial | None) -> None:
        """Note a rule, given the calls that led to it, the latest first."""
        if rule in self.found or rule in self.rules.sheet:
            return
        calls = []
        for frame, line in frames:
            if frame.f_globals.get("__name__") != IllegalMove.__module__:
                calls.append(frame)
            if frame.f_code in self.methods:
                place = (self.methods[frame.f_code], line)
                break
        else:
            return  # The engine's own refusals are no part of a game.
        if self._is_written_out(rule, calls):
            self.found[rule] = place
        elif trial:
            call, pattern = (place, calls[0].f_code, calls[0].f_lineno), Pattern(rule, *_in_sight(*trial))
            self.patterns[call] = self.patterns.get(call, pattern).heard_again(pattern)

    def _is_written_out(self, rule: Rule, calls: list[FrameType]) -> bool:
        """Whether the sentence is the very object that one of the calls, its module or the class holds."""
        nearby = [value for call in calls for value in (*call.f_code.co_consts, *call.f_globals.values())]
        return any(value is rule or value is rule.text for value in (*nearby, *self.constants))

    def try_out(self) -> None:
        """Play the trial, once. It is the same every time, and knows nothing of any real game."""
        from .engine import Engine

        if self.tried:
            return
        fewest, most = self.rules.seats
        # A student's print() belongs to their own moves. Another thread's trial may have hushed it already.
        quiet = contextlib.nullcontext if isinstance(sys.stdout, _Hush) else contextlib.redirect_stdout
        with quiet(_Hush()):
            for number in range(GAMES):
                players = tuple(f"Seat{number}{n}" for n in range(min(max(fewest, 2) + number, most)))
                # A fault ends a trial game. It is for real play, or check_game, to report.
                with contextlib.suppress(Exception):
                    try:
                        engine = Engine(self.rules, players, number)
                        first = engine.begin()
                    except ValueError:  # Options may name the real players.
                        engine = Engine(type(self.rules)(), players, number)
                        first = engine.begin()
                    self._play(engine, first, Dice(f"trial/{number}"))
        self.tried = True

    def _play(self, engine: "Engine", moment: "Moment", rng: Dice) -> None:
        unmet = dict.fromkeys(self.rules._own_moves)
        for _ in range(MOVES):
            seat = rng.choice(moment.waiting)
            if seat == CHANCE:
                drawn = engine.draw(moment)
                tries = {drawn.name: [drawn.args]}
            else:
                tries = {
                    name: _to_try(engine, moment, seat, name, rng) for name in engine.needed(moment, seat)
                }
            following = self._made((engine, moment), seat, tries)
            # Where no sample will do, as in a word game, the rules are waived so as to hear the later ones.
            following = following or self._made((engine, moment), seat, tries, waived=True)
            for made in following:
                unmet.pop(made.name, None)
            going_on = [made for made in following if made.waiting]
            if not going_on:
                break
            moment = rng.choice(going_on)
        # A move that comes late in a game, or seldom, is tried out of its turn.
        for seat in (*engine.players[:2], HOST):
            tries = {name: _to_try(engine, moment, seat, name, rng)[:FEW] for name in unmet}
            self._made((engine, moment), seat, tries, waived=True)

    def _made(
        self, trial: Trial, seat: str, tries: dict[str, list[Args]], waived: bool = False
    ) -> list["Moment"]:
        """Try some moves while listening, and return what follows from those that are accepted."""

        def required(rule: Rule) -> bool:
            self.hear(rule, traceback.walk_stack(sys._getframe(1)), trial)
            return waived

        engine, moment = trial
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
                        self.hear_refusal(refusal, trial)
                    except Exception:
                        continue  # A sample is only a guess at what the move can take.
        finally:
            listener.reset(token)
        return made


def _to_try(engine: "Engine", moment: "Moment", seat: str, name: str, rng: Dice) -> list[Args]:
    signature = engine.moves[name]
    prompt = signature.prompt(engine.players)
    with contextlib.suppress(Exception):  # Out of its turn, a move's choices may make no sense.
        offer = signature.offer(engine.rules, moment.state, seat, engine.players)
        prompt = offer if offer.choices else prompt
    choices = list(itertools.islice(examples(prompt), 10 * MANY))
    return rng.sample(choices, min(len(choices), MANY))


class _Hush(io.StringIO):
    """Where a trial's printing goes."""


@functools.lru_cache(maxsize=1)
def _in_sight(engine: "Engine", moment: "Moment") -> tuple[set[str], set[str]]:
    """The words of a state and of the unpublished options, and those of them that the public cannot see."""
    rules = engine.rules
    kept = [
        getattr(rules, name)
        for name, (_, option, shape) in rules._fields.items()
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


def _reworded(rule: Rule, text: str) -> Rule:
    """A rule with another text, and with another id if that was made of the old text."""
    text = re.sub(rf"{BLANK}(\W*{BLANK})+", BLANK, text)
    return as_rule(text) if rule == as_rule(rule.text) else rule._replace(text=text)
