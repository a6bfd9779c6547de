"""The lesson widget."""

from collections.abc import Collection
from html import escape
from typing import Any, cast

import traitlets

from ..lessons import Lesson
from ..lessons.script import CHANGES, links_of, lock_of, steps_of
from ..play.game import Game
from ..protocol import asked
from ..protocol.shown import Forked, LessonState, Problem
from ..screens.lesson import LessonScreen
from ..screens.still import still
from .messenger import Messenger
from .room import Phones


class LessonBoard(Messenger):
    """A lesson's player. Its `step` is the lesson's own, and links to other widgets."""

    step = traitlets.Int().tag(sync=True)
    steps = traitlets.Int().tag(sync=True)

    def __init__(self, lesson: Lesson) -> None:
        self._screen = LessonScreen(lesson)
        self._handling = False
        self._phones = Phones(self, lesson)
        super().__init__(
            f"lesson-{steps_of(lesson)[0].table.rules.front_end.name}", step=lesson.step, steps=lesson.steps
        )
        lesson.observe(self._changed, CHANGES)
        self._phones.join(links_of(lesson).room)

    @property
    def game(self) -> Game | None:
        """The game that "Play from here" has opened, until the lesson is taken up again."""
        return self._screen.fork.game if self._screen.fork else None

    def close(self) -> None:
        """Take the player down. The lesson keeps its step and its answers."""
        if self.comm is not None:
            self._screen.lesson.unobserve(self._changed, CHANGES)
            self._screen.fork = None
            self._phones.leave()
        super().close()

    @property
    def _lock(self) -> Any:
        return lock_of(self._screen.lesson)

    def _state(self, window: str | None) -> LessonState | Forked:
        state = self._screen.state(window)
        if window is not None and "slide" in state:  # A saved notebook must not hold a room's address.
            cast(LessonState, state)["room"] = self._phones.state()
        return state

    def _private_windows(self) -> Collection[str]:
        return self._screen.fork.private_windows if self._screen.fork else ()

    def _handle(self, window: str, message: object) -> Any:
        if isinstance(message, asked.ToRoom):
            return self._phones.handle(message)
        self._handling = True
        try:
            return self._screen.handle(window, message)
        finally:
            self._handling = False
            self._follow(self.game)

    def _hide(self) -> None:
        if self._screen.fork:
            self._screen.fork.hide()

    def _problem(self, window: str, message: object, error: Exception) -> Problem:
        return self._screen.problem(window, message, error)

    def _changed(self, change: object) -> None:
        # A message's own changes go out with its answer, which must still be able to refuse a move.
        with self._lock:
            self._phones.join(links_of(self._screen.lesson).room)
            if not self._handling:
                self._update()

    def _sync_traits(self) -> None:
        with self.hold_sync():
            self.steps, self.step = self._screen.lesson.steps, self._screen.lesson.step

    @traitlets.validate("step")
    def _valid_step(self, proposal: Any) -> Any:
        return min(max(0, proposal["value"]), self._screen.lesson.steps)

    @traitlets.observe("step")
    def _step_changed(self, change: Any) -> None:
        with self._lock:
            self._screen.lesson.step = self.step

    def _still(self) -> str:
        lesson = self._screen.lesson
        text = self._public.get("slide", {}).get("text", "")
        return f"<p><b>{escape(lesson.title)}</b>: {escape(text)}</p>{still(self._screen.game())}"

    def __repr__(self) -> str:
        return repr(self._screen.lesson)
