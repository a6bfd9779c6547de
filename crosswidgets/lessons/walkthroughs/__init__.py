"""The walk through each game's rules. Each is written with the same calls that a teacher has."""

from importlib import import_module

from ..._bridge import BUILT_IN
from ...core.shapes import nearest
from ..script import Lesson


def lesson(name: str) -> Lesson:
    """A game's rules, step by step: "crossclues", "crosscurrent", "crosstalk" or "crosscheck"."""
    kind = "".join(filter(str.isalpha, str(name).lower()))
    if kind not in BUILT_IN:
        raise ValueError(f"There is no lesson called {name!r:.60}. {nearest(kind, BUILT_IN)}")
    built: Lesson = import_module(f"{__name__}.{kind}").build()
    return built
