"""`Lesson`: the step that a script of real moves stands at, and the answers given so far."""

import contextlib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import traitlets

from .. import _bridge
from ..core.rules import Rules
from ..core.shapes import nearest
from ..play.files import as_bytes, read_json
from ..play.game import Game
from . import questions, replays, storage
from .keeping import Home
from .practice import Practice
from .questions import Answer, Attempt, Question
from .steps import Step, Table, checked, text_of
from .versions import Versions
from .writing import Writing

CHANGES = ["step", "_changes"]
"""The traits to observe, to hear of every change."""


@dataclass
class Links:
    """What later packages have tied to a lesson."""

    room: Any = None
    """The room whose phones answer its questions."""
    book: Any = None
    """The class book that records them."""


class Lesson(Writing, traitlets.HasTraits):
    """A walk through a game on its real board.

    `play` makes moves, and `say` or a question turns the board as it then stands into a step.
    Step 0 shows the start with the `intro`.
    """

    step = traitlets.Int()
    """The step that the lesson stands at. It links to other widgets."""
    _changes = traitlets.Int()

    def __init__(
        self,
        rules: Rules,
        players: int | Iterable[str],
        title: str = "",
        *,
        intro: str = "",
        position: Mapping[str, Any] | None = None,
        seed: int | str = 0,
    ) -> None:
        table = Table(rules, players, position, seed)
        title = text_of(title, "A title") or rules.title
        self._begin(title, [checked(Step(table, table.engine.settle(table.start), intro or title))])
        self._head = table.start

    def _begin(self, title: str, steps: list[Step]) -> None:
        self._title = self._written_title = title
        self._steps = steps
        """As they are shown. They differ from those that are written by what the editor has changed."""
        self._write_on(steps, Versions(lambda: (self._written_title, self._written), self._show))
        self._from_edited_file = False
        self._attempts: list[Attempt] = []
        self._answers: list[Answer] = []
        self._saved: set[int] = set()  # A hash of each file that has held this lesson.
        self._links = Links()
        self._widget: Any = None

    @classmethod
    def _of(cls, title: str, steps: list[Step]) -> Self:
        lesson = cls.__new__(cls)
        lesson._begin(title, steps)
        return lesson

    @classmethod
    def from_game(cls, game: Game | str | Path, title: str = "", rules: storage.OwnRules = None) -> Self:
        """A lesson with a step for each move of a game, or of a save, captioned by its narration.

        For a save of a game written in class, give its class: `rules=Nim`.
        """
        steps = replays.steps_of_game(game, rules)
        return cls._of(text_of(title, "A title") or steps[0].table.rules.title, steps)

    @staticmethod
    def from_words(
        words: Any, title: str = "", *, language: str | None = None, strict_spelling: bool = False
    ) -> Practice:
        """Practice of a word list, or of whatever `read_words` reads. Its `to_html` writes the homework."""
        return Practice(words, title, language, strict_spelling)

    @classmethod
    def load(cls, path: str | Path | bytes, rules: Rules | type[Rules] | None = None) -> Self:
        """Open a saved lesson. For a game written in class, give its class: `rules=Nim`."""
        data = read_json(path, "lesson", storage.VERSION)
        lesson = cls._of(*storage.from_data(data, rules))
        lesson._from_edited_file = bool(data.get("edited"))
        lesson._saved.add(hash(path if isinstance(path, bytes) else Path(path).expanduser().read_bytes()))
        return lesson

    @property
    def title(self) -> str:
        """What the lesson is called."""
        return self._title

    @title.setter
    def title(self, title: str) -> None:
        self._written_title = text_of(title, "A title")
        self._versions.rewritten()

    def _show(self, title: str, steps: list[Step], step: int | None) -> None:
        self._title, self._steps, self._attempts = title, steps, []
        self.step = self.step if step is None else step
        self._changes += 1

    # Learning.

    @property
    def steps(self) -> int:
        """The number of the last step."""
        return len(self._steps) - 1

    @property
    def question(self) -> Question | None:
        """What the current step asks, if anything: its `text`, `options`, `right` answer and `explain`."""
        step = self._steps[self.step]
        return step.ask and Question(step.text, step.ask.options, step.ask.right, step.ask.explain)

    def answer(self, option: object = None) -> bool:
        """Answer the current question with one of its options, or with none show the right answer."""
        with self._lock:
            if not (question := self.question):
                raise ValueError(f"Step {self.step} asks nothing.")
            given = None if option is None else str(option)
            if given is not None and given not in question.options:
                others = nearest(given, question.options) if question.options else "Move on the board."
                raise ValueError(f"{given!r:.60} is not an option. {others}")
            record(self, Attempt(given, given == question.right))
            return given == question.right

    @property
    def answers(self) -> list[dict[str, Any]]:
        """Every try at a question, in order: its `step`, `question`, `answer` and whether it was `right`.

        The step is numbered as it is now, or is None if it has been deleted.
        """
        numbers = {step.key: number for number, step in enumerate(self._steps)}
        return [
            {"step": numbers.get(one.key), "question": one.question, "answer": one.answer, "right": one.right}
            for one in self._answers
        ]

    @traitlets.validate("step")
    def _valid_step(self, proposal: Any) -> Any:
        return min(max(0, proposal["value"]), self.steps)

    @traitlets.observe("step")
    def _ask_afresh(self, change: Any) -> None:
        self._attempts = []

    # Showing and keeping.

    def board(self) -> Any:
        """The lesson's widget, for ipywidgets layouts and links."""
        versions_of(self)
        if self._widget is None or self._widget.comm is None:
            self._widget = _bridge.lesson_board(self)
        return self._widget

    def save(self, path: str | Path) -> None:
        """Write the lesson to one JSON file, which gives away its answers. Any other file there is kept."""
        with self._lock:
            file = as_bytes(to_json(self))
            # What could not be opened again is never written.
            storage.from_data(read_json(file, "lesson", storage.VERSION), self._table.rules)
            storage.write(
                path, file, lambda there: hash(there) in self._saved or self._versions.supersedes(there)
            )
            self._saved.add(hash(file))

    def to_html(self, path: str | Path | None = None) -> str:
        """The lesson as one web page that steps through it offline."""
        versions_of(self)
        return _bridge.lesson_page(self, path)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return self.board()._repr_mimebundle_()

    def __repr__(self) -> str:
        return f"<Lesson {self.title!r}, step {self.step} of {self.steps}>"


# What a lesson's player and a room have of it. Functions keep these out of an author's way.


def steps_of(lesson: Lesson) -> Sequence[Step]:
    """A lesson's steps, from the start."""
    return lesson._steps


def versions_of(lesson: Lesson, home: Home | None = None) -> Versions:
    """A lesson's edits. Call this before it is shown, to take up those from an earlier run of its cell."""
    with lesson._lock:
        lesson._versions.catch_up(home)
    return lesson._versions


def lock_of(lesson: Lesson) -> contextlib.AbstractContextManager[object]:
    """Hold this to see a lesson in one state throughout. Take it before any game's lock."""
    return lesson._lock


def links_of(lesson: Lesson) -> Links:
    """A lesson's room and class book."""
    return lesson._links


def link(lesson: Lesson, **links: Any) -> None:
    """Change them, and tell the lesson's observers."""
    lesson._links = replace(lesson._links, **links)
    lesson._changes += 1


def attempts_of(lesson: Lesson) -> Sequence[Attempt]:
    """The tries at the current question."""
    return lesson._attempts


def ask_afresh(lesson: Lesson) -> None:
    """Open the current question again. Its tries stay among the answers."""
    lesson._attempts = []


def record(lesson: Lesson, attempt: Attempt) -> None:
    """Count a try at the current question."""
    if questions.solved(lesson._attempts) or lesson._attempts[-1:] == [attempt]:
        return  # A double click counts once.
    lesson._attempts.append(attempt)
    step, given = lesson._steps[lesson.step], attempt.given or questions.SHOWN
    lesson._answers.append(Answer(step.key, lesson.step, step.text, given, attempt.right))
    lesson._changes += 1


def first_tries(lesson: Lesson) -> dict[object, Answer]:
    """The first try at each question, which is the one that counts, by its step's key."""
    firsts: dict[object, Answer] = {}
    for answer in lesson._answers:
        firsts.setdefault(answer.key, answer)
    return firsts


def to_json(lesson: Lesson) -> str:
    """What a lesson's file holds."""
    versions = versions_of(lesson)
    versions.note_copy()
    edited = versions.is_edited or lesson._from_edited_file
    return json.dumps(storage.to_data(lesson.title, lesson._steps, edited), ensure_ascii=False, indent=1)
