"""A `Moment`: a game just after a move."""

from collections.abc import Sequence
from typing import Any

from .moves import NO_ARGS, Args, Line, Outcome
from .states import copied
from .verdicts import Verdicts


class Moment:
    """A game just after a move. Each points to the one before, so undo and fork copy nothing."""

    def __init__(
        self,
        before: "Moment | None",
        seat: str,
        name: str,
        args: Args,
        state: Any,
        outcome: Outcome | None,
        waiting: Sequence[str],
        draws: int,
    ) -> None:
        self.before, self.seat, self.name = before, seat, name
        self.args, self.state = args, state
        self.kept = state
        """The state itself, which nobody may change."""
        self.outcome, self.waiting = outcome, waiting
        self.draws = draws
        """How many moves chance has made. It picks the next draw, so a move made again gets the same roll."""

    # Few moments differ from these.
    automatic = False
    overruled = False
    verdicts: Verdicts = NO_ARGS
    lines: tuple[Line, ...] | None = None
    """Its narration, once somebody has asked."""
    needs: tuple[str | None, Sequence[str]] = (None, ())
    """The seat whose awaited moves were last asked for, and those moves."""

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

    fixed: dict[int, Any]
    """See `copied`."""

    @property
    def state(self) -> Any:
        return copied(self.kept, self.fixed)

    @state.setter
    def state(self, state: Any) -> None:
        self.kept = state
