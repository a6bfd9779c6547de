"""The rule sheet of a game written in class: what its moves declare, and what they are heard to require.

Rules are heard in a short trial of a few games, and in the refusals of real play. A sentence that the
author wrote out in full is listed as it is. One that is put together as the move runs, such as an
f-string, may hold a secret. It is taken from the trial alone, with a blank for each word that varies
or that the public cannot see.
"""

import difflib
import inspect
import re
import traceback
from collections.abc import Callable, Iterable
from types import CodeType, FrameType
from typing import Any, NamedTuple

from .moves import IllegalMove, Rule, as_rule

BLANK = "…"

Place = tuple[int, int]
"""Where a rule goes on the sheet: its method's number, with a subclass's last, and then its line."""
Sight = Callable[[], tuple[set[str], set[str]]]
"""In a trial game: the words of the state, and those of them that the public cannot see."""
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

    def __init__(self, rules: Any, moves: Iterable[str]) -> None:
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
                if name in moves and (marks.get("rule") or member.__doc__):
                    stated = marks.get("rule") or Rule(name, str(member.__doc__).strip().split("\n")[0])
                    self.found.setdefault(stated, (number, 0))

    def listed(self) -> tuple[Rule, ...]:
        """The game's own `sheet`, and then the rest in the order of its source."""
        blanked = [(pattern.safe(), call[0]) for call, pattern in list(self.patterns.items())]
        heard = [*self.found.items(), *(pair for pair in blanked if re.search(r"\w", pair[0].text))]
        rules = [*self.rules.sheet, *(rule for rule, _ in sorted(heard, key=lambda pair: pair[1]))]
        return tuple({rule.text: rule for rule in {rule.id: rule for rule in rules}.values()}.values())

    def hear_refusal(self, refusal: IllegalMove, sight: Sight | None = None) -> None:
        """Note the rule that a refusal cites."""
        frames = list(traceback.walk_tb(refusal.__traceback__))[::-1]
        self.hear(refusal.rule, frames, sight)

    def hear(self, rule: Rule, frames: Frames, sight: Sight | None) -> None:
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
        elif sight:
            call, pattern = (place, calls[0].f_code, calls[0].f_lineno), Pattern(rule, *sight())
            self.patterns[call] = self.patterns.get(call, pattern).heard_again(pattern)

    def _is_written_out(self, rule: Rule, calls: list[FrameType]) -> bool:
        """Whether the sentence is the very object that one of the calls, its module or the class holds."""
        nearby = [value for call in calls for value in (*call.f_code.co_consts, *call.f_globals.values())]
        return any(value is rule or value is rule.text for value in (*nearby, *self.constants))


def _reworded(rule: Rule, text: str) -> Rule:
    """A rule with another text, and with another id if that was made of the old text."""
    text = re.sub(rf"{BLANK}(\W*{BLANK})+", BLANK, text)
    return as_rule(text) if rule == as_rule(rule.text) else rule._replace(text=text)
