"""The cells of a small table, such as a list of names: from pasted text, a text file or a workbook."""

import csv
import io
import os
import unicodedata
from collections.abc import Iterable

from ..words.export import unguard
from ..words.lists import sources, workbooks

LARGEST = 2_000_000


def cells_in(source: str | os.PathLike[str] | bytes) -> list[list[str]]:
    """Each row that is not blank. A text that names a file is that file."""
    content = sources.content_of(source)
    assert isinstance(content, str | bytes)
    if len(content) > LARGEST:
        raise ValueError(f"That is too large for a list of names or answers: over {LARGEST // 1_000_000} MB.")
    if isinstance(content, bytes) and content.startswith(workbooks.SIGNATURES):
        return [list(row.cells) for row in workbooks.read_workbook(content, None, [])[0]]
    text = sources.decode(content, []) if isinstance(content, bytes) else content
    text = unicodedata.normalize("NFC", text)
    top = text.strip().partition("\n")[0]
    separator = next((sign for sign in "\t;" if sign in top or (sign in text and "," not in text)), ",")
    try:
        rows = list(csv.reader(io.StringIO(text, newline=None), delimiter=separator))
    except csv.Error as error:
        raise ValueError(f"That cannot be read as a table: {error}.") from None
    return [[" ".join(cell.split()) for cell in row] for row in rows if "".join(row).strip()]


def records(rows: list[list[str]], needed: Iterable[str]) -> list[dict[str, str]] | None:
    """The rows under some headings, by heading in small letters. None if the table lacks one of them."""
    for place, row in enumerate(rows[:10]):  # A title may stand above the headings.
        if {*needed} <= {*(headings := [cell.casefold() for cell in row])}:
            blank = dict.fromkeys(headings, "")
            return [
                blank | dict(zip(headings, map(unguard, cells), strict=False)) for cells in rows[place + 1 :]
            ]
    return None
