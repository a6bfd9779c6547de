"""The changes that the editor makes to a lesson's steps."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..core.moves import Args
from . import questions
from .steps import Step, checked, moves_of
from .wording import reworded, wording_of


def reword(steps: Sequence[Step], number: int, changes: Mapping[str, Any]) -> list[Step]:
    """Change what a step says and asks."""
    return _with(steps, number, reworded(steps, number, changes)[0])


def add_right_move(steps: Sequence[Step], number: int, name: str, args: Args) -> list[Step]:
    """Have a step that asks for a move take another as right."""
    step = steps[number]
    if questions.mark(step, name, args).right:
        raise ValueError("That move counts as right already.")
    return _with(steps, number, questions.also_right(step, name, args))


def drop_right_move(steps: Sequence[Step], number: int, place: int) -> list[Step]:
    """Take one of those others out again."""
    step = steps[number]
    ask = step.ask and step.ask._replace(also=(*step.ask.also[:place], *step.ask.also[place + 1 :]))
    return _with(steps, number, step._replace(ask=ask))


def insert(steps: Sequence[Step], number: int) -> list[Step]:
    """Add a step after this one, on the same board."""
    here = steps[number]
    new = checked(Step(here.table, here.moment, viewer=here.viewer))
    return [*steps[: number + 1], new, *steps[number + 1 :]]


def remove(steps: Sequence[Step], number: int) -> list[Step]:
    """Take out a step. Its moves, and its chapter's title, go to the next."""
    if number == 0:
        raise ValueError("The first step shows the start, so it stays. Change its caption instead.")
    heirs = [step._replace(chapter=step.chapter or steps[number].chapter) for step in steps[number + 1 :][:1]]
    return [*steps[:number], *heirs, *steps[number + 2 :]]


def why_not_swap(steps: Sequence[Step], first: int) -> str:
    """What keeps a step and the next from changing places, if anything does."""
    if not 0 < first < len(steps) - 1:
        return "The first step shows the start." if first < 1 else "This is the last step."
    if _acts(steps, first) and _acts(steps, first + 1):
        return "Both steps show moves, which stay in the order that they were played in."
    return ""


def swap(steps: Sequence[Step], first: int) -> list[Step]:
    """Have a step and the next change places. The one that shows no move takes the board of its new place."""
    if reason := why_not_swap(steps, first):
        raise ValueError(reason)
    swapped = [*steps[:first], steps[first + 1], steps[first], *steps[first + 2 :]]
    number = first if _acts(steps, first) else first + 1
    step, before = swapped[number], swapped[number - 1]
    if step.moment is before.moment:
        return swapped
    # On another board, "legal or not?" may have another answer.
    ask = None if step.ask and step.ask.trial else step.ask
    swapped[number] = step._replace(table=before.table, moment=before.moment, ask=ask)
    viewer = None if step.viewer in step.table.names.keys() - before.table.names else step.viewer
    return reword(swapped, number, wording_of(step) | {"viewer": viewer})


def _acts(steps: Sequence[Step], number: int) -> bool:
    return steps[number].table is not steps[number - 1].table or bool(moves_of(steps, number))


def _with(steps: Sequence[Step], number: int, step: Step) -> list[Step]:
    return [*steps[:number], step, *steps[number + 1 :]]
