"""Exercises that check themselves, so that Run All works while they are still unfinished."""

import dis
import sys
from collections.abc import Callable
from decimal import Decimal
from numbers import Real
from types import FrameType
from typing import Any, cast

from ..play.mistakes import describe
from ..words.letters import fold

CLOSE_ENOUGH = 0.001
COLLECTIONS = (set, list, tuple)


class _Quiet(int):
    """True or False, for a cell's last line. `bool` itself cannot be subclassed."""

    def __repr__(self) -> str:
        return repr(bool(self))

    def _ipython_display_(self) -> None:
        """The check has spoken already."""


def check(condition: object, praise: str, hint: str) -> bool:
    """Print the praise if the condition holds, or else the hint, and return whether it did. It never raises.

    The condition may be a function with no arguments. An error inside it is shown after the hint.

    >>> check(2 + 2 == 4, "That adds up.", "Count again.")
    ✓ That adds up.
    True
    >>> check(lambda: "vet".isupper(), "Loud and clear.", "Use capitals.")
    ✗ Use capitals.
    False
    """
    return _report(condition, lambda result: None if result else hint, praise, hint)


def check_answer(answer: object, right: object, praise: str, hint: str) -> bool:
    """Like `check`, for an answer that should equal `right`. A near miss is told what it lacks.

    Numbers may be 0.001 apart. In text, capitals do not count, and a space will do for "_".

    >>> check_answer(0.67, 2 / 3, "Yes.", "Two of the three.")
    ✗ Only the rounding is wrong: 0.67 is too rough. Give three decimal places, or let Python work it out.
    False
    """

    def fault_of(given: object) -> str | None:
        return None if _agree(given, right) else _near_miss(given, right, hint)

    return _report(answer, fault_of, praise, hint)


def _report(answer: object, fault_of: Callable[[object], str | None], praise: str, hint: str) -> bool:
    try:
        given = answer() if callable(answer) else answer
        # An answer that is still `...` counts as unfinished, although Python calls it true.
        fault = hint if given is ... else fault_of(given)
    except Exception as error:
        fault = hint + _their_error(error)
    print(f"✓ {praise}" if fault is None else f"✗ {fault}")
    return cast(bool, _Quiet(fault is None)) if _shows_result(sys._getframe(2)) else fault is None


def _their_error(error: Exception) -> str:
    """The error, with the line of the learner's that raised it. One from using the dots is no news."""
    if isinstance(error, TypeError | AttributeError) and "ellipsis" in str(error):
        return ""
    lines = [line[:200] for line in describe(error).splitlines() if ", in <lambda>: " not in line]
    return "".join(f"\n  {line}" for line in lines)


def _agree(given: Any, right: Any) -> bool:
    if isinstance(given, Real | Decimal) and isinstance(right, Real):
        return abs(float(given) - float(right)) < CLOSE_ENOUGH
    if isinstance(given, str) and isinstance(right, str):
        return fold(given.replace("_", " ")) == fold(right.replace("_", " "))
    return bool(given == right)


def _near_miss(given: Any, right: Any, hint: str) -> str:
    """What is wrong with an answer. That is the hint, unless it is right but for its form."""
    if given is None:
        return f"That gives None. Is a `return` missing? {hint}"
    if isinstance(right, Real):
        return _near_number(given, float(right), hint)
    if type(right) in COLLECTIONS and type(given) in COLLECTIONS and type(given) is not type(right):
        same = all(item in right for item in given) and all(item in given for item in right)
        kind = type(right).__name__
        if same:
            return f"The items are right, but they should be in a {kind}: put {kind}(...) around them."
    return hint


def _near_number(given: Any, right: float, hint: str) -> str:
    if isinstance(given, str):
        return "Give a number, with no quotation marks and no % sign."
    if isinstance(given, tuple) and len(given) == 2:
        return "Python writes a decimal with a point, and a fraction with a slash. A comma makes a pair."
    if type(given) not in (int, float, Decimal):
        return hint
    places = -cast(int, Decimal(str(given)).as_tuple().exponent) if abs(given) < 1e9 else 0

    def rounds(exact: float) -> bool:
        return given != 0 and abs(float(given) - exact) < max(10**-places, CLOSE_ENOUGH)

    if 0 < right < 1 < given and rounds(100 * right):
        return "That is right as a percentage. Give it as a number from 0 to 1."
    if places > 0 and rounds(right):
        advice = "Give three decimal places, or let Python work it out."
        if places == 1:  # Too rough to tell from a wrong answer.
            return f"{given} is close, so perhaps only the rounding is wrong. {advice} {hint}"
        if float(given) in (round(right, places), int(right * 10**places) / 10**places):
            return f"Only the rounding is wrong: {given} is too rough. {advice}"
    return hint


def _shows_result(caller: FrameType) -> bool:
    """Whether the next thing that a caller does is to display what it gets back."""
    ahead = (each for each in dis.get_instructions(caller.f_code) if each.offset > caller.f_lasti)
    return next((each.opname == "PRINT_EXPR" or each.argrepr == "INTRINSIC_PRINT" for each in ahead), False)
