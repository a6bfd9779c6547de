"""What each player of Cross Clues may know, and what everyone learns at the end."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ...core import parts
from ...words.entries import fold
from .state import LETTERS, Size, State, crossing


class Heard(NamedTuple):
    """A clue as the table knows it. `card` is None unless it was guessed, or is the viewer's own."""

    giver: str
    word: str | None
    guess: str | None
    card: str | None
    right: bool


def view(state: State, seat: str | None, size: Size, definitions: Mapping[str, str]) -> dict[str, Any]:
    """One seat's view, or with None the public one."""
    heard = [
        Heard(giver, word, guess, card if guess == card or giver == seat else None, guess == card)
        for giver, card, word, guess in (*state.played, *([state.pending] if state.pending else []))
    ]
    filled = state.filled
    return {
        "columns": state.columns,
        "rows": state.rows,
        "definitions": {word: definitions.get(fold(word), "") for word in state.columns + state.rows},
        "hand": state.hands.get(seat or "", ()),
        "hand_sizes": {player: len(hand) for player, hand in state.hands.items()},
        "pile_size": len(state.pile),
        "started": state.started,
        "pending": heard[-1] if state.pending else None,
        "clues": tuple(heard[: len(state.played)]),
        "filled": filled,
        "score": len(filled),
        "rating": size.rating(len(filled)),
        "targets": {
            "average": size.average,
            "good": size.good,
            "awesome": size.awesome,
            "perfect": size.side**2,
        },
    }


def secrets(state: State) -> dict[str, Any]:
    """The hands, the pile, and the card behind every clue."""
    return {"hands": dict(state.hands), "pile": state.pile, "clues": state.played, "pending": state.pending}


def results_table(view: Any) -> list[tuple[object, ...]]:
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


def picture(view: Any) -> list[Any]:
    """The grid in parts, for places where the board cannot run."""
    clues = {clue.card: clue.word or "✓" for clue in view.clues if clue.right}
    cells = ["", *view.columns]
    for number, word in enumerate(view.rows, 1):
        cells += [word, *(clues.get(f"{letter}{number}", "") for letter in LETTERS[: len(view.rows)])]
    return [parts.Grid(cells, len(view.columns) + 1), parts.Score({"Score": view.score})]
