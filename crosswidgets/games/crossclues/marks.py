"""What a class book records of Cross Clues, and how its missed words come back."""

from collections.abc import Iterator
from random import Random

import crosswidgets as cw
from crosswidgets import wordplay

from .rules import CrossCluesRules, State, crossing


class Marks(CrossCluesRules):
    """A guess meets both code words of the clue's card, and misses each whose column or row it is not in."""

    revise: wordplay.ReviseOption = 0

    def chance(self, state: State, rng: Random) -> cw.Move:
        """The words to revise take the places of others that were dealt."""
        deal, due = super().chance(state, rng), wordplay.to_revise(self.words, self.revise)
        lines = {line: list(deal.args[line]) for line in ("columns", "rows")}
        absent = [word for word in due if word not in lines["columns"] + lines["rows"]]
        places = [
            (line, place)
            for line, words in lines.items()
            for place, word in enumerate(words)
            if word not in due and line not in state.staged
        ]
        for word, (line, place) in zip(absent, rng.sample(places, len(places)), strict=False):
            lines[line][place] = word
        return cw.Move("deal", {**deal.args, **lines})

    def words_met(
        self, before: State, seat: str, move: cw.Move, after: State, now: State
    ) -> Iterator[cw.Met]:
        if move.name != "guess":
            return
        _, card, _, guess = after.played[-1]
        meant, taken = (crossing(after.columns, after.rows, str(cell)) for cell in (card, guess))
        definitions = self.view(after, None)["definitions"]
        for word, answer in zip(meant, taken, strict=True):
            yield cw.Met(word, word == answer, definitions[word], answer, secret=guess != card)
