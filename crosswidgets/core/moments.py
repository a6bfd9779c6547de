"""A `Moment`: a game just after a move."""

from collections.abc import Sequence
from typing import Any

import msgspec

from .moves import NO_ARGS, Args, Line, Outcome
from .states import copied, is_untouched
from .verdicts import Verdicts


class Moment(msgspec.Struct, eq=False, weakref=True):
    """A game just after a move. Each points to the one before, so undo and fork copy nothing."""

    before: "Moment | None"
    seat: str
    name: str
    args: Args
    state: Any
    kept: Any
    """The state itself, which nobody may change."""
    outcome: Outcome | None
    waiting: Sequence[str]
    draws: int
    """How many moves chance has made. It picks the next draw, so a move made again gets the same roll."""
    spare: Any = None
    """A `state` whose reader has done with it, and kept no part of it. See `GuardedMoment`."""
    fixed: dict[int, Any] | None = None
    """See `copied`."""

    automatic: bool = False
    overruled: bool = False
    verdicts: Verdicts = NO_ARGS
    lines: tuple[Line, ...] | None = None
    """Its narration, once somebody has asked."""
    needs: tuple[str | None, tuple[str, ...]] = (None, ())
    """The seat whose awaited moves were last asked for, and those moves."""

    __repr__ = object.__repr__  # Its fields hold the secrets, and the whole game.

    def path(self, since: "Moment | None" = None) -> list["Moment"]:
        """The moments that led here, oldest first: from the start, or from just after `since`."""
        moments = []
        moment: Moment | None = self
        while moment is not None and moment is not since:
            moments.append(moment)
            moment = moment.before
        return moments[::-1]


class GuardedMoment(Moment):
    """A moment whose state could be changed in place, so that whoever reads it gets a copy of their own."""

    @property  # type: ignore[misc]
    def state(self) -> Any:
        """To compare is quicker than to copy, so the spare copy does again if nobody has changed it."""
        spare, self.spare = self.spare, None
        return (
            spare if spare is not None and is_untouched(spare, self.kept) else copied(self.kept, self.fixed)
        )
