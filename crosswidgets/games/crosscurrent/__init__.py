"""Crosscurrent: pass your side's plans, without being sure who is on your side."""

import crosswidgets as cw

from . import paper, views
from .rules import CrosscurrentRules


class Crosscurrent(CrosscurrentRules):
    """Pass your side's plans. The Alliance is larger, but only the Moles know who is who."""

    front_end = cw.FrontEnd("crosscurrent", panel=views.panel)
    paper_kit = paper.sections
