"""What a class book records of Crosscheck."""

from collections.abc import Iterator
from functools import cached_property

import crosswidgets as cw
from crosswidgets import wordplay

from .rules import CrosscheckRules, State

GOT = {"right": True, "synonym": True, "wrong": False, "passed": False}


class Marks(CrosscheckRules):
    """A player meets the answer to their clue, and misses it by a pass or a word that is not accepted."""

    @cached_property
    def _definitions(self) -> dict[str, str]:
        return wordplay.definitions_of(self.book if isinstance(self.book, tuple) else ())

    def words_met(
        self, before: State, seat: str, move: cw.Move, after: State, now: State
    ) -> Iterator[cw.Met]:
        if move.name not in ("answer", "pass_clue"):
            return
        card, entry = now.cards[len(after.cards) - 1], after.entries[-1]
        if card.result in GOT:
            word = entry if entry in self._definitions else wordplay.lower(entry, self.language)
            given = wordplay.lower(card.given, self.language) or "(pass)"
            yield cw.Met(word, GOT[card.result], self._definitions.get(entry, card.clue), given)
