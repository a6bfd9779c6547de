"""Every notebook runs from top to bottom: as it stands, and with its solutions put in."""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

FOLDER = Path(__file__).parents[1] / "notebooks"
NOTEBOOKS = sorted(path.name for path in FOLDER.glob("*.ipynb"))


def read(name):
    return nbformat.read(FOLDER / name, as_version=4)


def exercises(notebook):
    tagged = ((tag, cell) for cell in notebook.cells for tag in cell.metadata.get("tags", ()))
    return {tag: cell for tag, cell in tagged if tag.startswith("exercise-")}


def run(notebook, folder):
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": folder}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert not [output.text for output in outputs if "Traceback" in output.get("text", "")]
    return "".join(output.get("text", "") for output in outputs)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_runs_as_it_stands(name, tmp_path):
    notebook = read(name)
    assert "widgets" not in notebook.metadata and not any(cell.get("outputs") for cell in notebook.cells)
    for cell in notebook.cells:
        for link in re.findall(r"\]\(([^):#]+)\)", cell.source) if cell.cell_type == "markdown" else ():
            assert (FOLDER / link).exists(), link
    if any(cell.cell_type == "code" for cell in notebook.cells):
        assert ("✗" in run(notebook, tmp_path)) == bool(exercises(notebook))


@pytest.mark.parametrize("name", [name for name in NOTEBOOKS if exercises(read(name))])
def test_its_solutions_pass_its_checks(name, tmp_path):
    notebook = read(name)
    text = (FOLDER / "solutions" / name).with_suffix(".py").read_text(encoding="utf-8")
    parts = re.split(r"^# %% (\S+)\n", text, flags=re.MULTILINE)
    solutions = dict(zip(parts[1::2], parts[2::2], strict=True))
    assert solutions.keys() == exercises(notebook).keys()
    for tag, cell in exercises(notebook).items():
        cell.source = solutions[tag]
    printed = run(notebook, tmp_path)
    assert "✓" in printed and "✗" not in printed, printed


def test_the_start_page_leads_to_every_notebook():
    start = "".join(cell.source for cell in read(NOTEBOOKS[0]).cells)
    assert [name for name in NOTEBOOKS[1:] if name not in start] == []
