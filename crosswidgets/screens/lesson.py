"""The lesson player: its messages, its editor, and the real game that "Play from here" opens."""

from typing import Any

from ..lessons import Lesson, questions
from ..lessons.script import attempts_of, record, steps_of, to_json
from ..play.game import Game, session_of
from ..protocol import asked
from ..protocol.shown import Download, Forked, LessonState, Problem, Slide
from ..words.export import to_csv
from . import messages, pages, slides
from .editor import EditorScreen
from .host import HostScreen
from .sheet import stem_of
from .tickets import redeem

MOVED_ON = "The lesson has moved on meanwhile. Look at the step again."


class LessonScreen:
    """One player of one lesson. The lesson itself keeps the step and the answers."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.editor = EditorScreen(lesson)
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

    def state(self, window: str | None = None) -> LessonState | Forked:
        """What one window shows. Only a game played from a step has secrets."""
        lesson = self.lesson
        if self.fork:
            return {"fork": self.fork.state(window)}
        state: LessonState = {
            "outline": slides.outline(lesson),
            "slide": self._slide(),
            "score": slides.score(lesson),
        }
        # A saved notebook must not hold a question's answer.
        return state if window is None else self.editor.added_to(state)

    def handle(self, window: str, sent: object) -> Any:
        """Act on a message from one window, and return the reply. Errors are for `problem`."""
        message: asked.ToLesson | asked.ToHost = asked.read(sent, asked.ToLesson | asked.ToHost)
        lesson = self.lesson
        match message:
            case asked.Fork(opened):
                self.fork = (self.fork or HostScreen(self.game().fork())) if opened else None
            case asked.PlayAs(seat) if self.fork:
                _play_among_bots(self.fork.game, seat)
            case _ if self.fork:
                return self.fork.handle(window, message)
            case _ if isinstance(message, asked.ToEditor):
                self.editor.handle(message)
            case asked.Answer(step) if step != lesson.step:
                raise ValueError(MOVED_ON)
            case asked.Go(by, to):
                lesson.step = lesson.step + by if to is None else to
            case asked.Answer(_, option):
                lesson.answer(option)
            case asked.Move(prompt, args) if self.editor.open:
                self.editor.add_right_move(self._asked(prompt), args)
            case asked.Move(prompt, args):
                attempt = questions.mark(steps_of(lesson)[lesson.step], self._asked(prompt), args)
                record(lesson, attempt)
                if not attempt.right:
                    # To the board this is a refusal, so it keeps what was typed or picked for a second try.
                    raise ValueError("That is not the move. Try again.")
            case asked.Check(prompt):
                self._asked(prompt)
                return messages.check(self.game(), message)
            case asked.DownloadLesson(what):
                return _download(lesson, what)
            case _:
                raise ValueError("A lesson's board cannot do that. Use Play from here.")
        return None

    def problem(self, window: str, message: object, error: Exception) -> Problem:
        """The error that a message met, as its window may see it."""
        if self.fork:
            return self.fork.problem(window, message, error)
        return messages.problem(error, self.game()) | {"overrule": False}

    def _slide(self) -> Slide:
        return slides.slide(steps_of(self.lesson), self.lesson.step, attempts_of(self.lesson), self.game())

    def _asked(self, prompt: str) -> str:
        """The name of a prompt's move, which must answer an open question."""
        step = steps_of(self.lesson)[self.lesson.step]
        if not step.ask or step.ask.kind != "move" or questions.solved(attempts_of(self.lesson)):
            raise ValueError(MOVED_ON)
        ticket = redeem(session_of(self.game()), prompt)
        if ticket.seat != step.last_move.seat:
            raise ValueError(MOVED_ON)
        return ticket.prompt.move


def _play_among_bots(game: Game, own: str) -> None:
    session_of(game).seat(own)
    game.pause()
    for seat in game.players:
        game.set_bot(seat, None if seat == own else "smart")
    game.resume()


def _download(lesson: Lesson, what: str) -> Download:
    stem = stem_of(lesson.title).lower()
    if what == "lesson":
        return messages.download(f"{stem}.json", to_json(lesson))
    if what == "page":
        return messages.download(f"{stem}.html", pages.lesson_page(lesson, None))
    rows = [(a["step"], a["question"], a["answer"], "yes" if a["right"] else "no") for a in lesson.answers]
    return messages.download(f"{stem}-answers.csv", to_csv([("Step", "Question", "Answer", "Right"), *rows]))
