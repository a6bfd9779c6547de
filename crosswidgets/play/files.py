"""Read and write the JSON files that users keep: whole or not at all, and with clear errors."""

import json
import os
import secrets
from pathlib import Path
from typing import Any

LARGEST = 20_000_000


def write_atomically(path: Path, text: str) -> None:
    """Replace a file in one go, so that a crash or a full disk leaves the old one whole."""
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        # Half a surrogate pair becomes the escape that JSON has for it.
        with draft.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def free_name(path: Path) -> Path:
    """The path itself if nothing is there, or else the first of name-2, name-3... that is free."""
    free, number = path, 1
    while free.exists():
        number += 1
        free = path.with_name(f"{path.stem}-{number}{path.suffix}")
    return free


def read_json(source: str | Path | bytes, kind: str, newest: int) -> dict[str, Any]:
    """Open a file whose "format" is "crosswidgets <kind>", of a version up to `newest`."""
    name = "This file" if isinstance(source, bytes) else Path(source).name
    if not isinstance(source, bytes):
        try:
            with Path(source).expanduser().open("rb") as file:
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
