"""Reading the sheets of an Excel workbook as the text that their cells show."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from crosswidgets.words.headings import find_header
from crosswidgets.words.sources import COPY_THE_WORDS, SAVE_AS, not_a_word_list
from crosswidgets.words.tables import Refusal, Table, check_rows, check_size, quote, tidy_rows

_OTHER_ARCHIVES = (
    ("word/", "a Word document", COPY_THE_WORDS),
    ("ppt/", "a PowerPoint presentation", COPY_THE_WORDS),
    ("xl/workbook.bin", "a binary Excel workbook (.xlsb)", SAVE_AS),
    ("content.xml", "an OpenDocument file (.ods or .odt)", "Save it as .xlsx or .csv, or paste the words."),
    ("Index/", "a Numbers or Pages file", "Export it as .xlsx or .csv, or paste the words."),
    ("collection.anki", "an Anki deck", "In Anki, export it as Notes in Plain Text."),
)
_MAX_CELLS = 20_000_000


def read_workbook(data: bytes) -> tuple[dict[str, Table], list[str]]:
    """Every sheet by name, and the names of the hidden ones."""
    import openpyxl

    try:
        _check_archive(data)
        with warnings.catch_warnings():
            # openpyxl warns of styles and extensions that it skips; only the text matters here.
            warnings.filterwarnings("ignore", module="openpyxl")
            with (
                closing(openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as values,
                closing(openpyxl.load_workbook(io.BytesIO(data), read_only=True)) as formulas,
            ):
                tables = {sheet.title: _table(sheet, formulas[sheet.title]) for sheet in values.worksheets}
                return tables, [sheet.title for sheet in values.worksheets if sheet.sheet_state != "visible"]
    except Refusal:
        raise
    except Exception as error:  # a damaged file can fail anywhere in the zip and XML readers
        raise ValueError(f"This workbook is damaged or incomplete. {SAVE_AS}") from error


def choose_sheet(tables: dict[str, Table], hidden: list[str], wanted: str | int | None) -> str:
    names = list(tables)
    if wanted is None and names:
        return max(names, key=lambda name: _promise(tables[name], name not in hidden))
    numbers = {str(number): name for number, name in enumerate(names, 1)}
    titles = {name.strip().casefold(): name for name in names}
    choices = numbers if isinstance(wanted, int) else numbers | titles
    if found := choices.get(str(wanted).strip().casefold()):
        return found
    raise ValueError(f"There is no sheet {quote(str(wanted))}. Choose from {', '.join(map(quote, names))}.")


def _promise(table: Table, visible: bool) -> tuple[bool, ...]:
    """Ranks a list above a cover sheet or instructions. Among equals, the first sheet wins."""
    short = sum(any(len(cell.split()) <= 3 for cell in row.filled) for row in table.rows[:50])
    return bool(table.rows), visible, find_header(table.rows) is not None, short >= 6, short >= 2


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        if not any(re.fullmatch(r"xl/workbook\d*\.xml", name) for name in names):
            for prefix, kind, advice in _OTHER_ARCHIVES:
                if any(name.startswith(prefix) for name in names):
                    raise not_a_word_list(kind, advice)
            raise not_a_word_list("a zip archive", "Unpack it and use the list inside.")
        check_size(sum(member.file_size for member in archive.infolist()), "Unpacked, this workbook")
        # Counting in the raw XML refuses a long sheet at once; parsing it would take many seconds.
        for name in names:
            if name.startswith("xl/worksheets/"):
                rows = archive.read(name).split(b"</row>")
                check_rows(sum(b"</v>" in row or b"</is>" in row for row in rows))


def _table(values: Any, formulas: Any) -> Table:
    notes: list[str] = []
    return Table(tidy_rows(_texts(values, formulas, notes)), notes)


def _texts(values: Any, formulas: Any, notes: list[str]) -> Iterator[tuple[int, list[str]]]:
    # Some programs record the wrong size for a sheet, which would cut the list short.
    values.reset_dimensions()
    formulas.reset_dimensions()
    seen = 0
    for number, (cells, typed) in enumerate(zip(values.rows, formulas.rows, strict=True), 1):
        seen += len(cells) + 1
        if seen > _MAX_CELLS:
            raise Refusal("This sheet has too many cells. Copy the words that you need into a new file.")
        yield number, [_text(cell, source, notes) for cell, source in zip(cells, typed, strict=True)]


def _text(cell: Any, typed: Any, notes: list[str]) -> str:
    value = cell.value
    if value is None:
        if typed.data_type == "f" and cell.data_type != "str":
            notes.append(
                f"{_place(typed)} holds a formula with no saved result, so it was read as empty. "
                "Open the workbook in a spreadsheet program and save it again."
            )
        return ""
    if cell.data_type == "e":
        notes.append(f"{_place(cell)} shows the error {value}, so it was read as empty.")
        return ""
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        text = str(value).removesuffix(" 00:00:00")
        notes.append(f"{_place(cell)} holds a date or time, which was read as {quote(text)}.")
        return text
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format)
    # Excel writes a carriage return in a cell as _x000D_.
    return str(value).replace("_x000D_", " ")


def _number(value: float, pattern: str) -> str:
    if pattern.endswith("%"):
        return f"{value * 100:.15g}%"
    if re.fullmatch("0+", pattern) and value == int(value):
        return str(int(value)).zfill(len(pattern))
    return f"{value:.15g}"


def _place(cell: Any) -> str:
    return f"Row {cell.row}, column {cell.column_letter}"
