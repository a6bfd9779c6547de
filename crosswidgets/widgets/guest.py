"""A lesson in the place of a board. js/kit/Guest.tsx is the other half of this file.

A click has no cell to show a new widget under, so the lesson's messages travel through the board's.
"""

from collections.abc import Callable
from typing import Any, cast

from ..lessons import Lesson
from ..protocol import asked
from ..protocol.shown import Bundle, Forked, LessonState, Update
from .lesson import LessonBoard
from .messenger import Messenger


class Guest(LessonBoard):
    """It calls `leave` when its user wants the board back."""

    def __init__(self, lesson: Lesson, host: Messenger, leave: Callable[[], None], editing: bool) -> None:
        self._host, self._leave = host, leave
        super().__init__(lesson)
        self._screen.editor.open = editing

    @property
    def bundle(self) -> Bundle:
        """The lesson's player, which a board's own bundle is the smaller for not having."""
        return {"script": self._esm, "style": self._css}

    def send(self, content: Any, buffers: Any = None) -> None:
        """Send an update by way of the board."""
        self._host.send(Update(guest=content))

    def _state(self, window: str | None) -> LessonState | Forked:
        state = super()._state(window)
        if "slide" in state:
            cast(LessonState, state)["visiting"] = True
        return state

    def _keep_public(self) -> None:
        """A saved notebook shows the board, and so holds nothing of this."""

    def _handle(self, window: str, message: object) -> Any:
        return self._leave() if isinstance(message, asked.Leave) else super()._handle(window, message)
