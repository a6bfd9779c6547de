"""Find a game again in its autosave, when a cell or a kernel starts over."""

import contextlib
import threading
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .. import _bridge
from ..core.rules import Rules
from . import records
from .autosave import Autosave, held, same_table, set_aside
from .files import FOLDER, free_name, place_of
from .game import Game, pacing_of, session_of
from .saves import from_data, read_save, to_data
from .starting import new_game

_games: dict[Path, Game] = {}
"""The game at each path that is held."""
_opening = threading.RLock()


def start(rules: Rules, players: int | Iterable[str], autosave: str | Path | None, **settings: Any) -> Game:
    """What `Rules.start` does."""
    game = new_game(rules, players, **settings)
    if autosave is not None:
        game = resume_or_keep(game, Path(autosave), any_seed=settings["seed"] is None)
    pacing_of(game).carry_on()
    return game


def resume_or_keep(fresh: Game, path: Path, *, any_seed: bool) -> Game:
    """The game at `path` if it has the same settings and is unfinished or in a room; otherwise `fresh`."""
    path = place_of(path)
    with _opening:
        autosave = held.get(path) or Autosave(path)
        earlier = _games[path] if path in held else _read(path, fresh)
        if earlier and _carries_on(earlier, fresh, any_seed):
            return _resumed(earlier, autosave)
        if autosave.session:
            taken = f"Not saved any more: a new game has taken {path.name}."
            autosave.session.notify("not saved", taken, "unsaved")
        session_of(fresh).notices |= set_aside(path, f"What was in {path.name}")
        _games[path] = fresh
        autosave.follow(session_of(fresh))
        autosave.write()
        return fresh


def keep(game: Game, stem: str) -> Game:
    """Have a game autosave among the saved games, under a name of its own."""
    with _opening:
        path = free_name(FOLDER / f"{stem}-{time.strftime('%Y-%m-%d-%H%M%S')}.json", held)
        return resume_or_keep(game, path, any_seed=False)


def resume(path: Path, rules: type[Rules] | None = None) -> Game:
    """The game that is saved at `path`, saving there again."""
    path = path.resolve()
    with _opening:
        game = _games[path] if path in held else _opened(read_save(path), rules)
        return _resumed(game, held.get(path) or Autosave(path))


def _opened(data: dict[str, Any], rules: type[Rules] | None) -> Game:
    """The very game that was saved, where it was played. `load` gives a copy."""
    session = from_data(data, rules)
    session.posting = records.posting(data)
    return Game(session)


def _resumed(game: Game, autosave: Autosave) -> Game:
    session, path = session_of(game), autosave.path
    _games[path] = game
    autosave.follow(session)
    if path not in session.written:
        with contextlib.suppress(OSError):
            session.written[path] = hash(path.read_bytes())
    if session.posting.group:
        _bridge.keep_recording(session)
    if game.step and path.exists():
        when = time.strftime("%H:%M", time.localtime(path.stat().st_mtime))
        session.notify("resumed", f"Resumed from {when}.", "resumed")
    return game


def _read(path: Path, like: Game) -> Game | None:
    with contextlib.suppress(ValueError):
        data = read_save(path)
        if data.get("game") == to_data(session_of(like))["game"]:
            return _opened(data, type(like.rules))
    return None


def _carries_on(earlier: Game, fresh: Game, any_seed: bool) -> bool:
    """Whether an earlier game is the one that is meant. If so, it takes the fresh one's class and bots."""
    session = session_of(earlier)
    done_with = session.now.outcome and not session.posting.open
    if done_with or not same_table(to_data(session), to_data(session_of(fresh)), any_seed):
        return False
    if type(earlier.rules) is not type(fresh.rules):  # The cell that defines the class ran again.
        try:
            session.become(from_data(to_data(session), type(fresh.rules)))
        except ValueError:
            return False
    if fresh.bots:
        session.seat_bots(fresh.bots)
        session.forgive(*fresh.bots)
        session.notify("lost bots", None)
    return True
