"""Many games on the real engine: odds, comparisons, tournaments, and a check of a game written in class."""

from .checking import check_game
from .comparing import compare
from .results import simulate

__all__ = ["check_game", "compare", "simulate"]
