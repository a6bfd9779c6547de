"""The one way up: how rules, games and lessons reach the later packages that play, show or export them.

Every import here is lazy, so playing from Python loads no widget library.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .play.game import Game as Game


def _lazy(module: str, name: str) -> Callable[..., Any]:
    return lambda *args, **named: getattr(import_module(f"crosswidgets.{module}"), name)(*args, **named)


start: Callable[..., "Game"] = _lazy("play.resuming", "start")
try_out = _lazy("core.trial", "try_out")
find_chance = _lazy("core.chance", "find_chance")
everyday_words = _lazy("words.associations", "allowed_words")
search = _lazy("bots.smart", "search")
headword = _lazy("words.headwords", "headword")
drawn = _lazy("screens.picture", "drawn")
check_spots = _lazy("screens.spots", "check_spots")
display = _lazy("widgets.cells", "display")
board = _lazy("widgets.board", "Board")
form = _lazy("widgets.form", "form_of")
lesson_board = _lazy("widgets.lesson", "LessonBoard")
practice_board = _lazy("widgets.practice", "PracticeBoard")
room_board = _lazy("widgets.room", "room_board")
keep_recording = _lazy("classbook.following", "resume")
record_room = _lazy("rooms.room", "record_in")
book_board = _lazy("widgets.book", "report_of")
kit = _lazy("screens.paper", "kit")
replay_page: Callable[..., str] = _lazy("screens.pages", "replay_page")
practice_page: Callable[..., str] = _lazy("screens.homework", "practice_page")
lesson_page: Callable[..., str] = _lazy("screens.pages", "lesson_page")


def class_defined(cls: type) -> None:
    """Tell the live loop of a user's class, if there is a notebook."""
    if "IPython" in sys.modules:
        _lazy("widgets.live", "class_defined")(cls)


def current_cell() -> tuple[str | None, object]:
    """The id of the notebook cell that is running, if one is, and an id of this run of it."""
    in_a_kernel = "ipykernel" in sys.modules or "pyodide_kernel" in sys.modules
    return _lazy("widgets.cells", "current_cell")() if in_a_kernel else (None, None)


def keep_awake() -> Callable[[], None]:
    """A function that keeps Binder from stopping an idle-looking kernel."""
    return _lazy("widgets.room", "keep_awake")() if "ipykernel" in sys.modules else lambda: None
