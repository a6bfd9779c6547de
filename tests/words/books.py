"""Workbooks and archives for the tests of word lists."""

import io
import zipfile

import xlsxwriter


def workbook(hidden=(), **sheets):
    """An .xlsx file. A sheet is its rows, or a function that fills it."""
    with xlsxwriter.Workbook(file := io.BytesIO(), {"default_date_format": "yyyy-mm-dd"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            if name in hidden:
                sheet.hide()
            if callable(rows):
                rows(book, sheet)
            else:
                for number, row in enumerate(rows):
                    sheet.write_row(number, 0, row)
    return file.getvalue()


def archive(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in members.items():
            zipped.writestr(name, content)
    return file.getvalue()


def edited(data, *changes):
    """A workbook with pieces of its XML replaced."""
    with zipfile.ZipFile(io.BytesIO(data)) as zipped:
        parts = {name: zipped.read(name).decode("latin-1") for name in zipped.namelist()}
    for old, new in changes:
        assert any(old in part for part in parts.values())
        parts = {name: part.replace(old, new.encode().decode("latin-1")) for name, part in parts.items()}
    return archive({name: part.encode("latin-1") for name, part in parts.items()})
