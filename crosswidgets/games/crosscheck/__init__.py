"""Crosscheck: the rules in rules.py, with a mixin for each thing around them."""

import crosswidgets as cw

from .bots import Bots
from .layout import layout_in
from .look import PHRASES, Look, packed, panel, spots
from .marks import Marks
from .paper import Paper
from .position import Positions, reseated


class Crosscheck(Look, Marks, Positions, Bots, Paper):
    """Answer crossword clues, and link the answers in a chain from your Start Bar to your Home Base."""

    outcome_reasons = ("home", "points", "time_up", "stalemate")
    front_end = cw.FrontEnd(
        "crosscheck",
        panel=lambda view: panel(layout_in(view)),
        pack=packed,
        spots=spots,
        phrases=PHRASES,
        reseated=reseated,
    )
