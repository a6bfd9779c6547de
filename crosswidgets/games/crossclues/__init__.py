"""Cross Clues: the rules in rules.py, with a mixin for each thing around them."""

import crosswidgets as cw

from .bots import Bots
from .look import PHRASES, Look, spots
from .marks import Marks
from .paper import Paper
from .position import Positions


class CrossClues(Look, Marks, Positions, Bots, Paper):
    """Work together to fill a grid: give one word that joins the two code words of your secret cell."""

    outcome_reasons = ("cards_out", "time_up")
    front_end = cw.FrontEnd("crossclues", spots=spots, phrases=PHRASES)
