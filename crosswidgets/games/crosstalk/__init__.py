"""CrossTalk: two teams race to one keyword, and every public clue is heard by the other side first."""

import crosswidgets as cw

from . import paper
from .rules import CrossTalkRules


class CrossTalk(CrossTalkRules):
    """Lead your team to the keyword with one-word clues, though the other team always guesses first."""

    title = "CrossTalk"
    front_end = cw.FrontEnd("crosstalk")
    paper_kit = paper.sections
