"""The lesson player: its messages, its editor, and the real game that "Play from here" opens."""

from collections.abc import Callable
from typing import Any

from ..core.moves import CHANCE, HOST, IllegalMove
from ..lessons import Lesson, editing, questions
from ..lessons.script import SHOWN, attempts_of, record, steps_of, to_json
from ..lessons.steps import Ask
from ..play.game import Game, session_of
from ..play.session import best_bot
from ..words.export import to_csv
from . import messages, pages, slides
from .host import HostScreen
from .messages import Message, field
from .tickets import redeem

MOVED_ON = "The lesson has moved on meanwhile. Look at the step again."


class LessonScreen:
    """One player of one lesson. The lesson itself keeps the step and the answers."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.fork: HostScreen | None = None
        """The game that is being played from a step, while the lesson waits."""
        self._shown: Game | None = None

    def game(self) -> Game:
        """The game on the lesson's board. It is kept, so that its prompts outlast a wrong answer."""
        step = steps_of(self.lesson)[self.lesson.step]
        moment = slides.moment_shown(step, questions.solved(attempts_of(self.lesson)))
        if self._shown is None or session_of(self._shown).now is not moment:
            self._shown = step.table.game(moment)
        return self._shown

    def state(self, window: str | None = None) -> dict[str, Any]:
        """What one window shows. Only a game played from a step has secrets."""
        lesson = self.lesson
        if self.fork:
            return {"fork": self.fork.state(window)}
        firsts = {answer["step"]: answer for answer in reversed(lesson.answers)}
        tried = [answer["right"] for answer in firsts.values() if answer["answer"] != SHOWN]
        return {
            "outline": slides.outline(lesson),
            "slide": slides.slide(steps_of(lesson), lesson.step, attempts_of(lesson), self.game()),
            "score": {"right": sum(tried), "asked": len(tried)},
        }

    def handle(self, window: str, message: Message) -> Any:
        """Act on a message from one window, and return the reply. Errors are for `problem`."""
        kind = field(message, "type", str)
        if self.fork and kind not in ("return", "join"):
            return self.fork.handle(window, message)
        if kind not in HANDLERS:
            raise ValueError(f"A lesson's board cannot do that ({kind!r:.40}). Use Play from here.")
        # An answer or an edit is meant for the step that was on the screen.
        if kind in ("answer", "edit", "insert", "remove") and message.get("step") != self.lesson.step:
            raise ValueError(MOVED_ON)
        return HANDLERS[kind](self, message)

    def problem(self, window: str, message: Message, error: Exception) -> dict[str, Any]:
        """The error that a message met, as its window may see it."""
        if self.fork:
            return self.fork.problem(window, message, error)
        return messages.problem(error) | ({"overrule": False} if isinstance(error, IllegalMove) else {})


def _go(screen: LessonScreen, message: Message) -> None:
    """A key sends how far to go, so that presses which overtake the screen all count."""
    lesson = screen.lesson
    lesson.step = lesson.step + field(message, "by", int) if "by" in message else field(message, "step", int)


def _asked(screen: LessonScreen, message: Message) -> str:
    """The name of the move in a message, which must answer an open question."""
    lesson = screen.lesson
    step = steps_of(lesson)[lesson.step]
    if not step.ask or step.ask.kind != "move" or questions.solved(attempts_of(lesson)):
        raise ValueError(MOVED_ON)
    ticket = redeem(session_of(screen.game()), message.get("prompt"))
    if ticket.seat != step.last_move.seat:
        raise ValueError(MOVED_ON)
    return ticket.prompt.move


def _move(screen: LessonScreen, message: Message) -> None:
    lesson = screen.lesson
    attempt = questions.mark(
        steps_of(lesson)[lesson.step], _asked(screen, message), field(message, "args", dict)
    )
    record(lesson, attempt)
    if not attempt.right:
        # To the board this is a refusal, so it keeps what was typed or picked for a second try.
        raise ValueError("That is not the move. Try again.")


def _check(screen: LessonScreen, message: Message) -> dict[str, Any]:
    _asked(screen, message)
    return messages.check(screen.game(), message)


def _play(screen: LessonScreen, message: Message) -> None:
    screen.fork = HostScreen(screen.game().fork())


def _join(screen: LessonScreen, message: Message) -> None:
    """Hand every other seat to a bot, so that one person can play on."""
    if not screen.fork:
        raise ValueError(MOVED_ON)
    game = screen.fork.game
    own = session_of(game).seat(message.get("seat"))
    game.pause()
    for seat in game.players:
        game.set_bot(seat, None if seat == own else best_bot(game.rules))
    game.resume()


def _draft(screen: LessonScreen, message: Message) -> dict[str, Any]:
    """The current step as the editor shows it."""
    lesson = screen.lesson
    step, move = steps_of(lesson)[lesson.step], editing.askable(lesson)
    ask = step.ask or Ask("")
    return {
        "step": lesson.step,
        "title": lesson.title,
        "text": screen.state()["slide"]["text"],
        **{key: getattr(step, key) for key in ("chapter", "viewer", "highlight", "rule")},
        **{key: getattr(ask, key) for key in ("kind", "options", "right", "explain", "hint")},
        "rules": [rule.id for rule in step.table.rules.rulebook],
        "move": questions.in_words(move.name, move.args) if move and move.seat not in (HOST, CHANCE) else "",
    }


def _download(screen: LessonScreen, message: Message) -> dict[str, str]:
    lesson, what = screen.lesson, message.get("what")
    stem = "-".join("".join(c if c.isalnum() else " " for c in lesson.title.lower()).split())[:60] or "lesson"
    if what == "lesson":
        return messages.download(f"{stem}.json", to_json(lesson))
    if what == "page":
        return messages.download(f"{stem}.html", pages.lesson_page(lesson, None))
    rows = [(a["step"], a["question"], a["answer"], "yes" if a["right"] else "no") for a in lesson.answers]
    return messages.download(f"{stem}-answers.csv", to_csv([("Step", "Question", "Answer", "Right"), *rows]))


HANDLERS: dict[str, Callable[[LessonScreen, Message], Any]] = {
    "go": _go,
    "answer": lambda screen, message: screen.lesson.answer(message.get("option")),
    "move": _move,
    "check": _check,
    "play": _play,
    "join": _join,
    "return": lambda screen, message: setattr(screen, "fork", None),
    "draft": _draft,
    "edit": lambda screen, message: editing.rewrite(screen.lesson, message),
    "insert": lambda screen, message: editing.insert(screen.lesson),
    "remove": lambda screen, message: editing.remove(screen.lesson),
    "download": _download,
}
