"""How much a room takes before it refuses. docs/rooms.md states the same figures."""

import time

MESSAGE = 8192
"""Bytes in one message from a phone."""
NAME = 40
TABLES = 60
LOBBY = 10
"""Tables on one page of a phone's lobby."""
PLAYERS = 400
KNOCKING = 100
"""People who wait to be admitted."""
CONNECTIONS = 600
TABS = 3
"""Connections of one player."""
SCREENS = 10
"""Read-only pages."""
RELAYED = 2000
"""Connections through one Jupyter server, to all its rooms."""
RATE, BURST = 20, 120
"""Messages a second from one phone, and how many may come at once."""
MOVE = 4
"""A move counts as this many messages, since it is saved and sent to the whole table."""
GREETING = 10.0
"""Seconds for a new connection to say hello."""
SILENCE = 90.0
"""Seconds without a message after which a phone is taken to be gone."""


class Allowance:
    """A token bucket. It may go into debt, which tells a phone that never lets up from a hasty one."""

    def __init__(self) -> None:
        self._left: float = BURST
        self._since = time.monotonic()

    def spend(self, cost: int) -> bool:
        """Whether there was enough left."""
        now = time.monotonic()
        self._left = max(-BURST, min(BURST, self._left + (now - self._since) * RATE) - cost)
        self._since = now
        return self._left >= 0

    @property
    def exhausted(self) -> bool:
        """Whether the sender has gone on long after being refused."""
        return self._left <= -BURST
