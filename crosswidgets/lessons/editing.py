"""The changes that the widget's editor makes to a lesson. Each is checked whole before it is kept."""

from collections.abc import Mapping
from typing import Any

from ..core.engine import Moment
from . import questions
from .script import Lesson
from .steps import Ask, Step, checked, moves_of, text_of


def rewrite(lesson: Lesson, fields: Mapping[str, Any]) -> None:
    """Replace what the current step says and asks, and the lesson's title."""
    steps, number = list(lesson._steps), lesson.step
    title = text_of(fields.get("title"), "A title") or lesson.title
    said = {key: fields[key] for key in ("text", "chapter", "viewer", "highlight", "rule") if key in fields}
    step = steps[number]._replace(**said, ask=_ask(lesson, fields))
    if step.ask and step.ask.kind == "move":
        step = step._replace(viewer=step.last_move.seat)
    steps[number] = checked(step)
    lesson.title = title
    lesson._rewrite(steps, number)


def _ask(lesson: Lesson, fields: Mapping[str, Any]) -> Ask | None:
    kind, explain, old = fields.get("kind"), fields.get("explain", ""), lesson._steps[lesson.step].ask
    if kind == "choice":
        return questions.choice(fields.get("options", ()), fields.get("right"), explain)
    if kind == "move":
        return questions.making(askable(lesson), explain, fields.get("hint", ""))
    if kind == "legal" and old and old.kind == "legal":
        return old._replace(explain=text_of(explain, "An explanation"))
    if kind:
        raise ValueError("That kind of question is written in Python, with lesson.ask_legal.")
    return None


def askable(lesson: Lesson) -> Moment | None:
    """The move that the current step could ask for, if it adds one."""
    move = lesson._steps[lesson.step].last_move
    return move if move in moves_of(lesson._steps, lesson.step) else None


def insert(lesson: Lesson) -> None:
    """Add a step after the current one, on the same board."""
    steps, number = list(lesson._steps), lesson.step
    here = steps[number]
    steps.insert(number + 1, Step(here.table, here.moment, "A new step.", viewer=here.viewer))
    lesson._rewrite(steps, number + 1)


def remove(lesson: Lesson) -> None:
    """Take out the current step. Its moves, and its chapter's title, go to the next."""
    steps, number = list(lesson._steps), lesson.step
    if number == 0:
        raise ValueError("The first step shows the start, so it stays. Change its caption instead.")
    gone = steps.pop(number)
    if number < len(steps):
        steps[number] = steps[number]._replace(chapter=steps[number].chapter or gone.chapter)
    lesson._rewrite(steps, min(number, len(steps) - 1))
