"""Tables as CSV files that a spreadsheet opens safely."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from numbers import Number

# Apostrophes already in front count too, so that taking one off always gives the text back.
FORMULA = re.compile(r"['\s]*[=+\-@＝＋－＠]")


def to_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """A CSV file for Excel, in which numbers stay numbers and text never becomes a formula.

    >>> print(to_csv([("=1+1", -2)]).decode("utf-8-sig").strip())
    "'=1+1",-2
    """
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\r\n")
    writer.writerows([_cell(value) for value in row] for row in rows)
    # Without the byte order mark, Excel takes the file to be in a local encoding.
    return file.getvalue().encode("utf-8-sig", errors="replace")


def unguard(text: str) -> str:
    """The text without the apostrophe that `to_csv` puts before a would-be formula."""
    return text[1:] if text.startswith("'") and FORMULA.match(text) else text


def _cell(value: object) -> object:
    if isinstance(value, Number):
        return value
    text = "" if value is None else str(value)
    return "'" + text if FORMULA.match(text) else text
