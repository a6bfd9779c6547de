"""A game's clock. It runs by itself in play; a simulation keeps it paused, and spends its time."""

import time

from ..core.engine import Moment
from ..core.moves import HOST, Timer
from ..core.rules import Rules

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

    def follow(
        self, rules: Rules, moment: Moment, left: float | None = None, made: Moment | None = None
    ) -> None:
        """Carry on with the same timer, start a new one, or set the time `left`. `made` is a new move."""
        state = moment.state
        timer = None if moment.outcome else rules.clock(state)
        if not timer:
            if state is not moment.kept:  # A timer's key might have been a part of it.
                moment.spare = state
        elif left is not None:
            self._left, self._since = min(left, timer.seconds), now()
        else:
            # A clock that outlives its own time-up starts afresh, or it would call time for ever.
            called_time = made and (made.seat, made.name) == (HOST, timer.expires)
            if called_time or self.timer is None or timer.key != self.timer.key:
                self._left, self._since = timer.seconds, now()
        self.timer = timer

    def time_up(self, needed: float = 0) -> str | None:
        """The move with which the host calls time, if none is left, or less than is `needed`."""
        timer, left = self.timer, self.left
        return timer.expires if timer and left is not None and (left == 0 or left < needed) else None

    def spend(self, seconds: float) -> None:
        """Take some time off the clock."""
        self._left = max(0.0, self._left - seconds)

    def pause(self, paused: bool) -> None:
        """Stop the clock, or let it run on."""
        self._left, self._since = self.left or 0.0, now()
        self.paused, self.held = paused, None

    def hold(self, since: float) -> None:
        """Stop the clock at what it showed at an earlier time."""
        self.pause(True)
        self._left = min(self._left + now() - since, self.timer.seconds if self.timer else 0)
        self.held = since

    def release(self) -> None:
        """Run on as if the clock had never been held."""
        self._since, self.paused, self.held = self.held or now(), False, None
