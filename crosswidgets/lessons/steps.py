"""What a lesson is made of: tables, the moments reached on them, and what is said and asked there."""

import contextlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ..core.engine import Moment
from ..core.moves import CHANCE, HOST, Args
from ..core.rules import Rules
from ..core.shapes import UNPRINTABLE, nearest, plain
from ..core.telling import Told
from ..play.game import Game
from ..play.register import Register
from ..play.session import Session
from ..play.session import Step as GameStep
from ..play.starting import engine_for, staged

LONGEST_TEXT = 1000


class Table:
    """One game that a lesson plays through. A chapter may set up a new one."""

    def __init__(
        self,
        rules: Rules,
        players: int | Iterable[str],
        position: Mapping[str, Any] | None,
        seed: int | str,
        start: Moment | None = None,
    ) -> None:
        if not isinstance(rules, Rules):
            raise ValueError("A lesson needs rules, such as cw.CrossClues(). Are the brackets missing?")
        self.rules = rules
        self.engine, self.position = engine_for(rules, players, seed), staged(position)
        self.names = {seat: seat for seat in self.engine.players}
        self.start = start or self.engine.begin(self.position)
        self.played_as: tuple[str, ...] = ()
        """If real people played it: the game's id, and that of the one that it is a copy of."""
        self.in_play = False
        """Whether it is an unfinished game of real players, whose secrets still matter."""

    def move(
        self, moment: Moment, seat: str, name: str, args: Args, overrule: bool = False, referee: bool = True
    ) -> Moment:
        """Make one move. Chance's goes with the move before it, even where the author chose the result."""
        after = self.engine.step(moment, seat, name, args, overrule, referee)
        after.automatic = seat == CHANCE
        return after

    def spelt_out(self, name: str, args: Args) -> str:
        """A move for a learner to read, such as "give the clue VET for A1" or "pick tree 3"."""
        seats = self.engine.moves[name].seat_args
        values = {arg: self.names.get(it, it) if arg in seats else it for arg, it in plain(args).items()}
        said = {arg: _flat(value)[:200] for arg, value in values.items()}
        with contextlib.suppress(KeyError, TypeError):  # A house rule may give the move other arguments.
            return self.rules.front_end.phrases[name](**said)
        parts = [text if arg in seats else f"{arg.replace('_', ' ')} {text}" for arg, text in said.items()]
        return f"{name.replace('_', ' ')} {', '.join(parts)}".strip()

    def game(self, moment: Moment, epoch: str = "", walked: list[GameStep] | None = None) -> Game:
        """An independent game that stands at a moment, with its clock stopped.

        To go through a long lesson, give the same list as `walked` each time. Then only new moves are read,
        and each game lasts only until the next is asked for.
        """
        steps = [] if walked is None else walked
        new = moment.path(since=steps[-1].moment if steps else None)
        if new and new[0].before is None:  # It does not follow on from them.
            steps.clear()
        for past in new:
            if past.automatic:
                steps.pop()
            steps.append(GameStep(past))
        cast = Register(fictional=True)
        return Game(
            Session(self.engine, steps, "auto", self.position, self.names, epoch=epoch, register=cast)
        )


def _flat(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_flat(item)}" for key, item in value.items())
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return " ".join(map(_flat, value)) if isinstance(value, list) else str(value)


class Refusal(NamedTuple):
    """What the engine said against a move."""

    message: str
    detail: str
    rule: str
    by_referee: bool
    doubtful: bool


class Ask(NamedTuple):
    """A step's question. Its `kind` is "choice", "legal" or "move"."""

    kind: str
    explain: str = ""
    options: tuple[str, ...] = ()
    right: str = ""
    hint: str = ""
    trial: Mapping[str, Any] | None = None
    """For "legal": the seat, move and args in question."""
    refusal: Refusal | None = None
    also: tuple[Moment, ...] = ()
    """For "move": the other moves that are right, each as it has been made."""


class Step(NamedTuple):
    """One screen of a lesson. It covers the moves since the step before, up to `moment`."""

    table: Table
    moment: Moment
    text: str = ""
    """With none, the game's own narration is the caption."""
    chapter: str = ""
    """The title of the chapter that begins here."""
    viewer: str | None = None
    highlight: tuple[str, ...] = ()
    rule: str = ""
    ask: Ask | None = None
    key: object = None
    """What the answers given to it know it by, however it is reworded or renumbered. `checked` gives one."""
    unfinished: Mapping[str, Any] | None = None
    """What has been typed in the editor and does not work yet, such as a question with no right answer."""

    @property
    def last_move(self) -> Moment:
        """The latest move that was not chance's. A "move" question asks for this one."""
        moment = self.moment
        while moment.automatic and moment.before:
            moment = moment.before
        return moment

    @property
    def right_moves(self) -> list["Step"]:
        """For a "move" question: this step, and one like it for each other move that is right."""
        return [self, *(self._replace(moment=other) for other in (self.ask.also if self.ask else ()))]


def moves_of(steps: Sequence[Step], number: int) -> list[Moment]:
    """The moves that one step adds."""
    step = steps[number]
    carries_on = number > 0 and steps[number - 1].table is step.table
    return step.moment.path(since=steps[number - 1].moment if carries_on else step.table.start)


def narration(step: Step, moments: Iterable[Moment]) -> list[Told]:
    """What a step's viewer is told about some moves."""
    engine, everything = step.table.engine, step.viewer == HOST
    # A move of which the public hears nothing is a private note, and stays out of "everything".
    told = (m for m in moments if not everything or engine.narration(m, None))
    return [
        line
        for moment in told
        for line in engine.narration(moment, step.viewer, everything, step.table.names)
    ]


def checked(step: Step) -> Step:
    """A step with its texts trimmed, or a ValueError that says what is wrong with it."""
    players, rules = step.table.engine.players, [rule.id for rule in step.table.rules.rulebook]
    if step.viewer not in (None, HOST, *players):
        raise ValueError(f"The viewer {step.viewer!r:.50} is not a player. {nearest(step.viewer, players)}")
    if step.rule != "" and step.rule not in rules:
        raise ValueError(f"There is no rule {step.rule!r:.50}. {nearest(step.rule, rules)}")
    step = step._replace(
        text=text_of(step.text, "A caption"),
        chapter=text_of(step.chapter, "A chapter's title"),
        highlight=spots_of(step.highlight),
        key=step.key or object(),
    )
    if step.ask and not step.text:
        raise ValueError("A question needs some text. Write what to ask.")
    if step.ask and step.ask.kind == "move" and step.viewer != step.last_move.seat:
        raise ValueError("A step that asks for a move is seen by the player who makes it.")
    return step


def spots_of(value: object) -> tuple[str, ...]:
    """Check a highlight: one spot, or several."""
    if not isinstance(value, Iterable):
        raise ValueError('A highlight is a spot or a list of spots, such as "cell:B3".')
    return tuple(text_of(spot, "A highlight") for spot in ([value] if isinstance(value, str) else value))


def text_of(value: object, what: str) -> str:
    """Check a piece of an author's text."""
    if not isinstance(value, str) or UNPRINTABLE.search(value):
        raise ValueError(f"{what} must be printable text, not {value!r:.50}.")
    if len(value) > LONGEST_TEXT:
        raise ValueError(f"{what} has at most {LONGEST_TEXT} characters. Split it over several steps.")
    return " ".join(value.split())
