"""Questions for the whole room: the teacher's own, or a lesson's as it goes from step to step."""

from collections.abc import Callable, Iterable
from typing import Any

from ..lessons import Lesson
from ..lessons.script import CHANGES, lock_of, steps_of
from ..play.game import Game
from .people import Poll
from .server import RoomThread

MOST_CHOICES = 12


def stand_in(lesson: Lesson) -> Game:
    """A game for a lesson's room. Nobody sits at it."""
    first = steps_of(lesson)[0]
    return first.table.game(first.moment)


class Questions:
    """Which question is on the phones. A lesson's earlier ones keep their answers."""

    def __init__(self, thread: RoomThread, changed: Callable[[], None]) -> None:
        self.current: Poll | None = None
        self._thread, self._changed = thread, changed
        self._lesson: Lesson | None = None
        self._asked: dict[object, Poll] = {}

    def ask(self, question: Any, choices: Iterable[object] = ()) -> None:
        """What `Room.ask` does."""
        if question is None or isinstance(question, Lesson):
            self.follow(question)
            return
        texts = (
            tuple(map(str, choices)) if isinstance(choices, Iterable) and not isinstance(choices, str) else ()
        )
        if not isinstance(question, str) or not 2 <= len(set(texts)) == len(texts) <= MOST_CHOICES:
            raise ValueError(
                f'Give a question and 2 to {MOST_CHOICES} different choices: ask("Fair?", ["Yes", "No"]).'
            )
        self.follow(None)
        self.current = Poll(question, texts)

    def follow(self, lesson: Lesson | None) -> None:
        """Ask whatever a lesson asks from now on, or with None nothing."""
        if self._lesson:
            self._lesson.unobserve(self._lesson_changed, CHANGES)
        self._asked = self._asked if lesson is self._lesson else {}
        self._lesson = lesson
        if lesson:
            lesson.observe(self._lesson_changed, CHANGES)
        self._catch_up()

    def _lesson_changed(self, change: object) -> None:
        self._thread.soon(lambda: self._catch_up() if self._lesson else None)

    def _catch_up(self) -> None:
        self.current = None
        if self._lesson:
            with lock_of(self._lesson):
                step, asked = self._lesson.step, self._lesson.question
            if asked and asked.options:
                poll = Poll(asked.text, asked.options, asked.options.index(asked.right))
                self.current = self._asked.setdefault((step, asked), poll)
        self._changed()
