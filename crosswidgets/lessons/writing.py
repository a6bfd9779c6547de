"""The author's half of a `Lesson`: the calls that make moves and turn them into steps."""

import contextlib
import threading
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from .. import _bridge
from ..core.engine import Moment
from ..core.moves import CHANCE, IllegalMove, Move, Rule, spoken
from ..core.rules import Rules
from . import questions, storage
from .steps import Ask, Step, Table, checked, spots_of, text_of
from .versions import Versions

Spots = str | Iterable[str]


class RefusedInLesson(IllegalMove):
    """A move of a lesson that the rules refuse. `step` is its step's number."""

    step: int


class Writing:
    """The steps as the code has written them, and the place where it writes the next."""

    def _write_on(self, steps: list[Step], versions: Versions) -> None:
        self._written, self._versions = steps, versions
        self._lock = threading.RLock()
        self._table = steps[-1].table
        self._head = steps[-1].moment
        """The last moment that is fixed. The author may still choose what chance does after it."""
        self._chapter = ""  # A title that waits for its first step.
        self._draft = False  # Whether the last step only holds moves that wait for their caption.

    def chapter(
        self,
        title: str,
        rules: Rules | None = None,
        players: int | Iterable[str] | None = None,
        position: Mapping[str, Any] | None = None,
    ) -> None:
        """Begin a chapter. With rules, players or a position, it starts a new game."""
        self._draft, old = False, self._table
        with self._numbered():
            title = text_of(title, "A chapter's title")
            if (rules, players, position) == (None, None, None):
                self._head = self._settled()
            else:
                seats = old.engine.players if players is None else players
                table = Table(rules or old.rules, seats, position, old.engine.seed)
                storage.check_same_game(old, table)
                self._table, self._head = table, table.start
            self._chapter = title

    def play(self, seat: str, name: str, /, *, overrule: bool = False, **args: Any) -> None:
        """Make a move, as in `game.play`. The next step shows it.

        To choose a roll or a deal, play it as `cw.CHANCE` straight after the move that causes it.
        """
        with self._numbered():
            before = self._head if seat == CHANCE else self._settled()
            head = self._move(before, seat, name, args, overrule)
            moment, last = self._table.engine.settle(head), self._written[-1]
            if seat == CHANCE and last.table is self._table:
                self._written[-1] = last._replace(moment=moment)
                self._versions.rewritten()
            else:
                self._add(Step(self._table, moment), draft=True)
            self._head = head

    def say(self, text: str, *, viewer: str | None = None, highlight: Spots = (), rule: str = "") -> None:
        """Add a step with a caption.

        `viewer` is the player whose secrets it shows, or `cw.HOST` for all of them. `highlight` names
        spots on the board. `rule` is the id of the rule to quote; by default, the last move's.
        """
        with self._numbered():
            self._add_here(text, viewer, highlight, rule, None)

    def ask(
        self,
        text: str,
        options: Iterable[object],
        right: object,
        *,
        explain: str = "",
        viewer: str | None = None,
        highlight: Spots = (),
        rule: str = "",
    ) -> None:
        """Add a question with a few options, such as what will happen next."""
        with self._numbered():
            self._add_here(text, viewer, highlight, rule, questions.choice(options, right, explain))

    def ask_legal(
        self,
        text: str,
        seat: str,
        name: str,
        /,
        *,
        explain: str = "",
        viewer: str | None = None,
        highlight: Spots = (),
        **args: Any,
    ) -> None:
        """Ask whether a move is legal. The engine gives the answer, and the move is not made."""
        with self._numbered():
            trial = {"seat": seat, "move": name, "args": args}
            ask = questions.legality(self._table, self._settled(), trial, explain, referee=True)
            self._add_here(text, viewer, highlight, "", ask)

    def ask_move(
        self,
        text: str,
        seat: str,
        name: str,
        /,
        *,
        also: Iterable[Move | Mapping[str, Any]] = (),
        hint: str = "",
        explain: str = "",
        highlight: Spots = (),
        **args: Any,
    ) -> None:
        """Have the learner make this move on the board, as `seat`. The lesson goes on from after it.

        `also` lists other moves that are right: each a `cw.Move`, or the arguments in which it differs.
        """
        with self._numbered():
            head = self._move(self._settled(), seat, name, args)
            moment, ask = self._table.engine.settle(head), questions.making(head, explain, hint)
            step = Step(self._table, moment, text, "", seat, spots_of(highlight), "", ask)
            for other in questions.other_moves(also, name, args):
                self._move(self._settled(), seat, other.name, other.args)
                step = questions.also_right(step, other.name, other.args)
            self._add(step)
            self._head = head

    def _settled(self) -> Moment:
        """Where the script stands, once the seed has made any draw that the author has left to it."""
        last = self._written[-1]
        return last.moment if last.table is self._table else self._table.engine.settle(self._head)

    def _move(self, before: Moment, seat: str, name: str, args: Any, overrule: bool = False) -> Moment:
        try:
            return self._table.move(before, seat, name, args, bool(overrule))
        except IllegalMove as refusal:
            message = f"Step {self._next} ({spoken(seat)}: {name}) is refused. {refusal} {refusal.detail}"
            error = RefusedInLesson(refusal.rule, message.strip(), refusal.detail, refusal.doubtful)
            error.step = self._next
            raise error from None

    def _add_here(self, text: str, viewer: str | None, spots: Spots, rule: str, ask: Ask | None) -> None:
        moment, rule = self._settled(), rule.id if isinstance(rule, Rule) else rule
        self._add(Step(self._table, moment, text, "", viewer, spots_of(spots), rule, ask))
        self._head = moment

    def _add(self, step: Step, draft: bool = False) -> None:
        chapter = self._written[-1].chapter if self._draft else self._chapter
        step = checked(step._replace(chapter=chapter))
        asks_move = step.ask and step.ask.kind == "move"  # Such a step first shows the board before its move.
        before = [step.last_move.before] if asks_move else []
        _bridge.check_spots(step.table.engine, [step.moment, *before], step.highlight)
        self._written[self._next :] = [step]
        self._draft, self._chapter = draft, ""
        self._versions.rewritten()

    @property
    def _next(self) -> int:
        """The number of the step that is being written."""
        return len(self._written) - self._draft

    @contextlib.contextmanager
    def _numbered(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except RefusedInLesson:
                raise
            except ValueError as error:
                raise ValueError(f"Step {self._next}: {error}") from error
