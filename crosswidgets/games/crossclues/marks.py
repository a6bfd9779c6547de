"""What a class book records of Cross Clues."""

from collections.abc import Iterator

import crosswidgets as cw

from .rules import CrossCluesRules, State, crossing


class Marks(CrossCluesRules):
    """A guess meets both code words of the clue's card, and misses each whose column or row it is not in."""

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
