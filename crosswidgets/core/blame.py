"""Tracebacks that show a learner their own lines, and none of ours."""

import functools
import linecache
import re
import sys
import traceback
from collections.abc import Callable
from types import FrameType, TracebackType
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

USAGE = {
    "Rules.start": 'Put brackets after the game, and the names in one list: Nim().start(["Ada", "Ben"]).',
    "Game.play": 'Give the seat, the move, and each argument by name: game.play("Ada", "take", count=2).',
}
"""What to write, where Python's own message about the arguments would mislead."""
ADVICE = {
    "'tuple' object (has no attribute '(append|extend|insert|pop|remove|sort)'|does not support item)": (
        "To change it, keep it as list(...). The players, and lists in a move's arguments, come as tuples."
    ),
    "can't set attribute": "Change a NamedTuple with state._replace(...), or make it a @dataclass.",
}
"""What to write, where Python's own message leaves a beginner guessing."""


def advice_on(message: str) -> str:
    """What a beginner should write instead, if Python's message is one of the usual ones."""
    return next((advice for pattern, advice in ADVICE.items() if re.search(pattern, message)), "")


def is_ours(frame: FrameType) -> bool:
    """Whether a frame runs the package's own code."""
    return str(frame.f_globals.get("__name__")).startswith("crosswidgets.")


def without_our_frames(function: Function) -> Function:
    """For a function that users call. Nothing is left out if the package calls it, or is at fault."""

    @functools.wraps(function)
    def called(*args: Any, **named: Any) -> Any:
        try:
            return function(*args, **named)
        except Exception as error:
            if not is_ours(sys._getframe(1)):
                if function.__qualname__ in USAGE and not cast(TracebackType, error.__traceback__).tb_next:
                    error.add_note(USAGE[function.__qualname__])
                advice = advice_on(str(error))
                if advice and advice not in "".join(traceback.format_exception_only(error)):
                    error.add_note(advice)
                _trim(error)
            raise

    return cast(Function, called)


def is_deliberate(error: BaseException) -> bool:
    """Whether an error comes from a `raise` or an `assert`."""
    *_, (frame, number) = traceback.walk_tb(error.__traceback__)
    line = linecache.getline(frame.f_code.co_filename, number or 0, frame.f_globals)
    return not {"raise", "assert"}.isdisjoint(line.split())


def _trim(error: Exception) -> None:
    frames = list(traceback.walk_tb(error.__traceback__))
    theirs = [(frame, line) for frame, line in frames if not is_ours(frame)]
    if is_ours(frames[-1][0]):
        if not is_deliberate(error):
            return
        vars(error)["in_our_words"] = True
    places, link = {}, error.__traceback__
    while link:
        places[link.tb_frame], link = link.tb_lasti, link.tb_next
    for frame, line in reversed(theirs):
        link = TracebackType(link, frame, places[frame], line)
    error.__traceback__ = link
