"""The live loop: when a cell that defines a game's class runs again, the boards of that game carry on.

Nothing happens until the cell has finished, since a class may need what the cell defines below it.
"""

import re
from typing import TYPE_CHECKING, Any, NamedTuple
from weakref import WeakSet

from IPython.core.getipython import get_ipython
from IPython.display import display

from ..core.rules import Rules, defined
from ..play.game import Game, session_of
from ..screens import edits

if TYPE_CHECKING:
    from .board import Board


class Start(NamedTuple):
    """A board that a cell made for a class that the same cell defines."""

    board: "Board"
    how: object
    """How the cell started the game. Started any other way, it is a different game."""
    bots: frozenset[str]


_boards: WeakSet["Board"] = WeakSet()
_new_boards: list["Board"] = []
_new_classes: list[type[Rules]] = []
_starts: dict[str, list[Start]] = {}
"""For each cell: what its last good run started."""
_autosaving: dict[Game, Rules] = {}
"""The rules from before this cell. Starting an autosaved game again gives it the edited ones at once."""


def follow(board: "Board") -> None:
    """Have a board follow the edits of its game's class."""
    shell = get_ipython()
    if shell is None:
        return
    if _after_cell not in shell.events.callbacks["post_run_cell"]:
        shell.events.register("pre_run_cell", _before_cell)
        shell.events.register("post_run_cell", _after_cell)
    if _new_classes.append not in defined:
        defined.append(_new_classes.append)
    _boards.add(board)
    _new_boards.append(board)


def _before_cell(info: object) -> None:
    _forget_cell()
    games = filter(None, (board.game for board in _open_boards()))
    _autosaving.update({game: game.rules for game in games if session_of(game).autosave})


def _forget_cell() -> None:
    _new_boards.clear()
    _new_classes.clear()
    _autosaving.clear()


def _after_cell(result: Any) -> None:
    boards, classes = list(filter(_is_open, _new_boards)), list(_new_classes)
    autosaving = dict(_autosaving)
    _forget_cell()
    if result is None:
        return
    error = result.error_before_exec or result.error_in_exec
    for game, rules in autosaving.items():
        if type(game.rules) is not type(rules):
            edits.reconsider(game, rules, error)
    source, cell = result.info.raw_cell, result.info.cell_id
    starts = [_start(board) for board in boards if _defines(source, board)]
    earlier = [start for start in _starts.get(cell, []) if _mentions(source, start.board)]
    if error:
        _keep_last_good(error, source, starts, earlier)
        if earlier:
            return
    else:
        _follow_edits(classes, _pair_up(starts, earlier))
    if starts and cell:
        _starts[cell] = starts
    else:
        _starts.pop(cell, None)


def _keep_last_good(error: BaseException, source: str, starts: list[Start], earlier: list[Start]) -> None:
    """Running a cell clears its output, so the boards that it showed are put back under the traceback."""
    games = [board.game for board in _open_boards() if _defines(source, board)]
    for start in starts:
        if earlier:
            start.board.close()
        games.remove(start.board.game)
    for board, _, _ in earlier:
        games.append(board.game)
        if _is_open(board) or board.game:
            display(board if _is_open(board) else board.game)  # type: ignore[no-untyped-call]
    for game in filter(None, dict.fromkeys(games)):
        edits.report(game, error)


def _pair_up(starts: list[Start], earlier: list[Start]) -> dict[Game, Rules]:
    """Put the games that a cell has just started back where its last run's games stand, old rules and all.

    Returns the rules that each was started with.
    """
    wanted: dict[Game, Rules] = {}
    unpaired = list(earlier)
    for new in starts:
        if not (old := next((start for start in unpaired if start.how == new.how), None)):
            continue
        unpaired.remove(old)
        game, before = new.board.game, old.board.game
        if game is None:
            new.board._take_over(old.board)
        elif before and type(before.rules) is not type(game.rules) and game not in wanted:
            wanted[game] = game.rules
            # A seat that the host handed to a bot keeps it. The rest are as the cell now has them.
            bots = {seat: bot for seat, bot in before.bots.items() if seat not in old.bots} | game.bots
            session_of(game).become(session_of(before).fork(bots=bots, paused=before.paused))
    return wanted


def _follow_edits(classes: list[type[Rules]], wanted: dict[Game, Rules]) -> None:
    # A function that makes a class each time it is called makes variants, not edits.
    latest = {_name(cls): cls for cls in classes if "<locals>" not in cls.__qualname__}

    def edit_of(cls: type) -> type[Rules] | None:
        return None if cls in classes else latest.get(_name(cls))

    boards = _open_boards() if latest else []
    for board in boards:
        if cls := edit_of(board._class):
            board._follow_edit(cls)
    for game, rules in wanted.items():
        edits.carry_on(game, rules)
    for game in {game: None for board in boards for game in board._games if game not in wanted}:
        own, *parents = type(game.rules).__mro__
        if cls := edit_of(own):
            edits.follow_class(game, cls)
        elif cls := next(filter(None, map(edit_of, parents)), None):
            told = f"{cls.__name__} has changed. To play by it here, run the cell of {own.__name__} again."
            session_of(game).notify(edits.KEY, told)


def _start(board: "Board") -> Start:
    if not (game := board.game):
        return Start(board, _name(board._class), frozenset())
    # A seed that nobody gave is 128 random bits, and differs from run to run.
    seed = None if isinstance(game.seed, int) and game.seed.bit_length() > 64 else game.seed
    made = [moment for moment in session_of(game).now.path()[1:] if not moment.automatic]
    moves = [(moment.seat, moment.name, moment.args) for moment in made if moment.seat not in game.bots]
    # A game that resumes from its autosave has moves that the cell did not make.
    past = session_of(game).autosave or moves
    how = _name(board._class), game.players, seed, game.chance, session_of(game).position, past
    return Start(board, how, frozenset(game.bots))


def _name(cls: type) -> tuple[str, str]:
    return cls.__module__, cls.__qualname__


def _defines(source: str, board: "Board") -> bool:
    """Read from the text, since a cell with a SyntaxError defines nothing."""
    return bool(re.search(rf"^\s*class\s+{board._class.__name__}\b", source, re.MULTILINE))


def _mentions(source: str, board: "Board") -> bool:
    return bool(re.search(rf"\b{board._class.__name__}\b", source))


def _is_open(board: "Board") -> bool:
    return board.comm is not None


def _open_boards() -> list["Board"]:
    return list(filter(_is_open, _boards))
