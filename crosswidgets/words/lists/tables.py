"""The rows and cells that every kind of word list is turned into, and the limits on their size."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

MAX_BYTES, MAX_ROWS, MAX_BARE_WORDS = 20 << 20, 100_000, 500_000
MAX_LINE, MAX_COLUMNS, MAX_CELLS = 1_000_000, 1000, 5_000_000
SAMPLE = 200  # rows that a guess looks at, however long the list
# Joiners and non-joiners are not here: Persian, Indic scripts and emoji are spelt with them.
_INVISIBLE = re.compile("[\0-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]")


class Refusal(ValueError):
    """A list that will not be read, for a reason that is already put in the user's terms."""


class Doubt(str):
    """A note that the list could as well have been read in another way."""


class Row(NamedTuple):
    """A row that is not blank, with the number that the user's editor shows beside it."""

    number: int
    cells: tuple[str, ...]
    line: str = ""  # before it was split, if it was text
    lead: str = ""  # the kind of indent, number or bullet that was taken off
    apart: bool = False  # whether the row above is blank

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def whole(self) -> str:
        return tidy(self.line) or " ".join(self.filled)

    def __str__(self) -> str:
        return f"Row {self.number} ({quote(', '.join(self.filled))})"


def tidy(text: str) -> str:
    """Text on one line, with single spaces, composed accents and nothing invisible."""
    if text.isalpha() and text.isascii():
        return text
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def tidy_rows(rows: Iterable[Row]) -> list[Row]:
    """The rows that hold anything, with tidy cells."""
    kept: list[Row] = []
    gap = False
    for number, cells, line, lead, apart in rows:
        if any(cells := tuple([cell and tidy(cell) for cell in cells])):
            kept.append(Row(number, cells, line, lead, bool(kept) and (apart or gap)))
            check(len(kept), MAX_ROWS if any(cells[1:]) and any(kept[-2:][0].cells[1:]) else MAX_BARE_WORDS)
        gap = not any(cells)
    return kept


def share(tests: Iterable[object]) -> float:
    """The part of the tests that passed, from 0 to 1."""
    passed = [bool(test) for test in tests]
    return sum(passed) / max(len(passed), 1)


def length(text: str) -> float:
    """A length in words, or by characters in scripts with no spaces. Signs and brackets count for nothing."""
    words = re.findall(r"(?<![-\w])[^\W\d]\S*", re.sub(r"\([^()]*\)", "", text[:200]))
    return max(1, len(words), len(re.findall("[\u2e80-\u9fff]", text[:200])) / 3)


def letter(column: int) -> str:
    """A column's name in a spreadsheet: A, B, ..., Z, AA."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def quote(text: str) -> str:
    """A user's text, short enough to stand in a message."""
    return f"“{text}”" if len(text) <= 60 else f"“{text[:59]}…”"


def check(count: int, most: int, unit: str = "rows") -> None:
    if count > most:
        size = f"is larger than {most >> 20} MB" if unit == "bytes" else f"has more than {most:,} {unit}"
        raise Refusal(f"This list {size}. Copy the words that you need into a new file.")
