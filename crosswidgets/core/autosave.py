"""Keep a game on disk after every move, resume it, and never overwrite a different one."""

import contextlib
import json
import sys
import threading
import time
from pathlib import Path
from typing import IO, Any

from .files import free_name, read_json, write_atomically
from .game import Game, Notice
from .saves import VERSION, from_data, to_data

_open: dict[Path, "Autosave"] = {}
_opening = threading.RLock()


class Autosave:
    """One path, held by one game for as long as this process lives."""

    def __init__(self, game: Game, path: Path, lock: IO[bytes] | None) -> None:
        self.game, self.path, self.lock = game, path, lock
        game._autosave = _open[path] = self

    def write(self) -> None:
        """Save the game. A failure is shown on the board, and never fails the move."""
        try:
            _write(self.game, self.path)
        except (OSError, ValueError) as error:
            cause = str(getattr(error, "strerror", None) or error).rstrip(".")
            self.game._notify("not saved", f"Not saved: {cause}. Download the game to keep it.", "unsaved")
        else:
            if "not saved" in self.game._notices:
                self.game._notify("not saved", None)

    def close(self) -> None:
        """Stop saving, and let another kernel have the path."""
        self.game._autosave = None
        _open.pop(self.path, None)
        if self.lock:
            self.lock.close()


def resume_or_keep(fresh: Game, path: Path, *, any_seed: bool) -> Game:
    """The unfinished game at `path` if it has the same settings; otherwise `fresh`, saved there."""
    path = path.expanduser().resolve()
    if path.is_dir():
        raise ValueError(f'{path.name} is a folder. Give autosave a file name, such as "period3.json".')
    with _opening:
        held = _open.get(path)
        lock = held.lock if held else _lock(path)
        earlier = held.game if held else _read(path, fresh)
        if earlier and not earlier._now.outcome and _same_table(to_data(earlier), to_data(fresh), any_seed):
            if type(earlier.rules) is not type(fresh.rules):  # The cell that defines the class ran again.
                earlier = _under_edited_class(earlier, fresh)
            if earlier:
                earlier._bots |= fresh.bots
                for seat in fresh.bots:
                    earlier._autoplay.failed.pop(seat, None)
                    earlier._notices.pop(f"bot {seat}", None)
                    earlier._notices.pop("lost bots", None)
                return _resumed(earlier, path, lock)
        if held:
            held.game._autosave = None
            held.game._notify(
                "not saved", f"Not saved any more: a new game has taken {path.name}.", "unsaved"
            )
        fresh._notices |= set_aside(path, f"What was in {path.name}")
        Autosave(fresh, path, lock).write()
        return fresh


def resume(path: Path, rules: Any = None) -> Game:
    """The game that is saved at `path`, saving there again."""
    path = path.resolve()
    with _opening:
        if held := _open.get(path):
            return _resumed(held.game, path, held.lock)
        game = from_data(read_json(path, "game", VERSION), rules)
        return _resumed(game, path, _lock(path))


def _resumed(game: Game, path: Path, lock: IO[bytes] | None) -> Game:
    Autosave(game, path, lock)
    if path not in game._written:
        with contextlib.suppress(OSError):
            game._written[path] = hash(path.read_bytes())
    if game.step and path.exists():
        when = time.strftime("%H:%M", time.localtime(path.stat().st_mtime))
        game._notify("resumed", f"Resumed from {when}.", "resumed")
    return game


def _read(path: Path, like: Game) -> Game | None:
    try:
        data = read_json(path, "game", VERSION)
        return from_data(data, type(like.rules)) if data.get("game") == to_data(like)["game"] else None
    except ValueError:
        return None


def _under_edited_class(earlier: Game, fresh: Game) -> Game | None:
    try:
        earlier._become(from_data(to_data(earlier), type(fresh.rules)))
    except ValueError:
        return None
    return earlier


def _same_table(one: dict[str, Any], other: dict[str, Any], any_seed: bool) -> bool:
    keys = ("game", "options", "players", "position", *(() if any_seed else ("seed",)))
    return all(one.get(key) == other[key] for key in keys)


def set_aside(path: Path, what: str) -> dict[str, Notice]:
    """Move a file out of the way, and return the notice that says so."""
    if not path.exists():
        return {}
    try:
        kept = path.rename(free_name(path))
    except OSError as error:
        raise ValueError(f"{path.name} holds another game and cannot be moved: {error.strerror}.") from None
    return {"set aside": Notice(f"{what} is kept as {kept.name}.")}


def save(game: Game, path: Path) -> None:
    """What `Game.save` does. A different game that is already at `path` is set aside."""
    path = path.expanduser().resolve()
    if path.is_dir():
        raise ValueError(f'{path.name} is a folder. Give a file name, such as "class.json".')
    if path in _open and _open[path].game is not game:
        raise ValueError(f"Another game is autosaving to {path.name}. Choose another name.")
    lock = _lock(path) if path not in _open and _lock_path(path).exists() else None
    with lock or contextlib.nullcontext(), game._lock:
        _write(game, path)


def _write(game: Game, path: Path) -> None:
    """Write over nothing but this game's own last save, or an earlier point of the same game."""
    data = to_data(game)
    there = path.read_bytes() if path.exists() else b""
    if there and hash(there) != game._written.get(path) and not _leads_to(there, data):
        for key, notice in set_aside(path, f"What was in {path.name}").items():
            game._notify(key, *notice)
    path.parent.mkdir(parents=True, exist_ok=True)
    text = json.dumps(data, ensure_ascii=False) + "\n"
    write_atomically(path, text)
    game._written[path] = hash(text.encode("utf-8", "backslashreplace"))


def _leads_to(file: bytes, data: dict[str, Any]) -> bool:
    try:
        earlier = read_json(file, "game", VERSION)
        old, new = ([(m["seat"], m["move"], m["args"]) for m in each["moves"]] for each in (earlier, data))
    except (ValueError, KeyError, TypeError):
        return False
    return _same_table(earlier, data, any_seed=False) and old == new[: len(old)]


def _lock_path(path: Path) -> Path:
    return path.with_name(f".{path.name}.lock")


def _lock(path: Path) -> IO[bytes] | None:
    """Take a lock that the system releases when this process ends, however it ends."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = _lock_path(path).open("ab")
    except OSError:
        return None  # Nothing can be saved here either, and the board will say so.
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        elif sys.platform != "emscripten":
            import fcntl

            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        file.close()
        raise ValueError(
            f"{path.name} is in use by another kernel. Shut that one down, or autosave under another name."
        ) from None
    except OSError:
        pass  # Some network drives have no locks. Saving without one is better than not saving.
    return file
