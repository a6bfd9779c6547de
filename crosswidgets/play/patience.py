"""Stop a user's code that runs for too long, by raising an exception in it from a trace function."""

import dis
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future, wait
from types import FrameType
from typing import Any, TypeVar

from . import scheduler
from .mistakes import NOT_THEIRS

Result = TypeVar("Result")
CALLS_TRACED, LINES_TRACED = 2.5, 6
"""A limit is this many times as long, which is about how much tracing slows a search."""
JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])
"""`while True: pass` on one line. Python 3.11 tells a trace function of no new line there."""


class _Overtime(BaseException):
    """Not an Exception, so that `except Exception` lets it pass."""


class _Rearm:
    """Python stops tracing when a trace function raises, and then drops the frame's `f_trace`.

    Put there, this switches tracing back on, so that a bare `except:` is stopped in its turn.
    """

    def __init__(self, frame: FrameType, trace: Any) -> None:
        self.frame, self.trace = frame, trace

    def __del__(self) -> None:
        sys.settrace(self.trace)
        self.frame.f_trace = self.trace


def within(seconds: float, job: Callable[[], Result], source: str = "") -> Result:
    """Do a job that would take up to about `seconds` untraced, or raise TimeoutError.

    `source` is a file that counts as the user's wherever it is.
    """
    # Tracing every line is slow, so it waits for the deadline if another thread can switch it on then.
    every_line = not scheduler.has_threads()
    limit = seconds * (LINES_TRACED if every_line else CALLS_TRACED)
    deadline = time.monotonic() + limit
    result: Future[Result] = Future()
    thinker = 0

    def trace(frame: FrameType, event: str, arg: object) -> Any:
        if event == "call":
            return follow(frame) if every_line else None
        if event in ("line", "opcode") and time.monotonic() > deadline:
            frame.f_trace = _Rearm(frame, trace)  # type: ignore[assignment]
            raise _Overtime
        return trace

    def follow(frame: FrameType) -> Any:
        file = frame.f_code.co_filename
        if file != source and file.startswith((*NOT_THEIRS, "<frozen")):
            return None  # A library is left to finish its call, since it may hold a lock.
        frame.f_trace_opcodes = JUMP_TO_ITSELF in frame.f_code.co_code
        return trace

    def run() -> None:
        nonlocal thinker
        thinker, debugger = threading.get_ident(), sys.gettrace()
        sys.settrace(trace)
        try:
            result.set_result(job())
        except SystemExit:
            result.set_exception(RuntimeError("it tried to exit."))
        except BaseException as error:
            result.set_exception(error)
        finally:
            sys.settrace(debugger)

    try:
        scheduler.aside(run)
        # A job that sleeps is left behind, and stopped when it wakes.
        late = not wait([result], limit).done or time.monotonic() > deadline
    finally:  # After an interrupt too.
        deadline, every_line = 0.0, True
        if not result.done() and scheduler.has_threads() and (top := sys._current_frames().get(thinker)):
            for frame, _ in traceback.walk_stack(top):
                frame.f_trace = follow(frame)
    if late:
        raise TimeoutError(f"it thought for more than {limit:g} seconds.")
    return result.result()
