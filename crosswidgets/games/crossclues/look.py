"""How Cross Clues reads and looks: narration, captions, a plain picture and the table of results."""

from collections.abc import Callable, Iterator
from typing import Any

import crosswidgets as cw
from crosswidgets import Line, Seat, wordplay

from . import rules
from .rules import LETTERS, CrossCluesRules, State, crossing


class Look(CrossCluesRules):
    """Cross Clues in sentences, parts and tables."""

    def narrate(self, before: State, seat: Seat, move: cw.Move, after: State) -> Iterator[Line]:
        if move.name == "deal":
            yield Line(f"{2 * self._grid.side} code words are laid out around the grid.", rules.GRID)
            yield Line("The cards are shuffled and dealt.", rules.HANDS)
        elif move.name == "ready":
            yield Line(f"The clock starts: {self._grid.minutes} minutes.", rules.CLOCK)
        elif move.name == "clue" and after.pending:
            word = after.pending.word
            told = (
                f"{seat} gives the clue {wordplay.upper(word, self.language)}"
                if word
                else f"{seat} says a clue aloud"
            )
            yield Line(
                f"{told}.",
                rules.CLUE,
                f"{told}, for {_described(after, after.pending.card, self.language)}.",
                (seat,),
            )
        elif move.name == "guess":
            yield from _guessed(before, after, self.language)
        elif move.name == "time_up":
            yield Line("Time is up.", rules.THE_END)
            if before.pending:
                yield Line("The last clue was not guessed in time.", rules.TIME_UP)
        if after.ending == "cards_out":
            yield Line("That was the last card.", rules.THE_END)
        if after.ending:
            score, cards = len(after.filled), len(self._grid.cells)
            yield Line(f"{score} of {cards} cards are on the grid: {self._grid.rating(score)}.", rules.RATING)

    def log_heading(self, state: State) -> str:
        """A clue and its guess go together."""
        return f"Clue {len(state.played) + 1}" if state.started and state.columns else "Set-up"

    def caption(self, view: Any) -> str:
        """Who does what next, or how it ended."""
        if view.outcome:
            opening = {"time_up": "Time is up. ", "ended": "Ended early. "}.get(view.outcome.reason, "")
            perfect = ", a perfect grid" if view.score == view.targets["perfect"] else ""
            return f"{opening}{view.score} of {view.targets['perfect']} cards placed{perfect}."
        if not view.columns:
            return "Host: enter the code words and the order of the cards."
        if not view.started:
            return "Read the code words. The host starts the clock."
        if view.pending:
            clue = wordplay.upper(view.pending.word, self.language) if view.pending.word else "the clue"
            return f"Everyone but {view.pending.giver}: which cell is {clue}?"
        return "Anyone with a card: think of one word that joins its two code words."

    def picture(self, view: Any) -> list[Any]:
        """The grid in parts, for places where the board cannot run."""
        clues = {clue.card: clue.word or "✓" for clue in view.clues if clue.right}
        cells = ["", *view.columns]
        for number, word in enumerate(view.rows, 1):
            cells += [word, *(clues.get(f"{letter}{number}", "") for letter in LETTERS[: len(view.rows)])]
        return [cw.parts.Grid(cells, len(view.columns) + 1), cw.parts.Score({"Score": view.score})]

    def results_table(self, view: Any) -> list[tuple[object, ...]]:
        """Each clue of a finished game: what was meant, and what was guessed."""

        def words(cell: str) -> str:
            return " + ".join(crossing(view.columns, view.rows, cell))

        rows: list[tuple[object, ...]] = [
            ("Clue", "Given by", "Result", "Meant", "Meant cell", "Guessed", "Guessed cell")
        ]
        for giver, card, word, guess in view.revealed.clues:
            if giver:
                result = "right" if guess == card else "missed"
                rows.append((word or "(said aloud)", giver, result, words(card), card, words(guess), guess))
        return rows


def _guessed(before: State, after: State, language: str) -> Iterator[Line]:
    giver, card, _, guess = after.played[-1]
    told = f"The team guesses {_described(after, str(guess), language)}"
    if guess == card:
        yield Line(
            f"{told}. Right! The card goes on the grid.", rules.RIGHT, reveals="which card a clue was for"
        )
    else:
        missed = f"{told}. Wrong: the card is put aside."
        yield Line(missed, rules.WRONG, f"{missed} It was {card}.", (giver,))
    if before.pile:
        drawn = f"{giver} draws {_described(after, before.pile[0], language)}."
        yield Line(f"{giver} draws a card.", rules.REFILL, drawn, (giver,))


def _described(state: State, cell: str, language: str) -> str:
    words = (wordplay.displayed(word, language) for word in crossing(state.columns, state.rows, cell))
    return f"{cell} ({' + '.join(words)})"


def spots(view: Any) -> Iterator[str]:
    """What a highlight can name on the board."""
    side = rules.GRIDS[view.options.size].side
    columns, rows = LETTERS[:side], range(1, side + 1)
    yield from ("hand", "clue", "score", "pile", "aside")
    yield from (f"{kind}:{column}{row}" for kind in ("cell", "card") for column in columns for row in rows)
    yield from (*(f"column:{column}" for column in columns), *(f"row:{row}" for row in rows))


PHRASES: dict[str, Callable[..., str]] = {
    "clue": lambda card, word: (
        f"give the clue {word.upper()} for {card}" if word else f"say a clue for {card}"
    ),
    "guess": lambda cell: f"guess {cell}",
}
"""How a lesson words a move that has not been made."""
