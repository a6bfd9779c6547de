"""Word lists in spreadsheets. LibreOffice saved the .xls and .ods samples from workbook.xlsx."""

import datetime
from pathlib import Path

import pytest

from crosswidgets import read_words

from .books import edited, workbook
from .test_word_lists import PETS, noted

HEADER = [("Word", "Definition")]


def test_sheets():
    data = workbook(
        hidden=["Old"], Empty=[], Old=[*HEADER, ("a", "b")], About=[("Read me first",)], Pets=HEADER + PETS
    )
    words = read_words(data)
    assert (list(words), words.sheet, words.sheets) == (PETS, "Pets", ("Empty", "Old", "About", "Pets"))
    assert noted(words, "“Old”", "“About”")
    assert list(read_words(data, sheet="old")) == list(read_words(data, sheet=2)) == [("a", "b")]
    for sheet, message in (("Empty", "is empty"), ("Nope", "no sheet.*Pets"), (0, "no sheet")):
        with pytest.raises(ValueError, match=message):
            read_words(data, sheet=sheet)


def test_cells_read_as_they_were_typed():
    def fill(book, sheet):
        sheet.write_column("C3", ["word", 1984, True, "half", "spy", "two", "sum", "lost", "later"])
        sheet.write_column("D3", ["definition", 2.5, datetime.date(2024, 3, 1)])
        sheet.write("D6", 0.5, book.add_format({"num_format": 9}))
        sheet.write("D7", 7, book.add_format({"num_format": "000"}))
        sheet.write_formula("D8", "=1+1", None, 2)
        sheet.write_formula("D9", "=1+2", None, "")
        sheet.write_formula("D10", "=NA()", None, "#N/A")
        sheet.write_formula("D11", "=-ing", None, "#NAME?")

    words = read_words(workbook(Sheet=fill))
    assert words[:4] == (("1984", "2.5"), ("TRUE", "2024-03-01"), ("half", "50%"), ("spy", "007"))
    assert words[4:] == (("two", "2"), ("sum", ""), ("lost", ""), ("later", "-ing"))
    assert (
        noted(words, "Row 5", "date") and noted(words, "Row 9", "UNCALC") and noted(words, "Row 10", "#N/A")
    )
    assert noted(words, "Row 5 (column D)")


def test_strict_xlsx():
    old, strict = "http://schemas.openxmlformats.org", "http://purl.oclc.org/ooxml"
    data = edited(
        workbook(Pets=PETS),
        (f"{old}/spreadsheetml/2006/main", f"{strict}/spreadsheetml/main"),
        (f"{old}/officeDocument/2006/relationships", f"{strict}/officeDocument/relationships"),
    )
    assert list(read_words(data)) == PETS


def test_ruby_text_and_a_second_line():
    ruby = '<t>漢字</t><rPh sb="0" eb="2"><t>カンジ</t></rPh>'
    data = edited(workbook(Sheet=[("kanji", "Chinese\r\nletters"), *PETS]), ("<t>kanji</t>", ruby))
    assert list(read_words(data)) == [("漢字", "Chinese letters"), *PETS]


def test_a_filtered_sheet():
    def fill(book, sheet):
        for number, row in enumerate(HEADER + PETS):
            sheet.write_row(number, 0, row)
        sheet.autofilter("A1:B4")
        sheet.filter_column("A", "x == NonBlanks")
        sheet.set_row(2, options={"hidden": True})

    assert list(read_words(workbook(Pets=fill))) == PETS


@pytest.mark.parametrize("stray", ["A1048576", "CP1048576", "XFD1048576", "XFD2", "B5000"])
def test_stray_cells_are_left_out(stray):
    def fill(book, sheet):
        for number, row in enumerate(PETS):
            sheet.write_row(number, 0, row)
        sheet.write(stray, "oops")

    words = read_words(workbook(Pets=fill))
    assert list(words) == PETS and noted(words, "far from the list")


def test_a_stray_in_an_ods_file():
    cell = '<table:table-cell office:value-type="string"><text:p>oops</text:p></table:table-cell>'
    gap = '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
    row = f'<table:table-row><table:table-cell table:number-columns-repeated="900"/>{cell}</table:table-row>'
    data = (Path(__file__).parents[1] / "data" / "wordlists" / "workbook.ods").read_bytes()
    words = read_words(edited(data, ("</table:table>", f"{gap}{row}</table:table>")))
    assert words.entries == read_words(data).entries and noted(words, "far from the list")


@pytest.mark.parametrize(
    "rows",
    [
        [(f"{word} - {meaning}",) for word, meaning in PETS],
        [("word;definition",), *((f"{word};{meaning}",) for word, meaning in PETS)],
        [(cell,) for pet in PETS for cell in pet],
        [("Pets",), PETS[0], PETS[1], (), ("Pictures",), PETS[2]],
        [*zip(*HEADER, *PETS, strict=True)],
        [(*PETS[0], "", *PETS[2]), PETS[1]],
    ],
    ids=["typed", "csv", "stacked", "sections", "across", "side by side"],
)
def test_layouts_of_a_sheet(rows):
    assert list(read_words(workbook(Sheet=rows))) == PETS
