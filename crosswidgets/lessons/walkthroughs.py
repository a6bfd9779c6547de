"""The walk through each game's rules. Each is written with the same calls that a teacher has."""

from .. import _registry
from ..core.shapes import nearest
from .script import Lesson


def lesson(name: str) -> Lesson:
    """A game's rules, step by step: "crossclues", "crosscurrent", "crosstalk" or "crosscheck"."""
    kind = "".join(filter(str.isalpha, str(name).lower()))
    if kind not in _registry.GAMES:
        raise ValueError(f"There is no lesson called {name!r:.60}. {nearest(kind, _registry.GAMES)}")
    built: Lesson = _registry.lesson(kind)
    return built
