"""Samples for the bots of CrossTalk to try. They never depend on the keyword."""

from typing import Any

from .hints import SYMBOLS
from .state import State

# Words for the random bot to say. They are too abstract to be anybody's keywords.
WORDS = tuple(
    """ancient careful curious distant eager familiar gentle hidden humble lonely modern narrow nearby
    ordinary plenty rapid seldom similar simple sudden typical unusual useful various""".split()  # noqa: SIM905
)
MARKS = (
    ({"symbol": "combine", "slots": ("private", "black.clue.1")},),
    *(({"symbol": symbol, "slots": ("private",)},) for symbol in SYMBOLS[1:]),
)


def guesses(rules: Any, state: State, seat: str) -> dict[str, tuple[str, ...]]:
    """A teacher's list is secret, but its keywords are public once played, and they come round again."""
    played = tuple(dict.fromkeys(result.keyword for result in state.past if result.keyword))
    return {"text": played if played and rules.keywords is not None else WORDS}
