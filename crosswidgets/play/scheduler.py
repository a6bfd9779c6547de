"""The one place that knows whether this Python has threads. Pyodide, in a browser, has none."""

import asyncio
import contextlib
import functools
import threading
from collections.abc import Callable


@functools.cache
def has_threads() -> bool:
    """Found out once, by trying."""
    try:
        threading.Thread(daemon=True).start()
    except RuntimeError:
        return False
    return True


def aside(job: Callable[[], object]) -> None:
    """Do a long job on a thread that will not keep Python alive, or where there are none at once."""
    if has_threads():
        threading.Thread(target=job, name="crosswidgets", daemon=True).start()
    else:
        job()


@functools.cache
def _own_loop() -> asyncio.AbstractEventLoop:
    """Timers on the kernel's loop stop whenever a cell is busy, so ours run on a thread if they can."""
    loop = asyncio.new_event_loop()
    aside(loop.run_forever)
    return loop


def later(seconds: float, job: Callable[[], object]) -> None:
    """Plan a short job, from any thread."""
    with contextlib.suppress(RuntimeError):  # With neither threads nor a loop, no board can be waiting.
        loop = _own_loop() if has_threads() else asyncio.get_running_loop()
        loop.call_soon_threadsafe(loop.call_later, seconds, job)
