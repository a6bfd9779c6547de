"""CrossTalk: the rules in rules.py, with a mixin for each thing around them."""

import crosswidgets as cw

from .bots import Bots
from .look import PHRASES, Look, spots
from .marks import Marks
from .paper import Paper
from .position import Positions, reseated


class CrossTalk(Look, Marks, Positions, Bots, Paper):
    """Lead your team to the keyword with one-word clues, though the other team always guesses first."""

    title = "CrossTalk"
    outcome_reasons = ("points",)
    front_end = cw.FrontEnd("crosstalk", spots=spots, phrases=PHRASES, reseated=reseated)
