"""Four tabletop games on interactive boards in Jupyter.

Each name is imported when it is first used, so `import crosswidgets` costs almost nothing.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

if _TYPE_CHECKING:
    from .core import parts
    from .core.game import Game
    from .core.moves import (
        CHANCE,
        HOST,
        IllegalMove,
        Input,
        Line,
        Move,
        Outcome,
        Prompt,
        Rule,
        Seat,
        Timer,
        require,
    )
    from .core.options import Option
    from .core.rules import Rules
    from .core.saves import load
    from .core.signatures import move
    from .games.crosscheck import Crosscheck
    from .games.crossclues import CrossClues
    from .games.crosscurrent import Crosscurrent
    from .games.crosstalk import CrossTalk
    from .lessons import Lesson, lesson
    from .rooms import Room
    from .simulation import check_game, compare, simulate
    from .widgets.form import last_game
    from .words.lists import read_words

__all__ = [
    "CHANCE",
    "HOST",
    "CrossClues",
    "CrossTalk",
    "Crosscheck",
    "Crosscurrent",
    "Game",
    "IllegalMove",
    "Input",
    "Lesson",
    "Line",
    "Move",
    "Option",
    "Outcome",
    "Prompt",
    "Room",
    "Rule",
    "Rules",
    "Seat",
    "Timer",
    "check_game",
    "compare",
    "last_game",
    "lesson",
    "load",
    "move",
    "parts",
    "read_words",
    "require",
    "simulate",
]
__version__ = "0.1.0"

_HOMES = {
    "core.game": "Game",
    "core.moves": "CHANCE HOST IllegalMove Input Line Move Outcome Prompt Rule Seat Timer require",
    "core.options": "Option",
    "core.rules": "Rules",
    "core.saves": "load",
    "core.signatures": "move",
    "games.crosscheck": "Crosscheck",
    "games.crossclues": "CrossClues",
    "games.crosscurrent": "Crosscurrent",
    "games.crosstalk": "CrossTalk",
    "lessons": "Lesson lesson",
    "rooms": "Room",
    "simulation": "check_game compare simulate",
    "widgets.form": "last_game",
    "words.lists": "read_words",
}

if not _TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name == "parts":
            return _import_module(".core.parts", __name__)
        for home, names in _HOMES.items():
            if name in names.split():
                globals()[name] = getattr(_import_module(f".{home}", __name__), name)
                return globals()[name]
        from .core.shapes import nearest

        raise AttributeError(f"crosswidgets has no {name!r}. {nearest(name, __all__)}")

    def __dir__() -> list[str]:
        return __all__
