"""Stop a call of a user's function that never returns, at no cost to the millions that do.

Nothing is timed or traced. A thread looks at the stack a few times a second, and a call is stuck if its
frame is there every time.
"""

import itertools
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from types import FrameType
from typing import Any, TypeVar

from ..core.blame import is_ours
from . import scheduler
from .mistakes import line_in
from .patience import JUMP_TO_ITSELF, LINES_TRACED, _Overtime, _Rearm

Result = TypeVar("Result")
TICK = 0.25


class _Stop(_Overtime):
    """Python makes it in the thread that it stops, which is the only one that can switch its tracing on."""

    def __init__(self) -> None:
        sys.settrace(_again)


def _again(frame: FrameType, event: str, arg: object) -> Any:
    """Stop a frame that has caught the exception, as a bare `except:` does."""
    if event == "line":
        frame.f_trace = _Rearm(frame, _again)  # type: ignore[assignment]
        raise _Overtime
    return None if event == "call" else _again


def _wake(number: int, frame: FrameType | None) -> None:
    """Stands in where interrupts are ignored, as in a background job, since only a handler ends a sleep."""


def watched(seconds: float, job: Callable[[], Result], trace: bool = True) -> Result:
    """Do a job here. Raise TimeoutError if one call that it makes of a user's function outlasts `seconds`.

    Where there are no threads it takes a slow `trace` to look, and without that the job is not watched.
    """
    if not (trace or scheduler.has_threads()):
        return job()
    watch, debugger = _Watch(seconds, sys._getframe()), sys.gettrace()
    try:
        try:
            watch.begin()
            return job()
        finally:
            watch.end()
    except (_Overtime, KeyboardInterrupt):
        if not watch.verdict:
            raise
    finally:
        if watch.verdict or not scheduler.has_threads():
            sys.settrace(debugger)
    raise TimeoutError(watch.verdict)


class _Watch:
    def __init__(self, seconds: float, base: FrameType) -> None:
        self.seconds, self.base, self.thread = seconds, base, threading.get_ident()
        self.verdict = ""
        self._call: FrameType | None = None
        self._ticks = 0
        self._next_look = 0.0
        self._over = threading.Event()

    def begin(self) -> None:
        if scheduler.has_threads():
            self._hand_interrupts(signal.SIG_IGN, _wake)
            scheduler.aside(self._patrol)
        else:
            sys.settrace(self._trace)

    def end(self) -> None:
        self._over.set()
        self._hand_interrupts(_wake, signal.SIG_IGN)

    def _hand_interrupts(self, old: Any, new: Any) -> None:
        if self.thread == threading.main_thread().ident and signal.getsignal(signal.SIGINT) is old:
            signal.signal(signal.SIGINT, new)

    def _stuck(self, top: FrameType | None) -> list[FrameType]:
        """Take one look. Returns the frames of a call that has had its time, the innermost first."""
        stack = [frame for frame, _ in traceback.walk_stack(top)] if top else []
        inside = stack[: stack.index(self.base)] if self.base in stack else []
        theirs = list(itertools.dropwhile(is_ours, reversed(inside)))
        call = theirs[0] if theirs else None
        # Ticks are counted rather than seconds, so that a laptop may sleep meanwhile.
        self._call, self._ticks = call, self._ticks + 1 if call is self._call else 0
        if call is None or self._ticks * TICK < self.seconds:
            return []
        self.verdict = self.verdict or (
            f"{call.f_code.co_name}() did not return within {self.seconds:g} seconds, and was stopped. "
            f"{line_in([(frame, frame.f_lineno) for frame in theirs])}".strip()
        )
        return [frame for frame in reversed(theirs) if not is_ours(frame)]

    def _patrol(self) -> None:
        tries = 0
        while not self._over.wait(TICK):
            if frames := self._stuck(sys._current_frames().get(self.thread)):
                tries += 1
                self._stop(frames, asleep=tries == 4)

    def _stop(self, frames: list[FrameType], asleep: bool) -> None:
        import ctypes

        for frame in frames:
            if frame.f_globals is frames[-1].f_globals:  # A library is left to release its locks.
                frame.f_trace = _again
        if self._over.is_set():
            return
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(self.thread), ctypes.py_object(_Stop))
        # That waits for Python's next instruction. Only a signal ends a sleep, and only in the main thread.
        interruptible = signal.getsignal(signal.SIGINT) in (signal.default_int_handler, _wake)
        if asleep and interruptible and self.thread == threading.main_thread().ident:
            if sys.platform == "win32":
                signal.raise_signal(signal.SIGINT)
            else:
                signal.pthread_kill(self.thread, signal.SIGINT)

    def _trace(self, frame: FrameType, event: str, arg: object) -> Any:
        if event == "call":
            frame.f_trace_opcodes = JUMP_TO_ITSELF in frame.f_code.co_code
            return None if is_ours(frame) else self._trace
        if event in ("line", "opcode") and (self.verdict or time.monotonic() > self._next_look):
            self._next_look = time.monotonic() + TICK * LINES_TRACED
            if self._stuck(frame):
                frame.f_trace = _Rearm(frame, self._trace)  # type: ignore[assignment]
                raise _Overtime
        return self._trace
