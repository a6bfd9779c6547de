"""Keep a game on disk, and never write over a different one."""

import contextlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from . import files
from .files import place_of, read_json, write_file
from .saves import VERSION, to_file
from .session import Notice, Session

held: dict[Path, "Autosave"] = {}


class Autosave:
    """One path, which this process holds until it ends. One game at a time is saved there as it changes."""

    def __init__(self, path: Path) -> None:
        self.path, self._lock = path, lock(path)
        self.session: Session | None = None

    def follow(self, session: Session | None) -> None:
        """Save this game from now on, or with None let another kernel have the path."""
        if self.session:
            self.session.autosave = None
            self.session.keepers.remove(self.write)
        self.session = session
        if session:
            session.autosave, held[self.path] = self.path, self
            session.keepers.append(self.write)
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
            advice = " Download the game to keep it." if isinstance(error, OSError) else ""
            session.notify("not saved", f"Not saved: {error}{advice}", "unsaved")
        else:
            session.notify("not saved", None)


def same_table(one: dict[str, Any], other: dict[str, Any], any_seed: bool) -> bool:
    """Whether two saves began alike."""
    keys = ("game", "options", "players", "position", *(() if any_seed else ("seed",)))
    return all(one.get(key) == other[key] for key in keys)


def set_aside(path: Path, what: str) -> dict[str, Notice]:
    """Move a file out of the way, and return the notice that says so."""
    return _kept(files.set_aside, path, what)


def copy_aside(path: Path, what: str) -> dict[str, Notice]:
    """The same with a copy, so that a crash before the file is written over leaves a game to resume."""
    return _kept(files.copy_aside, path, what)


def _kept(keep: Callable[[Path], Path], path: Path, what: str) -> dict[str, Notice]:
    try:
        return {"set aside": Notice(f"{what} is kept as {keep(path).name}.")} if path.exists() else {}
    except OSError as error:
        raise ValueError(
            f"{path.name} holds another game and cannot be moved: {error.strerror or error}"
        ) from None


def save(session: Session, path: Path) -> None:
    """What `Game.save` does. A different game that is already at `path` is set aside."""
    path = place_of(path)
    if path in held and held[path].session is not session:
        raise ValueError(f"Another game is autosaving to {path.name}. Choose another name.")
    with in_hand(path):
        _write(session, path)


def in_hand(path: Path) -> contextlib.AbstractContextManager[object]:
    """Around a change to a save. It is refused if another kernel is autosaving there."""
    return lock(path) if path not in held and lock_path(path).exists() else contextlib.nullcontext()


def _write(session: Session, path: Path) -> None:
    """Write over nothing but this game's own last save, or an earlier point of the same game."""
    with session.lock:
        data, file = to_file(session)
        own = session.written.get(path)
        if aside := write_file(path, file, lambda there: hash(there) == own or _leads_to(there, data)):
            session.notify("set aside", f"What was in {path.name} is kept as {aside.name}.")
        session.written[path] = hash(file)


def _leads_to(file: bytes, data: dict[str, Any]) -> bool:
    try:
        earlier = read_json(file, "game", VERSION)
        old, new = ([(m["seat"], m["move"], m["args"]) for m in each["moves"]] for each in (earlier, data))
    except (ValueError, KeyError, TypeError):
        return False
    return same_table(earlier, data, any_seed=False) and old == new[: len(old)]


def lock_path(path: Path) -> Path:
    """The empty file that stands for a save in the system's locks."""
    return path.with_name(f".{path.name}.lock")


def lock(path: Path) -> contextlib.ExitStack:
    """Take a lock that the system releases when this process ends, however it ends."""
    taken = contextlib.ExitStack()
    if sys.platform != "emscripten":  # A browser has no such locks.
        import filelock

        # Some folders and network drives allow no lock. Trying to save without one is better than not.
        with contextlib.suppress(OSError, NotImplementedError):
            try:
                taken.enter_context(filelock.FileLock(lock_path(path), timeout=0, thread_local=False))
            except filelock.Timeout:
                advice = "Shut that one down, or autosave under another name."
                raise ValueError(f"{path.name} is in use by another kernel. {advice}") from None
    return taken
