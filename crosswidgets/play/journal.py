"""JSON files that take small additions at their end, at a cost that does not grow with the file.

An addition is a JSON object after a record separator, as in RFC 7464. Its lists are added to the file's,
and its objects update the file's. Writing the whole file again does away with the additions.
"""

import contextlib
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from .files import patiently, read_json

SEPARATOR = b"\x1e"


def add(path: Path, addition: Mapping[str, Any]) -> None:
    """Add to a file that is there. It is on the disk when this returns."""
    with patiently(lambda: path.open("r+b")) as file:
        file.seek(0, os.SEEK_END)
        file.write(SEPARATOR + msgspec.json.encode(addition, enc_hook=str))
        file.flush()
        os.fsync(file.fileno())


def read(source: Path | bytes, kind: str, newest: int) -> dict[str, Any]:
    """Like `read_json`, with the additions. One that a crash has cut short is left out."""
    whole, *additions = (source if isinstance(source, bytes) else patiently(source.read_bytes)).split(
        SEPARATOR
    )
    data = read_json(whole, kind, newest)
    for addition in additions:
        with contextlib.suppress(ValueError, LookupError, TypeError, AttributeError):
            for key, more in json.loads(addition).items():
                (data[key].extend if isinstance(more, list) else data[key].update)(more)
    return data
