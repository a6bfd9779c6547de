"""One step of a lesson as a browser draws it."""

from collections.abc import Sequence
from typing import Any

from ..core.engine import Moment
from ..core.moves import HOST
from ..core.shapes import plain
from ..core.telling import Told
from ..lessons import Lesson
from ..lessons.questions import SHOWN, Attempt, solved
from ..lessons.script import first_tries, steps_of
from ..lessons.steps import Refusal, Step, moves_of, narration
from ..play.game import Game, session_of
from ..protocol.shown import Chapter, Feedback, Outline, Question, Score, Slide, Snapshot
from . import logbook
from .snapshot import snapshot

LONGEST_CAPTION = 150
"""Of a caption that is made from narration. The rest is in the list of moves beside it."""


def outline(lesson: Lesson) -> Outline:
    """What stays the same from step to step."""
    chapters: list[Chapter] = [
        {"step": n, "title": step.chapter} for n, step in enumerate(steps_of(lesson)) if step.chapter
    ]
    if not chapters or chapters[0]["step"]:
        chapters.insert(0, {"step": 0, "title": "Start"})
    return {"title": lesson.title, "steps": lesson.steps, "chapters": chapters}


def score(lesson: Lesson) -> Score:
    """The first tries, out of all the questions that the lesson has."""
    firsts = first_tries(lesson)
    tries = [firsts.get(step.key) for step in steps_of(lesson) if step.ask]
    return {
        "asked": len(tries),
        "right": sum(one.right for one in tries if one),
        "shown": sum(one.answer == SHOWN for one in tries if one),
        "skipped": tries.count(None),
    }


def moment_shown(step: Step, answered: bool) -> Moment:
    """A step that asks for a move stands just before that move until it is made."""
    waits = step.ask and step.ask.kind == "move" and not answered
    return (step.last_move.before if waits else None) or step.moment


def slide(
    steps: Sequence[Step], number: int, attempts: Sequence[Attempt], game: Game, **drawing: Any
) -> Slide:
    """A step after some tries at its question. `game` stands at `moment_shown`."""
    step = steps[number]
    is_open = bool(step.ask) and not solved(attempts)
    moves = moves_of(steps, number)
    if session_of(game).now is not step.moment:
        moves = moves[: moves.index(step.last_move)]
    latest = max((place for place, move in enumerate(moves) if not move.automatic), default=0)
    last = narration(step, moves[latest:])
    board = _board(step, game, is_open, **drawing)
    lines = (
        (move, logbook.entry(int(place >= latest), line))
        for place, move in enumerate(moves)
        for line in narration(step, [move])
    )
    board["log"] = logbook.arranged(
        step.table.engine, lines, step.viewer, step.viewer == HOST, step.table.names
    )
    return {
        "step": number,
        "text": step.text or _caption(last) or board["caption"],
        # The rule would give an open question's answer away.
        "rule": None if is_open else _rule(step, last if moves and not moves[latest].automatic else []),
        "question": _question(step, attempts, is_open) if step.ask else None,
        "board": board,
    }


def _board(step: Step, game: Game, is_open: bool, **drawing: Any) -> Snapshot:
    """The board is read-only, except for the seat whose move is asked for."""
    everything = step.viewer == HOST
    board = snapshot(game, None if everything else step.viewer, everything=everything, **drawing)
    moving = is_open and step.ask and step.ask.kind == "move"
    asked = [right.last_move.name for right in step.right_moves] if moving else []
    prompts = [p for p in board["prompts"] if asked and (p["move"] in asked or not p["optional"])]
    return board | {"prompts": prompts, "highlight": list(step.highlight)}


def _caption(lines: Sequence[Told]) -> str:
    text = ""
    for line in lines:
        if text and len(text) + len(line.text) >= LONGEST_CAPTION:
            break
        text = f"{text} {line.text}".strip()
    return text


def _rule(step: Step, lines: Sequence[Told]) -> Any:
    """The rule that the author names, or else the one behind the refusal or the last move."""
    rules = {rule.id: rule for rule in step.table.rules.rulebook}
    if step.rule:
        return plain(rules[step.rule])
    if step.ask and step.ask.kind != "move":
        return plain(step.ask.refusal and rules.get(step.ask.refusal.rule))
    return plain(next((line.rule for line in lines if line.rule), None))


def _question(step: Step, attempts: Sequence[Attempt], is_open: bool) -> Question:
    ask, last = step.ask, attempts[-1] if attempts else None
    assert ask
    feedback: Feedback | None = None
    if last and is_open:
        feedback = {"verdict": "wrong", "refusal": said(last.refusal), "text": ask.hint}
    elif last:
        feedback = {
            "verdict": "right" if last.right else "shown",
            "refusal": said(ask.refusal),
            "text": f"{ask.explain} {_others(step)}".strip(),
        }
    return {
        "kind": ask.kind,
        "options": list(ask.options),
        "open": is_open,
        "wrong": [attempt.given for attempt in attempts if attempt.given and not attempt.right],
        "right": None if is_open else ask.right,
        "feedback": feedback,
    }


def right_moves(step: Step) -> list[str]:
    """Each move that answers a step, in words. The lesson goes on from the first."""
    moves = (right.last_move for right in step.right_moves)
    return [step.table.spelt_out(move.name, move.args) for move in moves]


def _others(step: Step) -> str:
    if not (step.ask and step.ask.also):
        return ""
    first, *others = right_moves(step)
    return f"The lesson goes on with this move: {first}. Also right: {'; '.join(others)}."


def said(refusal: Refusal | None) -> str:
    """A lesson has no secrets, so the referee's own reason is shown."""
    if refusal is None:
        return ""
    return (
        refusal.detail
        if refusal.by_referee and refusal.detail
        else f"{refusal.message} {refusal.detail}".strip()
    )
