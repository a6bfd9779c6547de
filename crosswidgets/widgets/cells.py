"""Show rules or a game under a cell, and take down what an earlier run of that cell showed."""

from typing import Any

from IPython.core.getipython import get_ipython

from ..core.rules import Rules
from ..play.game import Game
from .board import Board
from .form import form_of

_shown: dict[str, tuple[object, list[Board]]] = {}
"""For each cell: its latest run, and the boards that this run made."""


def display(thing: Game | Rules) -> Any:
    """The output for a cell that ends in `thing`."""
    board = Board(thing) if isinstance(thing, Game) else form_of(thing)
    cell, run = current_cell()
    if cell:
        last_run, boards = _shown.get(cell, (run, []))
        if last_run != run:
            elsewhere = [other for key, (_, others) in _shown.items() if key != cell for other in others]
            for old in boards:
                if old is not board and old not in elsewhere:
                    old.close()
            boards = []
        _shown[cell] = run, [*boards, board]
    data, metadata = board._repr_mimebundle_()
    return {**data, "text/plain": repr(thing)}, metadata


def current_cell() -> tuple[str | None, object]:
    """The id of the cell that is running, if the front end gave one, and an id of this run of it."""
    shell = get_ipython()
    # JupyterLite's shell keeps no request, but its kernel does.
    request = getattr(shell, "parent_header", None) or getattr(
        getattr(shell, "kernel", None), "_parent_header", {}
    )
    return request.get("metadata", {}).get("cellId"), request.get("header", {}).get("msg_id")
