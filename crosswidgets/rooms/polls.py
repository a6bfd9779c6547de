"""Questions for the whole room: the teacher's own, or a lesson's as it goes from step to step."""

import time
from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

import msgspec

from ..lessons import Lesson
from ..lessons.questions import Question
from ..lessons.script import CHANGES, attempts_of, lock_of, steps_of
from ..play.game import Game
from ..play.register import new_id
from ..play.results import Mark, Results
from .protocol import Refused
from .server import RoomThread

MOST_CHOICES = 12


class Poll(msgspec.Struct):
    """A question on every phone."""

    question: str
    choices: tuple[str, ...]
    right: int | None = None
    step: int | None = None
    """The step of the lesson that asks it, if one does."""
    lesson: str = ""
    id: str = msgspec.field(default_factory=new_id)
    began: float = msgspec.field(default_factory=time.time)
    votes: dict[str, tuple[int, float]] = {}
    """Each player's choice, and when they made it."""
    closed: bool = False
    """No vote can be cast or changed, since the answer may have been seen."""
    shown: bool = False
    repeats: list[str] = []
    """Those who had answered before it was asked again. Only their first answer is marked."""

    @property
    def counts(self) -> list[int]:
        """How many have picked each choice."""
        picked = [choice for choice, _ in self.votes.values()]
        return [picked.count(choice) for choice in range(len(self.choices))]

    @property
    def key(self) -> object:
        """What it has in common with any other asking of the same question."""
        return self.question, self.choices, self.right, self.step

    def results(self, people: Mapping[str, str]) -> Results:
        """Its answers, in the form that a class book takes."""
        right = "" if self.right is None else self.choices[self.right]
        results = Results(
            id=self.id, title=self.lesson or "Question", began=self.began, changed=time.time(), questions=True
        )
        for who, (choice, at) in self.votes.items():
            got = None if self.right is None or who in self.repeats else choice == self.right
            about = self.question, got, right, self.choices[choice]
            results.marks.append(Mark(f"{self.id}.{who}", at, [who], *about))
            results.people[who] = people.get(who, "")
        return results


def stand_in(lesson: Lesson) -> Game:
    """A game for a lesson's room. Nobody sits at it."""
    first = steps_of(lesson)[0]
    return first.table.game(first.moment)


class Questions:
    """Every question that the room has been asked, and which is on the phones."""

    def __init__(
        self, thread: RoomThread, changed: Callable[[], None], present: Callable[[], Collection[str]]
    ) -> None:
        self.polls: list[Poll] = []
        self.current: Poll | None = None
        self.lesson: Lesson | None = None
        self.restored: list[Poll] = []
        """Those from before a restart. When Run All asks one of them again, it is the same question."""
        self._thread, self._changed, self._present = thread, changed, present
        self._step: object = None
        self._unheard: deque[tuple[Lesson, int, Question | None, int]] = deque()

    def ask(self, question: Any, choices: Iterable[object] = ()) -> None:
        """What `Room.ask` does with a question of the teacher's own."""
        texts = (
            tuple(map(str, choices)) if isinstance(choices, Iterable) and not isinstance(choices, str) else ()
        )
        if not isinstance(question, str) or not 2 <= len(set(texts)) == len(texts) <= MOST_CHOICES:
            raise ValueError(
                f'Give a question and 2 to {MOST_CHOICES} different choices: ask("Fair?", ["Yes", "No"]).'
            )
        poll = Poll(question, texts)
        earlier = next((old for old in reversed(self.restored) if old.key == poll.key), None)
        self.restored = [old for old in self.restored if old.key != poll.key]
        self._put(earlier if earlier and not self._is_spent(earlier) else poll)

    def _put(self, poll: Poll | None) -> None:
        self.polls = [old for old in self.polls if old.votes or old is poll]
        if poll and poll not in self.polls:
            self.polls.append(poll)
        self.current = poll
        self._changed()

    def _is_spent(self, poll: Poll) -> bool:
        """Whether it was closed in a rehearsal, for another class, or on another day."""
        return poll.closed and poll.votes.keys().isdisjoint(self._present())

    def vote(self, who: str, poll_id: str, choice: int) -> Poll:
        """Cast or change a vote."""
        self._hear()  # A vote must not overtake the showing of its answer.
        poll = self.current
        if not poll or poll.id != poll_id or poll.closed or not 0 <= choice < len(poll.choices):
            raise Refused("That question is closed.")
        poll.votes[who] = choice, time.time()
        return poll

    def show(self, shown: bool) -> None:
        """Chart the answers, which closes the vote; or hide them again."""
        if poll := self.current:
            poll.shown, poll.closed = shown, poll.closed or shown

    def again(self) -> None:
        """Put the current question afresh."""
        if old := self.current:
            repeats = [*old.repeats, *old.votes]
            self._put(Poll(old.question, old.choices, old.right, old.step, old.lesson, repeats=repeats))

    def end(self) -> None:
        """Take the current question off the phones. A lesson's later ones still come."""
        if self.current and self.current.step is not None:
            self.current.closed = True
        self._put(None)

    def follow(self, lesson: Lesson | None) -> None:
        """Ask whatever a lesson asks from now on, or with None stop doing so."""
        if self.lesson:
            self.lesson.unobserve(self._lesson_changed, CHANGES)
        self.lesson, self._step = lesson, None
        if lesson:
            lesson.observe(self._lesson_changed, CHANGES)
            self._catch_up(lesson, *_where(lesson))
        elif self.current and self.current.step is not None:
            self._put(None)

    def _lesson_changed(self, change: Any) -> None:
        """Called on the lesson's thread. It looks at once, since the next click forgets a shown answer."""
        self._unheard.append((change["owner"], *_where(change["owner"])))
        self._thread.soon(self._hear)

    def _hear(self) -> None:
        while self._unheard:
            self._catch_up(*self._unheard.popleft())

    def _catch_up(self, lesson: Lesson, step: int, asked: Question | None, tries: int) -> None:
        if lesson is not self.lesson or self._step == (step, asked, tries):
            return
        before, self._step = self._step, (step, asked, tries)
        poll = self.current
        if not (isinstance(before, tuple) and before[:2] == (step, asked)):
            if poll and poll.step is not None:
                poll.closed |= bool(poll.votes) and step > poll.step  # The next step may tell the answer.
                poll = None
            if asked and asked.options:
                poll = Poll(asked.text, asked.options, asked.options.index(asked.right), step, lesson.title)
                earlier = next((old for old in reversed(self.polls) if old.key == poll.key), None)
                poll = earlier if earlier and not self._is_spent(earlier) else poll
        if poll and poll.step == step and tries:
            poll.closed = poll.shown = True
        self._put(poll)


def _where(lesson: Lesson) -> tuple[int, Question | None, int]:
    with lock_of(lesson):
        return lesson.step, lesson.question, len(attempts_of(lesson))
