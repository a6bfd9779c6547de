"""Every notebook runs from top to bottom: as it stands, and with its solutions put in."""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell

FOLDER = Path(__file__).parents[1] / "notebooks"
NOTEBOOKS = sorted(path.name for path in FOLDER.glob("*.ipynb"))
# What each notebook's prose says of its outputs, once the exercises are solved.
CLAIMS = {
    "32": ["slider.max == 16 == len(game.rules.front_end.panel(view)['gaps']['Ada'])"],
    "33": ["('vote', 'over') in machine", "'preview' not in {after for _, after in machine}"],
    "34": [
        "(drew := results.share(lambda row: row['drew'] == 3)).low < three_moles < drew.high",
        "abs(len(lies) / len(suspicious) - 4 / 9) < 0.04 > abs(simulated - 2 / 3)",
    ],
    "35": ["luck.low < 0 < luck.high", "lost", "table.rows[-1]['name'] == 'hasty'"],
    "36": ["max(start.moves('X'), key=lambda move: tallies[start.after('X', move)][1]).args['square'] == 4"],
}
# A part of an exercise's solution, what a student might write in its place, and what they are told.
NEAR_MISSES = {
    "exercise-starts": [("one.lower(), other.lower()", "one.lower(), other", "on both words")],
    "exercise-failures": [
        ('"pigeon", "pig"', '"Car", "carpet"', "Find a new pair"),
        ('"geese", "goose"', '"zebra", "goose"', "irregular plural"),
        ('"geese", "goose"', '"geese, goose"', "two single words"),
        ('"pigeon", "pig"', '"Violins ", "violin"', "form of the code word VIOLIN"),
    ],
    "exercise-neighbours": [
        ("{near for near in around if is_open(*near)}", "[n for n in around if is_open(*n)]", "in a set")
    ],
    "exercise-search": [("waves[-1] for near", "waves[-1] for nearby", "NameError")],
    "exercise-arrows": [("return set", "set", "Is a `return` missing?")],
    "exercise-three": [("Fraction(comb(11, 3), hands)", "0.24", "Only the rounding is wrong")],
    "exercise-lie": [("lying / (unlucky + lucky + lying)", "44", "as a percentage")],
    "exercise-minimax": [("seat == me", "seat == 'X'", "is not me")],
    "exercise-letters": [("not word or ", "", "in clue: cw.require")],
    "exercise-deck": [("(9, 8)", "9", "deck must be")],
    "exercise-mend": [('left == {"apple"}', "left", "the rule has gone")],
}


def read(name):
    return nbformat.read(FOLDER / name, as_version=4)


def exercises(notebook):
    tagged = ((tag, cell) for cell in notebook.cells for tag in cell.metadata.get("tags", ()))
    return {tag: cell for tag, cell in tagged if tag.startswith("exercise-")}


def run(notebook, folder):
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": folder}}).execute()
    assert "Traceback" not in printed(*notebook.cells)


def printed(*cells):
    return "".join(output.get("text", "") for cell in cells for output in cell.get("outputs", ()))


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_runs_as_it_stands(name, tmp_path):
    notebook = read(name)
    assert "widgets" not in notebook.metadata and not any(cell.get("outputs") for cell in notebook.cells)
    for cell in notebook.cells:
        for link in re.findall(r"\]\(([^):#]+)\)", cell.source) if cell.cell_type == "markdown" else ():
            assert (FOLDER / link).exists(), link
    if any(cell.cell_type == "code" for cell in notebook.cells):
        run(notebook, tmp_path)
        text = printed(*notebook.cells)
        assert ("✗" in text) == bool(exercises(notebook))
        assert not re.search("✓|Error|Ellipsis", text), text


@pytest.mark.parametrize("name", [name for name in NOTEBOOKS if exercises(read(name))])
def test_its_solutions_pass_and_near_misses_are_told_what_they_lack(name, tmp_path):
    notebook = read(name)
    text = (FOLDER / "solutions" / name).with_suffix(".py").read_text(encoding="utf-8")
    parts = re.split(r"^# %% (\S+)\n", text, flags=re.MULTILINE)
    solutions = dict(zip(parts[1::2], parts[2::2], strict=True))
    assert solutions.keys() == exercises(notebook).keys()
    solved, tries = list(notebook.cells), []
    notebook.cells += [new_code_cell(f"assert {claim}") for claim in CLAIMS.get(name[:2], ())]
    for tag, cell in exercises(notebook).items():
        cell.source = solutions[tag]
        checks = solved[solved.index(cell) + 1].source
        for right, wrong, told in NEAR_MISSES.get(tag, ()):
            assert right in cell.source
            tries.append((new_code_cell(f"{cell.source.replace(right, wrong)}\n{checks}"), told))
            notebook.cells += [tries[-1][0], new_code_cell(cell.source)]
    run(notebook, tmp_path)
    assert "✓" in printed(*solved) and "✗" not in printed(*solved), printed(*solved)
    for cell, told in tries:
        assert "✗" in printed(cell) and told in printed(cell), printed(cell)


def test_the_start_page_leads_to_every_notebook():
    start = "".join(cell.source for cell in read(NOTEBOOKS[0]).cells)
    assert [name for name in NOTEBOOKS[1:] if name not in start] == []
