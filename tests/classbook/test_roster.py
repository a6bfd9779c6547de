"""A class's names, however they are pasted or exported."""

import io

import openpyxl
import pytest

from crosswidgets.classbook.roster import read_roster

FULL = ["Zoë Adams", "Ben O'Neil", "Mary-Jane Li"]


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Adams\nBen O'Neil\n\n  Mary-Jane   Li \n",
        "Zoë Adams, Ben O'Neil, Mary-Jane Li",
        "Zoë Adams; Ben O'Neil;\rMary-Jane Li",
        "1. Zoë Adams\n2. Ben O'Neil\n3) Mary-Jane Li",
        "- Zoë Adams\n- Ben O'Neil\n- Mary-Jane Li",
        "Name\nZoë Adams\nBen O'Neil\nMary-Jane Li",
        "Zoë\tAdams\nBen\tO'Neil\nMary-Jane\tLi",
        "1,Zoë Adams,zoe@school.example,7B\n2,Ben O'Neil,,7B\n3,Mary-Jane Li,mj@school.example,7B",
        "Class 7B\nSurname,First name,Born\nAdams,Zoë,2014\nO'Neil,Ben,2014\nLi,Mary-Jane,2015",
        "Nom;Prénom\nAdams;Zoë\nO'Neil;Ben\nLi;Mary-Jane",
        "Name;Vorname\nAdams;Zoë\nO'Neil;Ben\nLi;Mary-Jane",
    ],
)
@pytest.mark.parametrize("encoding", [None, "utf-8-sig", "utf-16"])
def test_a_list_is_read_however_it_is_laid_out(text, encoding):
    assert read_roster(text.encode(encoding) if encoding else text) == FULL


def test_a_workbook_is_read(tmp_path):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [("No.", "Student"), *enumerate(FULL, 1)]:
        book.active.append(row)
    book.save(file)
    (tmp_path / "7B.xlsx").write_bytes(file.getvalue())
    assert read_roster(str(tmp_path / "7B.xlsx")) == read_roster(file.getvalue()) == FULL


def test_a_name_with_a_number_is_kept():
    assert read_roster("Sam 1\nSam 2\nAda") == ["Sam 1", "Sam 2", "Ada"]


@pytest.mark.parametrize(
    ("given", "says"),
    [
        ("Sam\nAda\nsam", "More than one student is called sam"),
        (["Ada", 7], "A name is one line"),
        (30, "list of names"),
        (b"\n\n", "no names"),
        ([f"Student {number}" for number in range(401)], "at most 400"),
        ("missing.csv", "missing.csv"),
    ],
)
def test_a_doubt_is_named(given, says):
    with pytest.raises(ValueError, match=says):
        read_roster(given)
