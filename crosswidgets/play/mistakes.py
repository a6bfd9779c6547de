"""Describe an error in a user's own code in a few words, with their own line and no traceback."""

import builtins
import re
import sysconfig
import traceback
from collections.abc import Iterable
from pathlib import Path
from types import FrameType

from ..core.blame import advice_on

OURS = str(Path(__file__).parents[1])
STANDARD = str(Path(traceback.__file__).parent)
"""In Pyodide the standard library is a zip file, and not where sysconfig says."""
NOT_THEIRS = (OURS, STANDARD, sysconfig.get_path("purelib"))
ABOUT_CODE = (
    AttributeError | ImportError | IndexError | NameError | RecursionError | TypeError | ArithmeticError
)
"""Python words these in terms of names and types. Others quote a value, as in KeyError: 'mastermind'."""
ON_THE_FORM = {"check_options", "setup", "from_position"}
"""These know nothing but what the set-up form shows."""


def describe(error: BaseException, *, public: bool = False) -> str:
    """The last line of the user's code that an error passed through, and on a second line the error.

    A `public` description is safe to project: it leaves out a message that may quote a secret.
    """
    if isinstance(error, SyntaxError):
        return f"Line {error.lineno}: {(error.text or '').strip()}\n{type(error).__name__}: {error.msg}"
    text = type(error).__name__ if public and not _is_harmless(error) else f"{type(error).__name__}: {error}"
    text += f". {advice}" if (advice := advice_on(text)) else ""
    text += f"\n{vars(error)['advice']}" if "advice" in vars(error) else ""
    line = line_in(traceback.walk_tb(error.__traceback__))
    return f"{line}\n{text}" if line else text


def line_in(stack: Iterable[tuple[FrameType, int | None]]) -> str:
    """The last line of the user's own code in a stack of frames and line numbers, if there is one."""
    frames = traceback.StackSummary.extract((frame, n or frame.f_code.co_firstlineno) for frame, n in stack)
    theirs = [frame for frame in frames if frame.line and not frame.filename.startswith(NOT_THEIRS)]
    if not theirs:
        return ""
    where = "" if theirs[-1].name == "<module>" else f", in {theirs[-1].name}"
    return f"Line {theirs[-1].lineno}{where}: {theirs[-1].line}"


def is_explanation(error: BaseException) -> bool:
    """Whether a ValueError was written for people to read, and may be projected."""
    if "advice" in vars(error) or not (isinstance(error, ValueError) and _is_harmless(error)):
        return False
    file = traceback.extract_tb(error.__traceback__)[-1].filename
    return file.startswith(OURS) or not file.startswith(NOT_THEIRS)  # A library's needs the user's line.


def _is_harmless(error: BaseException) -> bool:
    """Whether a message holds only the program's own words, and no value from a game."""
    frames, said = [frame for frame, _ in traceback.walk_tb(error.__traceback__)], str(error)
    if not frames or "in_our_words" in vars(error):  # Our frames have been left out of its traceback.
        return bool(frames)
    last = traceback.extract_tb(error.__traceback__)[-1]
    if "raise" in (last.line or "").split():
        on_the_form = any(frame.f_code.co_name in ON_THE_FORM for frame in frames)
        return last.filename.startswith(OURS) or on_the_form or said in frames[-1].f_code.co_consts
    names = {*dir(builtins), "NoneType"}
    for frame in frames:
        names |= {
            *frame.f_code.co_names,
            *(type(frame.f_locals.get(it)).__name__ for it in ("self", "state")),
        }
    # A missing argument's name comes from the code. An index that numpy reports does not.
    quoted = [word for word in said.partition(" missing ")[0].split("'")[1::2] if re.search(r"\w", word)]
    counts = isinstance(error, IndexError) and re.search(r"\d", said)
    return isinstance(error, ABOUT_CODE) and names.issuperset(quoted) and not counts
