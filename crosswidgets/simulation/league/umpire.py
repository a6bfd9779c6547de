"""Run an entry's code, and turn whatever it does wrong into a forfeit with its line."""

import builtins
import contextlib
import functools
import io
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any, NoReturn, TypeVar

from ...core.blame import is_ours
from ...play.mistakes import describe, line_in
from ...play.patience import within
from .entries import Unfit
from .records import Fault

Result = TypeVar("Result")
Tell = Callable[..., object]
LONGEST_REASON = 400
IMPORTING = 10.0
"""Seconds for a library's first import, which do not count against the move."""


class Forfeit(BaseException):
    """Not an Exception, so that neither a bot's `except Exception` nor the engine's stops it."""

    def __init__(self, kind: str, reason: str, line: str = "") -> None:
        short = reason if len(reason) <= LONGEST_REASON else f"{reason[:LONGEST_REASON]}…"
        self.fault = Fault(kind, short, line[:LONGEST_REASON])


def too_slow(seconds: float) -> str:
    """The reason for a forfeit on time."""
    return f"It took more than {seconds:g} second{'s' * (seconds != 1)}."


class Umpire:
    """Stands over one call at a time. It tells a keeper of each, who ends the process if it must.

    With no keeper it stops a loop by tracing, which is slow, and cannot stop a sleep.
    """

    def __init__(self, tell: Tell, has_keeper: bool) -> None:
        self.tell, self.has_keeper = tell, has_keeper
        self._frame: FrameType | None = None
        self._foul: Forfeit | None = None
        self._seat, self._seconds, self._began = "", 0.0, 0.0
        self._importing, self._depth = False, 0
        self._tried: set[str] = set()

    @property
    def last_line(self) -> str:
        """The line by which the last call returned, or at which it was stopped."""
        return line_in([(self._frame, self._frame.f_lineno)]) if self._frame else ""

    def run(self, seat: str, seconds: float, job: Callable[[], Result], may_print: bool = False) -> Result:
        """Do a job for a seat, or raise Forfeit. Only the processor's time counts here."""
        self._frame, self._foul, self._importing = None, None, False
        self._seat, self._seconds, self._began = seat, seconds, time.process_time()
        self.tell("watch", seat, seconds, self._began)
        try:
            with self._alone(may_print):
                result = self._call(job) if self.has_keeper else within(seconds, lambda: self._call(job))
        except TimeoutError:
            raise Forfeit("too slow", too_slow(seconds), self.last_line) from None
        finally:
            spent = time.process_time() - self._began
            self.tell("rest")
        if self._foul:
            raise self._foul
        if self.has_keeper and spent > seconds + IMPORTING * self._importing:
            raise Forfeit("too slow", too_slow(seconds), self.last_line)
        return result

    def _call(self, job: Callable[[], Result]) -> Result:
        profiler = sys.getprofile()
        sys.setprofile(self._note_frame)
        try:
            return job()
        except Forfeit:
            raise
        except Unfit as error:
            raise Forfeit("no bot", str(error)) from None
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) and not self.has_keeper:
                raise  # That is the user's.
            raise self._foul or _forfeit_for(error) from None
        finally:
            sys.setprofile(profiler if callable(profiler) else None)

    def _note_frame(self, frame: FrameType, event: str, arg: object) -> None:
        """Keep the entry's first frame, which still knows its line when it has returned."""
        if event == "call" and frame.f_globals.get("__package__") != __package__:
            self._frame = frame
            sys.setprofile(None)

    @contextlib.contextmanager
    def _alone(self, may_print: bool) -> Iterator[None]:
        """Nobody reads what an entry prints, and nobody types."""
        before = sys.stdin, sys.stdout, sys.stderr, builtins.input, builtins.__import__
        builtins.__import__ = functools.partial(self._import, builtins.__import__)
        sys.stdin, builtins.input = _Keyboard(self._asked), self._asked
        sys.stdout, sys.stderr = _Screen(None if may_print else self._printed), _Screen(None)
        sys.meta_path.insert(0, self)
        try:
            yield
        finally:
            sys.stdin, sys.stdout, sys.stderr, builtins.input, builtins.__import__ = before
            sys.meta_path.remove(self)

    def find_spec(self, name: str, *_: object) -> None:
        """Python asks this before each new import. A fresh process has many, through no bot's fault."""
        if name not in self._tried and not self._importing:
            self._importing = True
            self.tell("allow", self._seconds + IMPORTING)
        self._tried.add(name)

    def _import(self, usual: Callable[..., Any], *args: Any, **named: Any) -> Any:
        """An import statement. Once a new library is in, the entry's own time runs on."""
        self._depth += 1
        began = time.process_time()
        try:
            return usual(*args, **named)
        finally:
            self._depth -= 1
            if self._importing and not self._depth:
                self._importing, self._began = False, self._began + time.process_time() - began
                self.tell("watch", self._seat, self._seconds, self._began)

    def _asked(self, *_: object) -> NoReturn:
        self._call_foul("input", "It waited for someone to type. Take out the input().")

    def _printed(self, text: str) -> None:
        above = [frame for frame, _ in traceback.walk_stack(sys._getframe(2))]
        # It is not the entry's if the rules print in a position that it imagines, or a library as it loads.
        caller = next(
            (frame for frame in above if is_ours(frame) or "importlib" in frame.f_code.co_filename), None
        )
        if caller and caller.f_globals.get("__package__") == __package__:
            self._call_foul(
                "printed", f"It printed {text[:60]!r}. Give a reason with cw.Move(..., why=) instead."
            )

    def _call_foul(self, kind: str, reason: str) -> NoReturn:
        """It stands even if the entry catches the exception."""
        self._foul = self._foul or Forfeit(kind, reason, line_here(sys._getframe()))
        raise self._foul


def line_here(top: FrameType) -> str:
    """The entry's line in a stack that is running."""
    stack = list(traceback.walk_stack(top))
    depth = next(
        (n for n, (frame, _) in enumerate(stack) if frame.f_code.co_name == "_call" and is_ours(frame)), 0
    )
    return line_in(reversed(stack[:depth]))


def _forfeit_for(error: BaseException) -> Forfeit:
    line = line_in(traceback.walk_tb(error.__traceback__))
    if isinstance(error, SystemExit):
        return Forfeit("exited", "It tried to exit.", line)
    try:
        said = describe(error)
    except Exception:  # Its own exception may fail at being a text.
        said = type(error).__name__
    if isinstance(error, SyntaxError):
        line = said.partition("\n")[0]
    return Forfeit("crashed", said.removeprefix(line).strip(), line)


class _Screen(io.TextIOWrapper):
    def __init__(self, printed: Callable[[str], None] | None) -> None:
        super().__init__(io.BytesIO(), encoding="utf-8")
        self._printed = printed

    def write(self, text: str) -> int:
        if self._printed and text:
            self._printed(text)
        return len(text)


class _Keyboard(io.StringIO):
    def __init__(self, asked: Callable[..., Any]) -> None:
        super().__init__()
        vars(self).update(read=asked, readline=asked, readlines=asked)
