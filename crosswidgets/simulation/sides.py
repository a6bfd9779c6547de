"""The games that are played in sides, so that bots can be given, and wins counted, by side."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..core.rules import Rules


class Sides(NamedTuple):
    """The sides' names, and `of(state, seat)`. In Crosscurrent the deal decides, so it differs by game."""

    names: tuple[str, ...]
    of: Callable[[Any, str], str]


def _by_role(state: Any, seat: str) -> str:
    return "alliance" if state.hidden.minds[seat].role == "alliance" else "mole"


SIDES = {
    "crosscurrent": Sides(("alliance", "mole"), _by_role),
    "crosstalk": Sides(("black", "blue"), lambda state, seat: state.team_of(seat)),
}


def sides_of(rules: Rules) -> Sides | None:
    """A game's sides, if it has any."""
    return SIDES.get(rules._kind)
