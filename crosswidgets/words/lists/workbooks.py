"""Reading the sheets of a workbook as the text that their cells show."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

from .headings import find_header
from .sources import COPY_THE_WORDS, not_a_word_list, refuse_other_archives
from .tables import MAX_BYTES, Refusal, Row, check, length, letter, quote, tidy_rows

SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")
_GAP = 1000  # empty rows, beyond which a cell is a stray
_STRAYS = "Some cells lie far from the list, so they were left out."
_CELL = rb'<((?:\w+:)?c) r="(%b)"([^<>]*)(?<!/)>((?:[^<]|<(?!/?\1\b))*+)</\1>'


def read_workbook(data: bytes, pick: str | int | None, notes: list[str]) -> tuple[list[Row], str, list[str]]:
    """The rows of the chosen or likeliest sheet, its name, and the names of all."""
    from python_calamine import PasswordError, SheetTypeEnum, SheetVisibleEnum, load_workbook

    try:
        book = load_workbook(io.BytesIO(_prepared(data, notes) if data.startswith(b"PK") else data))
        sheets = {one.name: one for one in book.sheets_metadata if one.typ == SheetTypeEnum.WorkSheet}
        said: dict[str, list[str]] = {name: [] for name in sheets}
        rows = {name: tidy_rows(_rows(book, name, said[name])) for name in sheets}
        name = max(rows, key=lambda one: _promise(rows[one], sheets[one].visible == SheetVisibleEnum.Visible))
    except Refusal:
        raise
    except PasswordError:
        raise Refusal("This workbook has a password. Save a copy without one, or paste the words.") from None
    except Exception as error:  # a damaged file can fail anywhere in the zip and XML readers
        raise not_a_word_list("a damaged workbook or an old Office file (.doc)", COPY_THE_WORDS) from error
    if pick is not None:
        choices = {str(number): name for number, name in enumerate(rows, 1)}
        choices |= {name.strip().casefold(): name for name in rows if not isinstance(pick, int)}
        name = choices.get(str(pick).strip().casefold(), "")
    others = ", ".join(quote(other) for other in rows if other != name and rows[other])
    if not name or (others and not rows[name]):
        trouble = f"The sheet {quote(name)} is empty" if name else f"There is no sheet {quote(str(pick))}"
        raise Refusal(f"{trouble}. Choose from {others}.")
    if others and pick is None:
        notes.append(f"Only the sheet {quote(name)} was read, not {others}.")
    notes += said[name]
    return rows[name], name, list(rows)


def _promise(rows: list[Row], visible: bool) -> tuple[bool, ...]:
    """Ranks a list above a cover sheet or instructions. Among equals, the first sheet wins."""
    short = sum(any(length(cell) <= 3 for cell in row.filled) for row in rows[:50])
    headed = find_header(rows) is not None
    return bool(rows), visible, headed, not headed and short >= 6, not headed and short >= 2


def _rows(book: Any, name: str, notes: list[str]) -> Iterator[Row]:
    sheet, last = book.get_sheet_by_name(name, load_merged_cells=False), 0
    for number, values in enumerate(sheet.iter_rows(preserve_errors=True) if sheet.end else (), 1):
        if last and number > last + _GAP:
            notes.append(_STRAYS)
            return
        if values.count("") < len(values):
            texts = [""] * sheet.start[1]
            for value in values:
                if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
                    notes.append(f"Row {number} (column {letter(len(texts))}) is a date or time: {value}.")
                value = str(value).upper() if isinstance(value, bool) else getattr(value, "value", value)
                texts.append(f"{value:.15g}" if isinstance(value, float) else str(value))
            yield Row(number, tuple(texts), apart=number > last + 1)
            last = number


def _prepared(data: bytes, notes: list[str]) -> bytes:
    """A zipped workbook without its strays, since calamine takes memory for every cell up to the farthest."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check(sum(member.file_size for member in archive.infolist()), MAX_BYTES, "bytes")
        parts = {name: archive.read(name) for name in archive.namelist()}
    refuse_other_archives(parts)
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, xml in parts.items():
            if name == "content.xml":
                xml = re.sub(rb'(rows-repeated=")\d{4,}', rb"\g<1>%d" % _GAP, xml)
                xml = re.sub(rb'(columns-repeated=")\d{3,}', rb"\g<1>99", xml)
            elif re.fullmatch(r"xl/worksheets/.*\.xml", name):
                digits = len(str(xml.count(b"row>") + _GAP))
                far = rb"[A-Z]{%d,}\d+|[A-Z]+\d{%d,}" % (3 if digits < 5 else 2, digits + 1)
                xml, strays = re.subn(_CELL % far, b"", xml)
                notes += [_STRAYS] * bool(strays and _STRAYS not in notes)
                xml = _as_typed(xml, parts.get("xl/styles.xml", b""))
            archive.writestr(name, xml)
    return file.getvalue()


def _as_typed(xml: bytes, styles: bytes) -> bytes:
    """An .xlsx sheet with 50%, 007 and -ing as text. Excel stores 0.5, 7 and a formula that fails."""
    codes = {b"9": b"%", b"10": b"%", **dict(re.findall(rb'Id="(\d+)" formatCode="(0+|[^"]*%)"', styles))}
    used = re.findall(rb'xf [^<>]*?numFmtId="(\d+)"', styles.partition(b"cellXfs")[2])
    formats = {b"%d" % style: codes.get(number) for style, number in enumerate(used)}

    def typed(cell: re.Match[bytes]) -> bytes:
        tag, place, attributes, inside = cell.groups()
        number = re.fullmatch(rb' s="(\d+)"(?: t="n")?<v>([-\d.]+)</v>', attributes + inside)
        if number and (code := formats.get(number[1])):
            text = b"%.15g%%" % (float(number[2]) * 100) if b"%" in code else number[2].zfill(len(code))
        elif formula := re.match(rb"<f[^<>]*>([-+][^<]*)</f><v>#NAME", inside):
            text = formula[1]
        elif re.search(rb"</f>(<v ?/>|<v></v>)?$", inside) and b't="str"' not in attributes:
            text = b"#UNCALCULATED!"
        else:
            return cell[0]
        return b'<%b r="%b" t="str"><v>%b</v></%b>' % (tag, place, text, tag)

    return re.sub(_CELL % rb"\w+", typed, xml) if b"</f>" in xml or any(formats.values()) else xml
