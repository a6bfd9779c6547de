"""What the table sees in Crosscheck. Every seat sees the same, and nobody sees an open clue's answer."""

from functools import lru_cache
from typing import Any

from ...core import parts
from ...core.moves import Args, Prompt
from ...core.shapes import plain
from . import placing, routes
from .books import Spelling, spell
from .layout import Layout, Run, layout_of
from .maps import map_of
from .state import Laid, State


def view(state: State, layout: Layout) -> dict[str, Any]:
    """The view of any seat, and of the public."""
    card = state.cards[-1] if state.cards else None
    if card and card.result == "open":
        card = card._replace(answer="")
    # A card stays up after its turn, so that a missed answer can be read, until the next throw.
    showing = state.phase not in ("roll", "draw") and (state.roll or 0) > 2
    return {
        "grid": layout.grid,
        "words": state.words,
        "blocks": state.blocks,
        "latest": state.latest,
        "sides": state.sides,
        "bars": dict(layout.bars),
        "bases": dict(layout.homes),
        "first_words": dict(layout.first_words),
        "scores": dict(state.scores),
        "player": state.player,
        "turns": state.turns,
        "phase": state.phase,
        "roll": state.roll,
        "card": card if showing else None,
        "agreed": state.agreed,
        "word": state.word,
        "first_home": state.first_home,
        "out_of_time": state.out_of_time,
    }


def layout_in(view: Any) -> Layout:
    """The board that a view shows."""
    return layout_of(view.board, view.players, view.sides, view.words, view.blocks)


def panel(view: Any) -> dict[str, Any]:
    """The printed map, and for each player their chain and the empty squares on their shortest way home."""
    return _panel(layout_in(view))


@lru_cache(maxsize=8)
def _panel(layout: Layout) -> dict[str, Any]:
    # Squares go as single numbers, counted along the rows, which keeps each snapshot small.
    width = len(layout.map.rows[0])
    chains, gaps = {}, {}
    for seat in layout.bars:
        route = routes.way_home(layout, seat)
        chains[seat] = [row * width + col for row, col in routes.chain(layout, seat)]
        empty = [row * width + col for row, col in route or () if (row, col) not in layout.letters]
        gaps[seat] = empty if route else None
    return {"map": list(layout.map.rows), "chains": chains, "gaps": gaps}


def packed(rules: Any, prompt: Prompt) -> list[dict[str, Any]]:
    """A prompt's choices, with those that differ only in their square as one. There may be a thousand."""
    if prompt.move not in ("place", "letter", "block"):
        return list(plain(prompt.choices))
    width = len(map_of(rules.board).rows[0])
    other = "direction" if prompt.move == "place" else "letter"
    squares: dict[str | None, list[int]] = {}
    for choice in prompt.choices:
        squares.setdefault(choice.get(other), []).append(choice["row"] * width + choice["col"])
    return [{other: value, "squares": some} for value, some in squares.items()]


def written(state: State, seat: str, args: Args) -> Laid | None:
    """The word or free letter that a move would write, if it writes one."""
    if "direction" in args and state.word:
        return Laid(seat, state.word, args["row"], args["col"], args["direction"])
    if "letter" in args and len(letter := spell(args["letter"])) == 1:
        return Laid(seat, letter, args["row"], args["col"])
    return None


def preview(layout: Layout, laid: Laid | None, spelling: Spelling) -> dict[str, Any]:
    """Each square that a word would take and each run that it would make, marked good or bad."""
    if laid is None:
        return {"squares": [], "runs": []}
    squares = [
        {
            "row": row,
            "col": col,
            "letter": letter,
            "good": not placing.square_fault(layout, laid.seat, (row, col), letter),
        }
        for (row, col), letter in zip(laid.span.squares, laid.word, strict=True)
    ]
    runs = [
        {
            "word": run.word,
            "squares": run.squares,
            "good": run.word == laid.word or run.word in spelling,
            "why": _why(run, laid, spelling),
        }
        for run in layout.runs(laid.span, laid.word)
    ]
    return {"squares": squares, "runs": runs if all(square["good"] for square in squares) else []}


def _why(run: Run, laid: Laid, spelling: Spelling) -> str:
    if run.word == laid.word:
        return "your answer"
    if spelling.dictionary is None:
        return "for the table to judge"
    if run.word in spelling:
        return "a word"
    if run.word[::-1] in spelling:
        return f"{run.word[::-1]} only if read the wrong way"
    return "not in the dictionary"


def results_table(view: Any) -> list[tuple[object, ...]]:
    """Each clue of a finished game, and how it was answered."""
    rows: list[tuple[object, ...]] = [("Player", "Clue", "Answer", "Given", "Result")]
    for seat, clue, _, answer, given, result in view.revealed.cards:
        rows.append((seat, clue, answer, given, "unfinished" if result in ("open", "offered") else result))
    return rows


def picture(view: Any) -> list[Any]:
    """The board in parts, for places where the board cannot run."""
    cells = [{" ": None, ".": "", "#": "■"}.get(mark, mark) for row in view.grid for mark in row]
    scores = [] if view.victory == "home" else [parts.Score(view.scores)]
    return [parts.Grid(cells, len(view.grid[0])), *scores]
