"""A lock that puts jobs off until it is free."""

import logging
import threading
from collections import deque
from collections.abc import Callable


class Lock:
    """It is re-entrant. Whoever lets go of it does the jobs that wait, in order and without holding it.

    If a thread is doing them already, that thread does the new ones too, and nobody waits for it.
    """

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._depth = 0
        self._jobs: deque[Callable[[], object]] = deque()
        self._working = False

    def afterwards(self, job: Callable[[], object]) -> None:
        """Have a job done once the lock is free."""
        with self:
            self._jobs.append(job)

    def __enter__(self) -> None:
        self._lock.acquire()
        self._depth += 1

    def __exit__(self, *error: object) -> None:
        self._depth -= 1
        mine = bool(self._jobs) and not (self._depth or self._working)
        self._working |= mine
        self._lock.release()
        try:
            while mine and (job := self._next()):
                try:
                    job()
                except Exception:  # The move is made, whatever becomes of a board.
                    logging.getLogger("crosswidgets").exception("An observer of the game failed")
        except BaseException:  # After an interrupt, the rest are for whoever lets go next.
            self._working = False
            raise

    def _next(self) -> Callable[[], object] | None:
        with self._lock:
            self._working = bool(self._jobs)
            return self._jobs.popleft() if self._jobs else None
