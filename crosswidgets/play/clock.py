"""A countdown that can be paused."""

import time

from ..core.moves import Timer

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
