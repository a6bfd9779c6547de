"""The choices that each move of Crosscheck offers, and why a move is not on offer."""

from ...core.moves import Input, Prompt, pick, require
from . import laws, placing
from .books import Spelling
from .layout import Layout
from .state import State

# Public words for the random bot to try, whatever the clue.
SAMPLES = """sun tea red star note rain stone train least garden listen orange teacher station morning
    elephant mountain notebook adventure telephone newspaper strawberry playground television""".split()  # noqa: SIM905


def prompt(state: State, seat: str, name: str, layout: Layout, spelling: Spelling) -> Prompt | None:
    """Every legal choice for a move. Words and letters are listed only where the referee accepts them."""
    if name == "place":
        spans = placing.placements(layout, seat, state.word, spelling)
        return Prompt(name, tuple([{"row": s[0][0], "col": s[0][1], "direction": way} for way, s in spans]))
    if name == "block":
        return Prompt(name, tuple([{"row": row, "col": col} for row, col in placing.block_squares(layout)]))
    if name == "letter":
        choices = [
            {"row": row, "col": col, "letter": letter}
            for row, col in placing.letter_squares(layout, seat)
            for letter in placing.letters_for(layout, (row, col), spelling)
        ]
        return Prompt(name, tuple(choices))
    if name in ("answer", "draw"):
        words = tuple(word for word in SAMPLES if len(word) == state.roll)
        if name == "draw":
            return Prompt(name, inputs=(Input("clue", ("Any word",)), Input("answer", words)))
        return Prompt(name, inputs=(Input("word", words),))
    if name == "roll":
        return pick(name, "value", range(1, 11))
    if name == "agree":
        return pick(name, "synonym", (True, False))
    return Prompt(name) if name in ("throw", "pass_clue", "skip", "time_up") else None


def why_not(state: State, seat: str, name: str) -> None:
    """Explain the commonest moves that are made at the wrong time."""
    if seat not in state.players:
        return
    if name == "agree" and state.phase == "agree":
        require(seat != state.player, laws.SYNONYM, f"{seat} gave that answer, so the others decide.")
        require(False, laws.SYNONYM, f"{seat} has agreed already. The others must agree too.")
    if name in ("throw", "answer", "pass_clue", "place", "block", "letter", "skip"):
        require(seat == state.player, laws.THROW, f"The turn belongs to {state.player}, so {seat} must wait.")
        require(state.phase != "throw", laws.THROW, f"{seat} must throw the die first.")
