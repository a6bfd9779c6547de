"""Keep a game on disk, and never write over a different one."""

import contextlib
import json
import sys
from pathlib import Path
from typing import Any

from .files import free_name, read_json, write_atomically
from .saves import VERSION, to_data
from .session import Notice, Session

held: dict[Path, "Autosave"] = {}


class Autosave:
    """One path, which this process holds until it ends. One game at a time is saved there as it changes."""

    def __init__(self, path: Path) -> None:
        self.path, self._lock = path, _lock(path)
        self.session: Session | None = None

    def follow(self, session: Session | None) -> None:
        """Save this game from now on, or with None let another kernel have the path."""
        if self.session:
            self.session.autosave = None
            self.session.chores.remove(self.write)
        self.session = session
        if session:
            session.autosave, held[self.path] = self.path, self
            session.chores.insert(0, self.write)
        else:
            del held[self.path]
            self._lock.close()

    def write(self) -> None:
        """Save the game. A failure is shown on the board, and never fails the move."""
        if not (session := self.session):
            return
        try:
            _write(session, self.path)
        except (OSError, ValueError) as error:
            cause = str(getattr(error, "strerror", None) or error).rstrip(".")
            session.notify("not saved", f"Not saved: {cause}. Download the game to keep it.", "unsaved")
        else:
            session.notify("not saved", None)


def same_table(one: dict[str, Any], other: dict[str, Any], any_seed: bool) -> bool:
    """Whether two saves began alike."""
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


def save(session: Session, path: Path) -> None:
    """What `Game.save` does. A different game that is already at `path` is set aside."""
    path = path.expanduser().resolve()
    if path.is_dir():
        raise ValueError(f'{path.name} is a folder. Give a file name, such as "class.json".')
    if path in held and held[path].session is not session:
        raise ValueError(f"Another game is autosaving to {path.name}. Choose another name.")
    with _lock(path) if path not in held and _lock_path(path).exists() else contextlib.nullcontext():
        _write(session, path)


def _write(session: Session, path: Path) -> None:
    """Write over nothing but this game's own last save, or an earlier point of the same game."""
    with session.lock:
        data = to_data(session)
        there = path.read_bytes() if path.exists() else b""
        if there and hash(there) != session.written.get(path) and not _leads_to(there, data):
            for key, notice in set_aside(path, f"What was in {path.name}").items():
                session.notify(key, *notice)
        path.parent.mkdir(parents=True, exist_ok=True)
        text = json.dumps(data, ensure_ascii=False) + "\n"
        write_atomically(path, text)
        session.written[path] = hash(text.encode("utf-8", "backslashreplace"))


def _leads_to(file: bytes, data: dict[str, Any]) -> bool:
    try:
        earlier = read_json(file, "game", VERSION)
        old, new = ([(m["seat"], m["move"], m["args"]) for m in each["moves"]] for each in (earlier, data))
    except (ValueError, KeyError, TypeError):
        return False
    return same_table(earlier, data, any_seed=False) and old == new[: len(old)]


def _lock_path(path: Path) -> Path:
    return path.with_name(f".{path.name}.lock")


def _lock(path: Path) -> contextlib.ExitStack:
    """Take a lock that the system releases when this process ends, however it ends."""
    taken = contextlib.ExitStack()
    if sys.platform != "emscripten":  # A browser has no such locks.
        import filelock

        # Some folders and network drives allow no lock. Trying to save without one is better than not.
        with contextlib.suppress(OSError, NotImplementedError):
            try:
                taken.enter_context(filelock.FileLock(_lock_path(path), timeout=0, thread_local=False))
            except filelock.Timeout:
                advice = "Shut that one down, or autosave under another name."
                raise ValueError(f"{path.name} is in use by another kernel. {advice}") from None
    return taken
