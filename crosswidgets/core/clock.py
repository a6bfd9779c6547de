"""A countdown that can be paused, and one background thread for everything that happens later."""

import heapq
import itertools
import logging
import threading
import time
from collections.abc import Callable

from .moves import Timer

now = time.monotonic


class Clock:
    """Follows the `Timer` that the rules give for each state."""

    def __init__(self) -> None:
        self.timer: Timer | None = None
        self.paused = False
        self.held: float | None = None
        """When the last screen went, if that is why the clock has stopped."""
        self._left = 0.0
        self._since = now()

    @property
    def left(self) -> float | None:
        """The seconds left, or None with no timer."""
        if self.timer is None:
            return None
        return self._left if self.paused else max(0.0, self._left - (now() - self._since))

    def follow(self, timer: Timer | None, left: float | None = None) -> None:
        """Carry on with the same timer, start a new one, or set the time `left`."""
        if timer and (left is not None or self.timer is None or timer.key != self.timer.key):
            self._left, self._since = timer.seconds if left is None else left, now()
        self.timer = timer

    def pause(self, paused: bool) -> None:
        """Stop the clock, or let it run on."""
        self._left, self._since = self.left or 0.0, now()
        self.paused, self.held = paused, None

    def hold(self, since: float) -> None:
        """Stop the clock at what it showed at an earlier time."""
        self.pause(True)
        self._left, self.held = (
            min(self._left + now() - since, self.timer.seconds if self.timer else 0),
            since,
        )

    def release(self) -> None:
        """Run on as if the clock had never been held."""
        self._since, self.paused, self.held = self.held or now(), False, None


class Scheduler:
    """Calls functions later, on one thread that lives only while there is something to do.

    Timers on the kernel's own loop would stop whenever a cell is busy.
    """

    def __init__(self) -> None:
        self._jobs: list[tuple[float, int, Callable[[], object]]] = []
        self._order = itertools.count()
        self._changed = threading.Condition()
        self._running = False

    def later(self, seconds: float, job: Callable[[], object]) -> bool:
        """Plan a short job. Returns False where there are no threads, as in JupyterLite."""
        with self._changed:
            self._running = self._running or in_background(self._run, "crosswidgets clock") is not None
            if self._running:
                heapq.heappush(self._jobs, (time.monotonic() + seconds, next(self._order), job))
                self._changed.notify()
            return self._running

    def _run(self) -> None:
        while job := self._next():
            try:
                job()
            except Exception:
                logging.getLogger("crosswidgets").exception("A background job failed")

    def _next(self) -> Callable[[], object] | None:
        with self._changed:
            while self._jobs or self._changed.wait(5) or self._jobs:
                wait = self._jobs[0][0] - time.monotonic()
                if wait <= 0:
                    return heapq.heappop(self._jobs)[2]
                self._changed.wait(wait)
            self._running = False
            return None


def in_background(job: Callable[[], object], name: str) -> threading.Thread | None:
    """Start a thread that will not keep Python alive. Returns None where there are no threads."""
    thread = threading.Thread(target=job, name=name, daemon=True)
    try:
        thread.start()
    except RuntimeError:
        return None
    return thread


later = Scheduler().later
