"""What a class book records of Crosscheck."""

from collections.abc import Iterator

import crosswidgets as cw

from .rules import CrosscheckRules, State

GOT = {"right": True, "synonym": True, "wrong": False, "passed": False}


class Marks(CrosscheckRules):
    """A player meets the answer to their clue, and misses it by a pass or a word that is not accepted."""

    def words_met(
        self, before: State, seat: str, move: cw.Move, after: State, now: State
    ) -> Iterator[cw.Met]:
        if move.name not in ("answer", "pass_clue"):
            return
        card = now.cards[len(after.cards) - 1]
        if card.result in GOT:
            yield cw.Met(card.answer.lower(), GOT[card.result], card.clue, card.given.lower() or "(pass)")
