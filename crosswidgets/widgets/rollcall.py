"""Which windows still show a widget. Python calls the roll, since a closed page cannot always say goodbye.

Each call tells the windows when the next one is due, so that they notice a dead kernel in turn. To Binder and
to a hub's culler every call is activity, which is why the calls end once nobody uses the widget.
"""

from collections.abc import Callable
from typing import Any

from IPython.core.getipython import get_ipython

from ..play import clock, scheduler

KEEP_ALIVE = 45 * 60
"""Seconds after its last use for which an open board keeps the kernel alive."""
CALM, URGENT = 20.0, 2.0
"""Seconds between calls: usually, and while a clock runs or a secret is on show."""
MOST_MISSED = 3


class _Cells:
    """While a cell runs the windows' answers wait behind it, so their silence means nothing."""

    running = False

    def follow(self) -> None:
        shell = get_ipython()
        if shell and self._began not in shell.events.callbacks["pre_run_cell"]:
            self.running = True
            shell.events.register("pre_run_cell", self._began)
            shell.events.register("post_run_cell", self._ended)

    def _began(self, info: Any) -> None:
        self.running = True

    def _ended(self, result: Any) -> None:
        self.running = False


_cells = _Cells()


class RollCall:
    """The windows of one widget. The widget's lock is held around every method."""

    def __init__(self, when_due: Callable[[float], object]) -> None:
        self.windows: dict[str, int] = {}
        """How many calls in a row each has missed."""
        self.last_seen = self.used_at = self.made_at = clock.now()
        self._when_due = when_due
        self._due: float | None = None
        _cells.follow()

    @property
    def forgotten(self) -> bool:
        """Whether nobody has used the widget for so long that it no longer keeps anything going."""
        return clock.now() - self.used_at > KEEP_ALIVE

    def use(self) -> None:
        """A person has done something."""
        self.used_at = clock.now()

    def hear(self, window: str, going: bool = False) -> None:
        """A window has sent a message."""
        self.windows[window], self.last_seen = 0, clock.now()
        if going:
            del self.windows[window]

    def plan(self, urgent: bool) -> float | None:
        """See that a call is coming, and return the seconds until it does. None promises no call."""
        if not self.windows or self.forgotten:
            return None
        wait, now = URGENT if urgent else CALM, clock.now()
        if self._due is None or now + wait < self._due:
            due = self._due = now + wait
            scheduler.later(wait, lambda: self._when_due(due))
        return round(self._due - now, 1)

    def count(self, due: float) -> bool:
        """Strike off the windows that no longer answer. False if another call has replaced this one."""
        if due != self._due:
            return False
        self._due = None
        if not _cells.running:
            self.windows = {name: missed + 1 for name, missed in self.windows.items() if missed < MOST_MISSED}
        return True
