"""The rows and cells that every kind of word list is turned into, and the limits on their size."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

MAX_BYTES = 20 * 1024 * 1024
MAX_ROWS = 100_000
MAX_COLUMNS = 1000

# Joiners and non-joiners are not here: Persian, Indic scripts and emoji are spelt with them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]"
)


class Refusal(ValueError):
    """A list that will not be read, for a reason that is already put in the user's terms."""


class Row(NamedTuple):
    """A row that is not blank, with the number that the user's editor shows beside it."""

    number: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def __str__(self) -> str:
        return f"Row {self.number} ({quote(', '.join(self.filled))})"


class Table(NamedTuple):
    """Rows, and notes on whatever was changed or guessed in getting them."""

    rows: list[Row]
    notes: list[str]


def tidy(text: str) -> str:
    """Text on one line, with single spaces, composed accents and nothing invisible."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def tidy_rows(numbered: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
    rows: list[Row] = []
    for number, texts in numbered:
        cells = [text and tidy(text) for text in texts]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MAX_COLUMNS:
            raise Refusal(f"Row {number} has more than {MAX_COLUMNS:,} columns. Put each word in a row.")
        if cells:
            rows.append(Row(number, tuple(cells)))
            check_rows(len(rows))
    return rows


def quote(text: str) -> str:
    """A user's text, short enough to stand in a message."""
    return f"“{text}”" if len(text) <= 60 else f"“{text[:59]}…”"


def check_size(size: int, what: str = "This list") -> None:
    if size > MAX_BYTES:
        raise Refusal(f"{what} is larger than 20 MB. Copy the words that you need into a new file.")


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise Refusal(
            f"This list has more than {MAX_ROWS:,} rows. Copy the words that you need into a new file."
        )
