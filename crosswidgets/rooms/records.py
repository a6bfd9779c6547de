"""A room's address: its code, its port and the hashes of its players' tokens. Only these expire.

The relay reads it to find the room, and a restarted kernel to listen at the same address again.
"""

import contextlib
import hashlib
import re
import secrets
import time
from pathlib import Path
from typing import Any

import msgspec
from jupyter_core.paths import jupyter_runtime_dir

from ..play import journal
from ..play.files import write_file

ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"  # No letter that passes for a digit from the back row.
CODE = "[A-Za-z0-9]{5}-[A-Za-z0-9]{5}"
LIFETIME = 12 * 3600
"""Seconds for which a file outlives its kernel."""

Record = dict[str, Any]


def new_code() -> str:
    """One of 31**10. Its size is the defence: a lock-out by address would lock out a whole school."""
    return "-".join("".join(secrets.choice(ALPHABET) for _ in range(5)) for _ in range(2))


def digest(secret: str) -> str:
    """What is kept of a token."""
    return hashlib.sha256(secret.encode()).hexdigest()


def folder() -> Path:
    """Beside Jupyter's own connection files, which no notebook folder shares."""
    return Path(jupyter_runtime_dir()) / "crosswidgets-rooms"


def _path(code: str) -> Path:
    return folder() / f"{digest(code.lower())[:32]}.json"


def write(record: Record) -> None:
    """Keep a room's file, for another LIFETIME."""
    with contextlib.suppress(OSError):  # Writing the file says why, in a teacher's words.
        folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    stamp = {"format": "crosswidgets room", "version": 1, "expires": time.time() + LIFETIME}
    write_file(_path(record["code"]), msgspec.json.encode(record | stamp), replaces=lambda there: True)


def add_token(code: str, player: str, token_hash: str) -> None:
    """Add to the file of a room."""
    journal.add(_path(code), {"tokens": {player: token_hash}})


def read(code: str) -> Record | None:
    """The file of the room with this code, unless there is none or it has expired."""
    return _read(_path(code)) if re.fullmatch(CODE, code) else None


def _read(path: Path) -> Record | None:
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        record = journal.read(path, "room", 1)
        if record["expires"] > time.time():
            return record
    return None


def remove(code: str) -> None:
    """Forget a room."""
    with contextlib.suppress(OSError):
        _path(code).unlink()


def sweep() -> list[Record]:
    """Delete the files that have expired, and return the others, newest first."""
    records = []
    for path in folder().glob("*.json"):
        if record := _read(path):
            records.append(record)
        else:
            with contextlib.suppress(OSError):
                path.unlink()
    return sorted(records, key=lambda record: -record["expires"])
