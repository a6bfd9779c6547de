"""Read and write the files that users keep: whole or not at all, and with clear errors."""

import contextlib
import json
import os
import secrets
import time
import warnings
from collections.abc import Callable, Container
from pathlib import Path
from typing import Any, TypeVar

from ..core.formats import format_of

FOLDER = Path("saved-games")
"""Where the form's games, rooms and class books are kept."""
POSITIONS = FOLDER / "positions"
"""Where the positions that are staged on forms are kept."""
LARGEST = 20_000_000
PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6, 1.0)
"""On Windows a virus scanner, OneDrive or any reader locks a file for a moment. These seconds are waited."""

Result = TypeVar("Result")


class NotWritten(OSError, ValueError):
    """A file could not be written, and whatever was there is unharmed."""


class Brief:
    """A mixin for the contents that a call returns of a file. As a cell's last line it shows one sentence."""

    summary = ""

    def __repr__(self) -> str:
        return self.summary


def patiently(action: Callable[[], Result]) -> Result:
    """Do something to a file, and outwait a brief lock on it."""
    for pause in PAUSES:
        with contextlib.suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def place_of(path: str | Path) -> Path:
    """Where a file that a user names is."""
    found = Path(path).expanduser().resolve()
    if found.is_dir():
        raise ValueError(f"{found.name} is a folder. Give the name of a file in it.")
    return found


def is_export(there: bytes) -> bool:
    """Whether a file is anything but a saved game, a lesson or a class book."""
    return not format_of(there)


def write_file(
    path: str | Path, content: str | bytes, replaces: Callable[[bytes], bool] = is_export
) -> Path | None:
    """The one way to write a file: in one go, so that a crash or a full disk leaves the old one whole.

    Unless it `replaces` what is there, that is kept under a free name, which is returned.
    """
    path, data = place_of(path), as_bytes(content)
    draft, aside = path.with_name(f".{secrets.token_hex(6)}.tmp"), None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        there = patiently(path.read_bytes) if path.exists() else b""
        if there and there != data and not replaces(there):
            aside = set_aside(path)
        patiently(lambda: draft.replace(path))
    except OSError as error:
        raise NotWritten(f"{path.name} cannot be written: {error.strerror or error}.") from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
    return aside


def write_for_user(
    path: str | Path, content: str | bytes, replaces: Callable[[bytes], bool] = is_export, stacklevel: int = 3
) -> None:
    """Write a file that a call asks for, and tell the caller if another had to make way."""
    if aside := write_file(path, content, replaces):
        warnings.warn(f"What was in {Path(path).name} is kept as {aside.name}.", stacklevel=stacklevel)


def as_bytes(content: str | bytes) -> bytes:
    """What a file holds. Half a surrogate pair becomes the escape that JSON has for it."""
    return content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content


def set_aside(path: Path) -> Path:
    """Move a file to a free name beside it."""
    return patiently(lambda: path.rename(free_name(path)))


def copy_aside(path: Path) -> Path:
    """Copy a file to a free name beside it."""
    write_file(copy := free_name(path), patiently(path.read_bytes))
    return copy


def free_name(path: Path, taken: Container[Path] = ()) -> Path:
    """The path itself if nothing is there, or else the first of name-2, name-3... that is free."""
    free, number = path, 1
    while free.exists() or free.resolve() in taken:
        number += 1
        free = path.with_name(f"{path.stem}-{number}{path.suffix}")
    return free


def read_json(source: str | Path | bytes, kind: str, newest: int) -> dict[str, Any]:
    """Open a file whose "format" is "crosswidgets <kind>", of a version up to `newest`."""
    name = "This file" if isinstance(source, bytes) else Path(source).name
    if not isinstance(source, bytes):
        try:
            path = Path(source).expanduser()
            with patiently(lambda: path.open("rb")) as file:
                source = file.read(LARGEST + 1)
        except OSError as error:
            raise ValueError(f"{source!s} cannot be opened: {error.strerror}.") from None
    if len(source) > LARGEST:
        raise ValueError(f"{name} is too large for a saved {kind}: over {LARGEST // 1_000_000} MB.")
    try:
        data = json.loads(source)
    except (ValueError, RecursionError) as error:
        raise ValueError(
            f"{name} is damaged, or not a saved {kind}: it is not valid JSON ({error})."
        ) from None
    found = data.get("format") if isinstance(data, dict) else None
    if found != f"crosswidgets {kind}":
        other = f" It is a {found}." if isinstance(found, str) and found.startswith("crosswidgets ") else ""
        raise ValueError(f"{name} is not a saved {kind}.{other}")
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise ValueError(f"{name} is damaged: it has no format version.")
    if version > newest:
        raise ValueError(
            f"{name} is from a newer crosswidgets (format version {version}). Upgrade to open it."
        )
    return dict(data)
