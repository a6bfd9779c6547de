"""Four tabletop games on interactive boards in Jupyter.

The imports below are the one list of public names. Editors and type checkers read it as it stands.
Python makes each import when its name is first used, so `import crosswidgets` costs almost nothing.
"""

import functools as _functools
import typing as _typing

if _typing.TYPE_CHECKING:
    from .bots import NoPosition as NoPosition
    from .bots import imagine as imagine
    from .bots import search as search
    from .classbook import Classbook as Classbook
    from .core import parts as parts
    from .core.bots import Bot as Bot
    from .core.bots import random_bot as random_bot
    from .core.frozen import Frozen as Frozen
    from .core.moves import CHANCE as CHANCE
    from .core.moves import HOST as HOST
    from .core.moves import IllegalMove as IllegalMove
    from .core.moves import Input as Input
    from .core.moves import Line as Line
    from .core.moves import Met as Met
    from .core.moves import Move as Move
    from .core.moves import Outcome as Outcome
    from .core.moves import Prompt as Prompt
    from .core.moves import Rule as Rule
    from .core.moves import Seat as Seat
    from .core.moves import Timer as Timer
    from .core.moves import listed as listed
    from .core.moves import require as require
    from .core.moves import spoken as spoken
    from .core.narration import say as say
    from .core.options import Option as Option
    from .core.rules import FrontEnd as FrontEnd
    from .core.rules import Rules as Rules
    from .core.rules import Sides as Sides
    from .core.shapes import nearest as nearest
    from .core.shapes import read_as as read_as
    from .core.signatures import move as move
    from .games import wordplay as wordplay
    from .games.crosscheck import Crosscheck as Crosscheck
    from .games.crossclues import CrossClues as CrossClues
    from .games.crosscurrent import Crosscurrent as Crosscurrent
    from .games.crosstalk import CrossTalk as CrossTalk
    from .games.wordgame import WordGame as WordGame
    from .lessons import Lesson as Lesson
    from .lessons import lesson as lesson
    from .play.game import Game as Game
    from .play.starting import load as load
    from .rooms import Room as Room
    from .screens import paper as paper
    from .simulation import check_game as check_game
    from .simulation import compare as compare
    from .simulation import simulate as simulate
    from .simulation.league import tournament as tournament
    from .widgets.form import last_game as last_game
    from .words.lexicon import Dictionary as Dictionary
    from .words.lists import read_words as read_words

__version__ = "0.1.0"


@_functools.cache
def _homes() -> dict[str, str]:
    """The module that each public name comes from, read from the list above."""
    import ast
    import pkgutil

    source = ast.parse(pkgutil.get_data(__name__, "__init__.py") or "")
    imports = next(node.body for node in source.body if isinstance(node, ast.If))
    return {
        alias.name: str(node.module)
        for node in imports
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }


def __dir__() -> list[str]:
    return sorted(_homes())


if not _typing.TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name == "__all__":
            return __dir__()
        if name.startswith("_"):
            raise AttributeError(name)
        if name not in _homes():
            from .core.shapes import nearest

            raise AttributeError(f"crosswidgets has no {name!r}. {nearest(name, __dir__())}")
        globals()[name] = getattr(__import__(_homes()[name], globals(), fromlist=[name], level=1), name)
        return globals()[name]
