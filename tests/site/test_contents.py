"""What goes on a site, which anyone can read."""

import json
import shutil
from pathlib import Path

import nbformat
import openpyxl
import pytest

import crosswidgets as cw
from crosswidgets.__main__ import copy_notebooks
from crosswidgets.site.contents import choose

DATA = Path(__file__).parents[1] / "data"
WORDS = "cat,a pet\nriver,running water\n"


def notebook(path, *cells, **more):
    path.parent.mkdir(parents=True, exist_ok=True)
    cells = [nbformat.v4.new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, **more), path)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    notebook(tmp_path / "play.ipynb", "import crosswidgets as cw")
    return tmp_path


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def test_only_what_was_typed_into_a_notebook_is_published(folder):
    shown = nbformat.v4.new_output("display_data", {"text/plain": "SECRET"})
    cell = nbformat.v4.new_code_cell("game", outputs=[shown], metadata={"tags": ["a"], "by": "SECRET"})
    notebook(folder / "play.ipynb", cell, metadata={"widgets": {"state": "SECRET"}})
    published = choose(folder)[0]["play.ipynb"]
    assert b"SECRET" not in published
    nbformat.validate(read := json.loads(published))
    assert read["metadata"]["language_info"] == {"name": "python"}
    assert [(cell["source"], cell["metadata"]) for cell in read["cells"]] == [("game", {"tags": ["a"]})]


def test_a_class_leaves_nothing_of_itself_on_the_site(folder):
    copy_notebooks(folder)
    ours = set(choose(folder)[0])
    book = cw.Classbook("7B", ["Ada", "Ben", "Cy", "Priya", "Rose Hill"])
    game = cw.CrossClues().start(["Zyxen", "Ben"], autosave="saved-games/monday.json")
    game.save("copy.json")
    book.export("marks.csv"), book.export("marks.xlsx"), book.backup("backup.sqlite")
    notebook(folder / "mine.ipynb", "cw.load('copy.json'), open('answers.json')")
    notebook(folder / "table.ipynb", "rules.start(['Zyxen', 'Bob'])")
    notebook(folder / "new.ipynb", "cw.Classbook('8C',\n ['Tom', 'Una'])")
    notebook(folder / "week 3/rose_hill.ipynb", "1")
    for hidden in "Hand-ins/a.ipynb", ".ipynb_checkpoints/a.ipynb", ".a.ipynb", "env/a.ipynb", "old/a.ipynb":
        notebook(folder / hidden, "1")
    write(folder, {"env/pyvenv.cfg": "", "old/crosswidgets-site.json": "", "~$a.xlsx": "", "bots/tom.py": ""})
    write(
        folder, {"answers.json": '{"student": "Tom"}', "note.txt": "Ring the parents of Priya.\nBuy chalk."}
    )
    chosen, left_out = choose(folder)
    assert set(chosen) - ours == {"mine.ipynb"} and ours <= set(chosen)
    assert "solutions/35-write-a-bot.py" in chosen
    assert left_out["table.ipynb"] == "it seems to name people, such as Zyxen"
    assert {"saved-games/", "Hand-ins/", "copy.json", "marks.csv", "week 3/rose_hill.ipynb"} <= set(left_out)


@pytest.mark.parametrize(
    "text",
    [
        "Ada\nBen\nCy\nDee",
        "Amara Okafor, Wei Chen, Mateo García, Priya Nair",
        "1. Rose Baker\n2. Mark Green\n3. Will Hunter\n4. Grace Young",
        "Okafor, Amara\nvan Dijk, Sanne\nO'Neill, Aoife",
        "Class 7B\nFirst name;Surname;Mark\namara;okafor;7\nwei;chen;9",
        "Vorname\nLena\nJonas\nFinn\nMia\nPaul\nLeon",
        "Lena\nJonas\nFinn\nMia\nPaul\nLeon\nAnna",
        "María\nJosé\nLucía\nPablo\nCarmen\nDiego",
        "Amara - needs help with spelling\nMateo - absent on Monday\nSanne - very good",
        "7,Amara Okafor,B\n8,Wei Chen,A\n9,Mateo García,C",
        "cat,a.okafor@example.org\ndog,w.chen@example.org",
        "Step,Question,Answer,Right\n3,Which cell?,cat,yes\n4,Which word?,dog,no",
        "Student,Word,Result,Item,Code\nrose,cat,missed,1,a\nrose,dog,got,2,b",
        "Name\n王伟\n李娜\n张敏",
    ],
)
def test_a_list_of_people_or_their_answers_is_no_word_list(folder, text):
    write(folder, {"7b.csv": text})
    chosen, left_out = choose(folder)
    assert list(chosen) == ["play.ipynb"] and "7b.csv" in left_out


def test_a_workbook_with_people_on_a_hidden_sheet_is_left_out(folder):
    book = openpyxl.Workbook()
    for line in WORDS.splitlines():
        book.active.append(line.split(","))
    book.save("clean.xlsx")
    hidden = book.create_sheet("Sheet 2")
    hidden.sheet_state = "hidden"
    hidden.append(["Amara Okafor", 7]), hidden.append(["Wei Chen", 9])
    book.save("week.xlsx")
    assert list(choose(folder)[0]) == ["clean.xlsx", "play.ipynb"]


def test_teachers_lists_are_published_and_read_as_they_did(folder):
    for kind in "class-lists", "wordlists":
        shutil.copytree(DATA / kind, folder / kind, ignore=shutil.ignore_patterns("*.json"))
    write(folder, {"de.txt": "Haus\nBaum\nSchule\nHund\nFenster", "caps.txt": "Volcano\nRiver\nGlacier"})
    write(folder, {"es.csv": "nombre,name\napellido,surname\nedad,age\ncalle,street"})
    chosen, left_out = choose(folder)
    assert left_out == {}
    for name in set(chosen) - {"play.ipynb"}:
        assert cw.read_words(chosen[name]).entries == cw.read_words(folder / name).entries
        assert not name.endswith((".csv", ".txt")) or chosen[name].decode()


def test_what_a_notebook_uses_comes_with_it(folder):
    cw.lesson("crossclues").save("intro.json")
    picture = nbformat.v4.new_markdown_cell("![](art/a%20map.png)")
    notebook(folder / "play.ipynb", "from nim import Nim\ncw.Lesson.load('intro.json')", picture)
    write(
        folder, {"nim.py": "import piles", "piles.py": "", "other.py": "", "art/a map.png": "", "b.png": ""}
    )
    chosen, left_out = choose(folder)
    assert list(chosen) == ["art/a map.png", "intro.json", "nim.py", "piles.py", "play.ipynb"]
    assert list(left_out) == ["b.png", "other.py"]


def test_she_may_vouch_for_a_file_but_never_for_a_save(folder):
    write(folder, {"capitals.txt": "Paris\nLondon\nMadrid", "for students/a.csv": WORDS, ".env": ""})
    cw.CrossClues().start(2).save("game.json")
    assert list(choose(folder)[0]) == ["play.ipynb"]
    vouched = [folder / name for name in ("capitals.txt", "for students", "game.json")]
    assert list(choose(folder, vouched)[0]) == ["capitals.txt", "for students/a.csv", "play.ipynb"]
    for name in ".env", "missing.txt", "../outside.txt":
        with pytest.raises(ValueError, match="--publish takes"):
            choose(folder, [folder / name])


def test_a_file_that_would_not_open_is_named(folder):
    write(folder, {"week #3.csv": WORDS})
    assert "with # in its name" in choose(folder)[1]["week #3.csv"]
    write(folder, {"play.ipynb": '{"cells": ['})
    with pytest.raises(ValueError, match=r"play\.ipynb: it is damaged"):
        choose(folder)
