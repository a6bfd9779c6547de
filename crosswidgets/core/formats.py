"""Tell the files that crosswidgets writes by how they begin."""

import json
import re

BOOK = "class book"
_FORMAT = re.compile(r'\s*\{.*?"format"\s*:\s*"crosswidgets ([a-z ]+)"', re.DOTALL)


def format_of(file: bytes) -> str:
    """Such as "game" or "lesson", however an editor has saved it again. It is empty for any other file.

    >>> format_of('{"format": "crosswidgets lesson"}'.encode("utf-16")), format_of(b"lesson,format")
    ('lesson', '')
    """
    if file.startswith(b"SQLite format"):
        return BOOK
    found = _FORMAT.match(file[:1024].decode(json.detect_encoding(file), errors="replace"))
    return found[1] if found else ""
