"""The three kinds of question: how each is set, and how a move is marked."""

import contextlib
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ..core.engine import Moment
from ..core.moves import CHANCE, HOST, Args, IllegalMove, Move, listed
from ..core.naming import named
from ..core.shapes import nearest, plain
from ..core.verdicts import hearing
from . import typed
from .steps import Ask, Refusal, Step, Table, text_of

LEGAL, NOT_LEGAL, DOUBTFUL = "Legal", "Not legal", "The table decides"
MOST_OPTIONS = 6
SHOWN = "(answer shown)"


class Question(NamedTuple):
    """A question in plain form. One that is answered by a move on the board has no `options`."""

    text: str
    options: tuple[str, ...]
    right: str
    explain: str


class Attempt(NamedTuple):
    """One try at a question. `given` is None where the answer was shown instead."""

    given: str | None
    right: bool
    refusal: Refusal | None = None


class Answer(NamedTuple):
    """A try as a lesson keeps it, with its step's key, and the step's number and text at the time."""

    key: object
    step: int
    question: str
    answer: str
    right: bool


def choice(options: Iterable[object], right: object, explain: str) -> Ask:
    """A question with a few answers to pick from."""
    if isinstance(options, str) or not isinstance(options, Iterable):
        raise ValueError('Give the options as a list, such as ["Yes", "No"].')
    texts = tuple(text_of(str(option), "An option") for option in options)
    if not (2 <= len(set(texts)) == len(texts) <= MOST_OPTIONS and all(texts)):
        raise ValueError(f"A question has from 2 to {MOST_OPTIONS} options, all different and none empty.")
    answer = " ".join(str(right).split())
    if answer not in texts:
        raise ValueError(f"The right answer must be one of the options. {nearest(answer, texts)}")
    return Ask("choice", text_of(explain, "An explanation"), texts, answer)


def legality(table: Table, moment: Moment, trial: Mapping[str, Any], explain: str, referee: bool) -> Ask:
    """Legal or not? The engine decides, so the author cannot be wrong."""
    seat, name, args = trial["seat"], trial["move"], trial["args"]
    _check_spelling(table, seat, name, args)
    # A refused move leaves no moment to hold its verdicts, so the question keeps them.
    with hearing() as verdicts, contextlib.suppress(IllegalMove):
        if name in table.engine.names(moment, seat):
            table.engine.make(moment, table.engine.ids.get(seat, seat), name, args, referee=False)
    trial = {"seat": seat, "move": name, "args": args} | ({"verdicts": verdicts} if verdicts else {})
    try:
        table.move(moment, seat, name, args, referee=referee)
    except IllegalMove as error:
        return with_verdict(trial, explain, refusal_of(error, table))
    return with_verdict(trial, explain, None)


def with_verdict(trial: Mapping[str, Any], explain: str, refusal: Refusal | None) -> Ask:
    """The question "legal or not?", once the verdict is known."""
    right = LEGAL if refusal is None else DOUBTFUL if refusal.doubtful else NOT_LEGAL
    options = (LEGAL, NOT_LEGAL, DOUBTFUL) if right == DOUBTFUL else (LEGAL, NOT_LEGAL)
    return Ask("legal", text_of(explain, "An explanation"), options, right, "", plain(trial), refusal)


def _check_spelling(table: Table, seat: str, name: str, args: Args) -> None:
    """An author's typing mistake must not turn into a question whose answer is "Not legal"."""
    table.engine.check_names(seat, name)
    signature = table.engine.moves[name]
    if {*args, *signature.defaults} != signature.shapes.keys():
        raise ValueError(f"{name} takes {listed(signature.shapes or ['no arguments'])}.")


def making(move: Moment | None, explain: str, hint: str) -> Ask:
    """A question that is answered by making a move on the board."""
    if move is None or move.seat in (HOST, CHANCE):
        raise ValueError("Only a player's move can be asked for, and this step ends without one.")
    explain, hint = text_of(explain, "An explanation"), text_of(hint, "A hint")
    return Ask("move", explain, (), in_words(move.name, move.args), hint)


def other_moves(also: Any, name: str, args: Args) -> list[Move]:
    """Check an author's list of other right moves. A dict has the arguments in which one differs."""
    others: list[Any] = (
        [also] if isinstance(also, Move | Mapping) or not isinstance(also, Iterable) else list(also)
    )
    if not all(isinstance(other, Move | Mapping) for other in others):
        example = dict.fromkeys(args, "...") or 'cw.Move("pass_turn")'
        raise ValueError(f"also is a list of moves or of their arguments, such as [{example}].")
    return [other if isinstance(other, Move) else Move(name, {**args, **other}) for other in others]


def also_right(step: Step, name: str, args: Args, referee: bool = True) -> Step:
    """A step that asks for a move, with one more that is right. The rules must allow it."""
    wanted = step.last_move
    assert step.ask and wanted.before
    made = step.table.move(wanted.before, wanted.seat, name, args, referee=referee)
    return step._replace(ask=step.ask._replace(also=(*step.ask.also, made)))


def mark(step: Step, name: str, args: Args) -> Attempt:
    """Mark a move that was made in answer to a step's question."""
    attempts = [_mark(right, name, args) for right in step.right_moves]
    return next((attempt for attempt in attempts if attempt.right), attempts[0])


def _mark(step: Step, name: str, args: Args) -> Attempt:
    wanted, given = step.last_move, in_words(name, args)
    assert wanted.before
    if name == wanted.name and typed.is_wanted(step, args):
        return Attempt(given, True)
    try:
        made = step.table.move(wanted.before, wanted.seat, name, args)
    except IllegalMove as error:
        return Attempt(given, False, refusal_of(error, step.table))
    return Attempt(given, name == wanted.name and typed.is_wanted(step, made.args))


def refusal_of(error: IllegalMove, table: Table) -> Refusal:
    """A refusal in the form that a lesson keeps."""
    message, detail = named(error.marked, table.names)
    return Refusal(message, detail, error.rule.id, error.by_referee, error.doubtful)


def in_words(name: str, args: Args) -> str:
    """A move as it stands in the list of answers.

    >>> in_words("pass_plan", {"plan": "mole"})
    'pass plan: mole'
    """
    values = ", ".join(str(value) for value in plain(args).values())
    return f"{name.replace('_', ' ')}: {values}"[:200].removesuffix(": ")


def solved(attempts: Iterable[Attempt]) -> bool:
    """Whether a question has been answered rightly, or its answer shown."""
    return any(attempt.right or attempt.given is None for attempt in attempts)
