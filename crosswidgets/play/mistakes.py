"""Describe an error in a user's own code in a few words, with their own line and no traceback."""

import sysconfig
import traceback
from pathlib import Path

OURS = str(Path(__file__).parents[1])
NOT_THEIRS = (OURS, sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))
ABOUT_CODE = (
    AttributeError,
    ImportError,
    IndexError,
    NameError,
    RecursionError,
    TypeError,
    ZeroDivisionError,
)
"""Python words these in terms of names and types. Others quote a value, as in KeyError: 'mastermind'."""


def describe(error: BaseException, *, public: bool = False) -> str:
    """The error, and on a second line the last line of the user's code that it passed through.

    A `public` description is safe to project: it leaves out a message that may quote a secret.
    """
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}\nLine {error.lineno}: {(error.text or '').strip()}"
    frames = traceback.extract_tb(error.__traceback__)
    harmless = _is_ours(frames) or (isinstance(error, ABOUT_CODE) and not _raises(frames))
    text = type(error).__name__ if public and not harmless else f"{type(error).__name__}: {error}"
    theirs = [frame for frame in frames if not frame.filename.startswith(NOT_THEIRS)]
    if theirs and theirs[-1].line:
        where = "" if theirs[-1].name == "<module>" else f", in {theirs[-1].name}"
        text += f"\nLine {theirs[-1].lineno}{where}: {theirs[-1].line}"
    return text


def is_explanation(error: BaseException) -> bool:
    """Whether a ValueError was written for people to read, unlike Python's own "7 is not in list"."""
    frames = traceback.extract_tb(error.__traceback__)
    only_ours = all(frame.filename.startswith(NOT_THEIRS) for frame in frames)
    return isinstance(error, ValueError) and (only_ours or _raises(frames))


def _raises(frames: traceback.StackSummary) -> bool:
    return bool(frames) and "raise" in (frames[-1].line or "").split()


def _is_ours(frames: traceback.StackSummary) -> bool:
    return _raises(frames) and frames[-1].filename.startswith(OURS)
