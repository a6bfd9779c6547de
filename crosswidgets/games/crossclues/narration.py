"""Cross Clues in sentences: what each move did, and what happens next."""

from collections.abc import Iterator
from typing import Any

from ...core.moves import Line
from . import laws
from .state import Size, State, crossing


def narrate(before: State, seat: str, name: str, after: State, size: Size) -> Iterator[Line]:
    """Say what a move did."""

    def described(cell: str) -> str:
        return f"{cell} ({' + '.join(crossing(after.columns, after.rows, cell)).upper()})"

    if name == "deal":
        yield Line(f"{2 * size.side} code words are laid out around the grid.", laws.GRID)
        yield Line("The cards are shuffled and dealt.", laws.HANDS)
    elif name == "ready":
        yield Line(f"The clock starts: {size.minutes} minutes.", laws.CLOCK)
    elif name == "clue" and after.pending:
        word = after.pending.word
        told = f"{seat} gives the clue {word.upper()}" if word else f"{seat} says a clue aloud"
        yield Line(f"{told}.", laws.CLUE, f"{told}, for {described(after.pending.card)}.", (seat,))
    elif name == "guess" and before.pending:
        giver, card, _, guess = after.played[-1]
        told = f"The team guesses {described(str(guess))}"
        if guess == card:
            yield Line(f"{told}. Right! The card goes on the grid.", laws.RIGHT)
        else:
            missed = f"{told}. Wrong: the card is put aside."
            yield Line(missed, laws.WRONG, f"{missed} It was {card}.", (giver,))
        if before.pile:
            yield Line(
                f"{giver} draws a card.", laws.REFILL, f"{giver} draws {described(before.pile[0])}.", (giver,)
            )
    elif name == "time_up":
        yield Line("Time is up.", laws.THE_END)
        if before.pending:
            yield Line("The last clue was not guessed in time.", laws.TIME_UP)
    cards_out = name == "guess" and len(after.played) == size.side**2
    if cards_out:
        yield Line("That was the last card.", laws.THE_END)
    if cards_out or name == "time_up":
        score = len(after.filled)
        yield Line(f"{score} of {size.side**2} cards are on the grid: {size.rating(score)}.", laws.RATING)


def caption(view: Any) -> str:
    """Who does what next, or how it ended."""
    if view.outcome:
        opening = {"time_up": "Time is up. ", "ended": "Ended early. "}.get(view.outcome.reason, "")
        perfect = ", a perfect grid" if view.score == view.targets["perfect"] else ""
        return f"{opening}{view.score} of {view.targets['perfect']} cards placed{perfect}."
    if not view.columns:
        return "Enter the code words and the order of the cards."
    if not view.started:
        return "Read the code words, then start the clock."
    if view.pending:
        clue = view.pending.word.upper() if view.pending.word else "the clue"
        return f"Everyone but {view.pending.giver}: which cell is {clue}?"
    return "Anyone with a card: think of one word that joins its two code words."
