"""The one way up: how rules, games and lessons reach the later packages that play, show or export them.

Every import here is lazy, so playing from Python loads no widget library.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .play.game import Game as Game


def _find(module: str, name: str) -> Any:
    return getattr(import_module(f"crosswidgets.{module}"), name)


def start(rules: object, players: object, autosave: object, **settings: Any) -> "Game":
    """A new game, or the one in an autosave."""
    game: Game = _find("play.resuming", "start")(rules, players, autosave, **settings)
    return game


def try_out(rules: object) -> None:
    """Play a few games, to hear the rules that the moves require."""
    _find("core.trial", "try_out")(rules)


def display(thing: object) -> Any:
    """The output of a cell that ends in rules or a game."""
    return _find("widgets.cells", "display")(thing)


def board(game: object, viewer: str | None = None, step: int | None = None) -> Any:
    """A board widget."""
    return _find("widgets.board", "Board")(game, viewer=viewer, step=step)


def form(rules: object) -> Any:
    """A set-up form widget."""
    return _find("widgets.form", "form_of")(rules)


def kit(rules: object, players: object, **options: Any) -> Any:
    """A paper kit."""
    return _find("screens.paper", "kit")(rules, players, **options)


def replay_page(game: object, path: str | Path | None) -> str:
    """A finished game as one web page."""
    return str(_find("screens.pages", "replay_page")(game, path))


def lesson_board(lesson: object) -> Any:
    """A lesson's widget."""
    return _find("widgets.lesson", "LessonBoard")(lesson)


def lesson_page(lesson: object, path: str | Path | None) -> str:
    """A lesson as one web page."""
    return str(_find("screens.pages", "lesson_page")(lesson, path))


def room_board(venue: object) -> Any:
    """A board that shows a room's panel."""
    return _find("widgets.room", "room_board")(venue)


def current_cell() -> tuple[str | None, object]:
    """The id of the notebook cell that is running, if one is, and an id of this run of it."""
    return _find("widgets.cells", "current_cell")() if "ipykernel" in sys.modules else (None, None)


def keep_awake() -> Callable[[], None]:
    """A function that keeps Binder from stopping an idle-looking kernel."""
    return _find("widgets.room", "keep_awake")() if "ipykernel" in sys.modules else lambda: None
