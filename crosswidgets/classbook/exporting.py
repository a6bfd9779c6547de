"""A book as a spreadsheet."""

import io
import random
import sqlite3
import zipfile
from collections.abc import Iterator, Mapping
from datetime import date, datetime
from itertools import chain
from typing import Any

from ..play.results import Rows
from ..words.export import to_csv
from .report import Report, occasions, report

RECORD = ["When", "Class", "Activity", "Table", "Student", "Word", "Meaning", "Result", "Answer"]
SIGNATURE = "A crosswidgets class book"
MOST_ROWS = 1_048_576
"""In one sheet of a workbook."""


def export(file: sqlite3.Connection, group: str, suffix: str, names: bool) -> bytes:
    """An .xlsx with the report and the record, or a .csv with the record alone."""
    called = dict(file.execute("SELECT id, name FROM students").fetchall())
    shown = {name: name for name in called.values()}
    if not names:  # In no order, since the list's would give the names away.
        shuffled = random.SystemRandom().sample(list(shown), len(shown))
        shown = {name: f"Student {number}" for number, name in enumerate(shuffled, 1)}
    rows = chain([RECORD], _record(file, group, {number: shown[name] for number, name in called.items()}))
    if suffix == ".csv":
        return to_csv(rows)
    record = list(rows)
    if len(record) > MOST_ROWS:
        raise ValueError("The record has more rows than a workbook can hold. Export it as .csv.")
    return _workbook({**_summaries(report(file), shown), "Record": record})


def is_export(there: bytes) -> bool:
    """Whether a file is one that `export` wrote, and so may be brought up to date."""
    if not zipfile.is_zipfile(io.BytesIO(there)):
        return there.startswith(to_csv([RECORD]))
    with zipfile.ZipFile(io.BytesIO(there)) as parts:
        about = parts.read("docProps/core.xml") if "docProps/core.xml" in parts.namelist() else b""
    # A spreadsheet program that saves her own notes in it signs as its last editor.
    return f"<cp:lastModifiedBy>{SIGNATURE}<".encode() in about


def _record(file: sqlite3.Connection, group: str, names: Mapping[int, str]) -> Iterator[list[Any]]:
    for one in sorted(occasions(file), key=lambda one: one.at):
        when = datetime.fromtimestamp(int(one.at))
        result = "" if one.got is None else "got" if one.got else "missed"
        for name in sorted(names[student] for student in one.students) or [""]:
            yield [when, group, one.title, one.table or "", name, one.word, one.meaning, result, one.answer]


def _summaries(said: Report, names: Mapping[str, str]) -> dict[str, Rows]:
    counts = ["Met", "Missed", "Need", "Change", "Last met"]

    def figures(row: Mapping[str, Any]) -> list[Any]:
        last = row["last"] and date.fromisoformat(row["last"])
        return [row["met"], row["missed"], row["need"], row["change"], last]

    students = sorted(said.students, key=lambda row: (-row["need"], names[row["name"]]))
    return {
        "Words": [
            ["Word", "Meaning", *counts],
            *([row["word"], row["definition"], *figures(row)] for row in said.words),
        ],
        "Students": [
            ["Student", *counts, "Games", "Wins", "Missed most"],
            *(
                [
                    names[row["name"]],
                    *figures(row),
                    row["games"],
                    row["wins"],
                    ", ".join(row["missed_words"][:10]),
                ]
                for row in students
            ),
        ],
        "Questions": [
            ["Question", "Right answer", *counts],
            *([row["question"], row["right"], *figures(row)] for row in said.questions),
        ],
    }


def _workbook(sheets: Mapping[str, Rows]) -> bytes:
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"author": SIGNATURE})
        bold = book.add_format({"bold": True})
        formats = {date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm", float: "0%"}
        styles = {kind: book.add_format({"num_format": pattern}) for kind, pattern in formats.items()}
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                for column, value in enumerate(row):
                    # `write` would take some texts for formulas or links.
                    write = sheet.write_string if value and isinstance(value, str) else sheet.write
                    write(number, column, value, styles.get(type(value)) if number else bold)
            for column in range(len(rows[0])):
                widest = max(len(str(row[column])) for row in rows[:200])
                sheet.set_column(column, column, min(50, widest + 4))
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, len(rows) - 1, len(rows[0]) - 1)
    return file.getvalue()


def copy_of(file: sqlite3.Connection) -> bytes:
    """The whole book as one file."""
    return file.serialize()
