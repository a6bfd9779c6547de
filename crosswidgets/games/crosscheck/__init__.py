"""Crosscheck: answer crossword clues, and link the answers from your Start Bar to your Home Base."""

import crosswidgets as cw

from . import paper, views
from .rules import CrosscheckRules


class Crosscheck(CrosscheckRules):
    """Answer crossword clues, and link the answers in a chain from your Start Bar to your Home Base."""

    front_end = cw.FrontEnd("crosscheck", panel=views.panel, pack=views.packed)
    paper_kit = paper.sections
