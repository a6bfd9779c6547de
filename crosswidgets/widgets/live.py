"""The live loop: when a cell runs again, its games carry on, and every board follows the edits of its class.

Nothing happens until the cell has finished, since a class may need what the cell defines below it.
"""

from collections import defaultdict
from functools import partial
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary, WeakSet

from IPython.core.getipython import get_ipython
from IPython.display import display

from .. import _bridge
from ..core.rules import Rules
from ..play.game import Game, session_of
from ..screens import edits
from .lineage import Lineage, Name, descends
from .remembering import Cell, Start

if TYPE_CHECKING:
    from .board import Board

_loops: WeakKeyDictionary[Any, "Loop"] = WeakKeyDictionary()


def follow(board: "Board") -> None:
    """Have a board follow the edits of its game's class."""
    if loop := _loop():
        loop.boards.add(board)
        loop.new_boards.append(board)


def class_defined(cls: type[Rules]) -> None:
    """Note a user's class, which may be an edit of an earlier one."""
    if loop := _loop():
        loop.new_classes.append(cls)


def _loop() -> "Loop | None":
    shell = get_ipython()
    if shell is not None and shell not in _loops:
        loop = _loops[shell] = Loop(shell.user_ns)
        shell.events.register("pre_run_cell", loop.before_cell)
        shell.events.register("post_run_cell", loop.after_cell)
    return None if shell is None else _loops[shell]


class Loop:
    """One kernel's boards, classes and cells."""

    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names
        self.boards: WeakSet[Board] = WeakSet()
        self.cells: defaultdict[str, Cell] = defaultdict(Cell)
        self.lineage = Lineage()
        self.new_boards: list[Board] = []
        self.new_classes: list[type[Rules]] = []
        self.older: dict[Game, Rules] = {}
        """The games from before this run, with the rules that they had."""

    def before_cell(self, info: object) -> None:
        self.new_boards, self.new_classes = [], []
        shown = (board.game for board in self._open_boards())
        kept = (start.game for cell in self.cells.values() for start in cell.kept)
        self.older = {game: game.rules for game in (*self._named_games(), *shown, *kept) if game}

    def after_cell(self, result: Any) -> None:
        boards, classes, older = list(filter(_is_open, self.new_boards)), self.new_classes, self.older
        self.new_boards, self.new_classes, self.older = [], [], {}
        if result is None:
            return
        error = result.error_before_exec or result.error_in_exec
        for (
            game,
            rules,
        ) in older.items():  # Starting an autosaved game again gives it the edited rules at once.
            if session_of(game).autosave and type(game.rules) is not type(rules):
                edits.reconsider(game, rules, error)
        cell_id = result.info.cell_id or _bridge.current_cell()[0]  # JupyterLite does not tell IPython.
        cell = self.cells[cell_id] if cell_id else Cell()
        edited = self.lineage.note(classes, self.names)
        shown = {board.game or board: board for board in boards}
        unshown = {game: None for game in self._named_games() if game not in older and game not in shown}
        starts = [Start(b, b.game, b._rules_shown, b.game not in older, bool(edited)) for b in shown.values()]
        starts += [Start(None, game, game.rules, True, bool(edited)) for game in unshown]
        cell.classes = cell.classes | edited if error or not edited else edited
        if error:
            self._keep_last_good(cell, error, starts)
            return
        for game in cell.warned:
            edits.forgive(game)
        cell.warned = []
        self.lineage.renew(edited, self.names)
        wanted = self._carry_on(cell, starts)
        self._follow_edits(edited, classes, wanted)

    def _keep_last_good(self, cell: Cell, error: BaseException, starts: list[Start]) -> None:
        """Running a cell clears its output, so the boards that it showed are put back under the traceback."""
        earlier = [start for start in cell.latest if start.board and start.made_here]
        fresh = [start.game for start in starts if start.made_here]
        games = [
            board.game for board in self._open_boards() if descends(type(board._rules_shown), cell.classes)
        ]
        for board in filter(None, (start.board for start in (starts if earlier else ()))):
            board.close()
        for board in filter(None, (start.board for start in earlier)):
            games.append(board.game)
            if _is_open(board) or board.game:
                display(board if _is_open(board) else board.game)  # type: ignore[no-untyped-call]
        cell.warned = [game for game in dict.fromkeys([*cell.warned, *games]) if game and game not in fresh]
        for game in cell.warned:
            edits.report(game, error)
        if not earlier and any(start.board for start in starts):
            cell.remember(starts, {})
        cell.has_failed = True

    def _carry_on(self, cell: Cell, starts: list[Start]) -> dict[Game, Rules]:
        """Put the games that a cell has just started where its earlier ones stand, old rules and all.

        Returns the rules that each is to go on under.
        """
        wanted: dict[Game, Rules] = {}
        pairs = cell.pairs(starts)
        for new, old in pairs.items():
            game, before = new.game, old.game
            if game is None and new.board and old.board:
                new.board._take_over(old.board)
                if new.game and type(new.game.rules) is not type(new.rules):
                    edits.follow(new.game, new.game.rules, partial(_instead, type(new.rules)))
            elif game and before and game is not before:
                wanted[game] = game.rules
                # A seat that the host handed to a bot keeps it. The rest are as the cell now has them.
                bots = {seat: bot for seat, bot in before.bots.items() if seat not in old.bots} | game.bots
                session_of(game).become(session_of(before).fork(bots=bots, paused=before.paused))
                session_of(game).earlier = session_of(before).earlier
        taken = [*pairs.values()]
        for new in starts:
            aside = cell.put_aside(new, taken) if new.board else None
            if aside and aside.game and new.game and not new.is_played:
                taken.append(aside)
                edits.offer(new.game, aside.game)
        cell.remember(starts, pairs)
        return wanted

    def _follow_edits(self, edited: set[Name], classes: list[type[Rules]], wanted: dict[Game, Rules]) -> None:
        def is_stale(cls: type[Rules]) -> bool:
            return cls not in classes and descends(cls, edited)

        for game, rules in wanted.items():
            if is_stale(type(rules)):
                edits.follow(game, rules, self.lineage.current)
            else:
                edits.carry_on(game, rules)
        boards = self._open_boards() if edited else []
        for board in boards:
            if is_stale(type(board._rules_shown)):
                board._follow_edit(self.lineage.current)
        for game in {game: None for board in boards for game in board._games if game not in wanted}:
            if is_stale(type(game.rules)):
                edits.follow(game, game.rules, self.lineage.current)

    def _named_games(self) -> list[Game]:
        return [value for name, value in list(self.names.items()) if type(value) is Game and name[:1] != "_"]

    def _open_boards(self) -> list["Board"]:
        return list(filter(_is_open, self.boards))


def _instead(cls: type[Rules], old: type[Rules]) -> type[Rules]:
    return cls


def _is_open(board: "Board") -> bool:
    return board.comm is not None
