"""Exercises that check themselves, so that Run All works while they are still unfinished."""

import dis
import sys
from types import FrameType
from typing import cast

from ..play.mistakes import describe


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
    try:
        # An answer that is still `...` counts as unfinished, although Python calls it true.
        result = condition() if callable(condition) else condition
        passed = result is not ... and bool(result)
    except Exception as error:
        print(f"✗ {hint}\n  ({describe(error).splitlines()[-1][:200]})")
        passed = False
    else:
        print(f"✓ {praise}" if passed else f"✗ {hint}")
    return cast(bool, _Quiet(passed)) if _shows_result(sys._getframe(1)) else passed


def _shows_result(caller: FrameType) -> bool:
    """Whether the next thing that a caller does is to display what it gets back."""
    ahead = (each for each in dis.get_instructions(caller.f_code) if each.offset > caller.f_lasti)
    return next((each.opname == "PRINT_EXPR" or each.argrepr == "INTRINSIC_PRINT" for each in ahead), False)
