"""A second look at a move, by minimax. Random playouts can miss a trap that takes several exact moves."""

from ..core.moves import Move
from .worlds import World

DEEPEST = 12


class Lookout:
    """Looks for forced losses in a game for two with no secrets, in at most so many worlds."""

    def __init__(self, world: World, seat: str, most_worlds: int) -> None:
        self.world, self.seat, self.left = world, seat, most_worlds
        self._lost: dict[str, bool] = {}

    def loses(self, move: Move) -> bool:
        """Whether the other seat can force a win after a move. In doubt it cannot."""
        return self._loses(self.world, self.seat, move, DEEPEST)

    def _loses(self, world: World, mover: str, move: Move, depth: int) -> bool:
        if self.left <= 0 or not depth:
            return False
        self.left -= 1
        after = world.after(mover, move)
        if after.work > world.work + 1:  # Chance has had a say.
            return False
        if outcome := after.outcome:
            return bool(outcome.winners) and self.seat not in outcome.winners
        if len(after.waiting) != 1:
            return False
        (mover,) = after.waiting
        key = f"{mover} {after.view()}"
        if key not in self._lost:
            self._lost[key] = False  # Play may come round to it again.
            if moves := after.moves(mover):
                losses = (self._loses(after, mover, each, depth - 1) for each in moves)
                self._lost[key] = all(losses) if mover == self.seat else any(losses)
        return self._lost[key]
