"""Crosscurrent: the rules in rules.py, with a mixin for each thing around them."""

import crosswidgets as cw

from .beliefs import panel
from .bots import Bots
from .look import PHRASES, Look, spots
from .paper import Paper
from .position import Positions, reseated


class Crosscurrent(Look, Positions, Bots, Paper):
    """Pass your side's plans. The Alliance is larger, but only the Moles know who is who."""

    outcome_reasons = ("alliance_plans", "mastermind_expelled", "mole_plans", "mastermind_elected")
    front_end = cw.FrontEnd("crosscurrent", panel=panel, spots=spots, phrases=PHRASES, reseated=reseated)
