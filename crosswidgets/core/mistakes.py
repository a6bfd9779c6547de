"""Describe an error in a user's own code in a few words, with their own line and no traceback."""

import sysconfig
import traceback
from pathlib import Path

NOT_THEIRS = (str(Path(__file__).parents[1]), sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))


def describe(error: BaseException) -> str:
    """The error, and on a second line the last line of the user's code that it passed through."""
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}\nLine {error.lineno}: {(error.text or '').strip()}"
    text = f"{type(error).__name__}: {error}"
    theirs = [f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith(NOT_THEIRS)]
    if theirs and theirs[-1].line:
        where = "" if theirs[-1].name == "<module>" else f", in {theirs[-1].name}"
        text += f"\nLine {theirs[-1].lineno}{where}: {theirs[-1].line}"
    return text
