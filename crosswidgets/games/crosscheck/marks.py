"""What a class book records of Crosscheck, and how its missed words come back."""

from collections.abc import Collection, Iterator
from functools import cached_property

import crosswidgets as cw
from crosswidgets import wordplay

from .rules import CrosscheckRules, State

GOT = {"right": True, "synonym": True, "wrong": False, "passed": False}


class Marks(CrosscheckRules):
    """A player meets the answer to their clue, and misses it by a pass or a word that is not accepted."""

    revise: wordplay.ReviseOption = 0

    def _fresh(self, state: State, roll: int) -> Collection[wordplay.Entry]:
        """Until the words to revise have all been asked, the book holds no others."""
        if self.revise and not state.next_clues:
            written = self._book.written
            asked = {written.get(wordplay.Entry(card.answer, card.clue)) for card in state.cards}
            due = {*wordplay.to_revise(self.book, self.revise)} - asked
            if clues := [clue for clue, word in written.items() if word in due]:
                return [clue for clue in clues if clue in self._book.by_roll.get(roll, ())]
        return super()._fresh(state, roll)

    @cached_property
    def _definitions(self) -> dict[str, str]:
        return wordplay.definitions_of(self.book if isinstance(self.book, tuple) else ())

    def words_met(
        self, before: State, seat: str, move: cw.Move, after: State, now: State
    ) -> Iterator[cw.Met]:
        if move.name not in ("answer", "pass_clue"):
            return
        card, entry = now.cards[len(after.cards) - 1], after.entry
        if card.result in GOT:
            word = entry if entry in self._definitions else wordplay.lower(entry, self.language)
            given = wordplay.lower(card.given, self.language) or "(pass)"
            yield cw.Met(word, GOT[card.result], self._definitions.get(entry, card.clue), given)
