"""What of a folder goes on its site, which is public, and in what form."""

import json
import os
import re
from collections.abc import Collection
from pathlib import Path
from urllib.parse import quote

import nbformat

from .._registry import bundled
from ..core.formats import format_of
from ..play.files import FOLDER
from ..words.lists import sources
from . import output
from .students import Students

TEXTS = (".csv", ".tsv", ".tab", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
LARGEST = 90_000_000
"""GitHub takes no file over 100 MB."""
OF_STUDENTS = re.compile(
    rf"(?i)(?<![a-z])({FOLDER}|hand(ed)?[-_ ]?ins?|submi(ssions?|tted)|students?|pupils?|rosters?|marks"
    r"|grades|private)(?![a-z])"
)
"""In the name of a folder."""
PYTHON = {
    "kernelspec": {"name": "python", "display_name": "Python (Pyodide)", "language": "python"},
    "language_info": {"name": "python"},
}
"""Without these, a dialog asks the student for a kernel."""
CELL_SETTINGS = ("deletable", "editable", "jupyter", "slideshow", "tags")


def choose(folder: Path, vouched: Collection[Path] = ()) -> tuple[dict[str, bytes], dict[str, str]]:
    """The files to publish, by their names on the site; and the others, each with the reason."""
    files, private = _walk(folder, vouched)
    left_out = {f"{_name(path, folder)}/": "it is for saved games or students' work" for path in private}
    for path in vouched:
        if not (path.exists() and path.is_relative_to(folder)) or _is_hidden(path.relative_to(folder)):
            raise ValueError(f"--publish takes what is in {folder} and is not hidden, and {path} is not.")
    ours = (_typed_in(_without_outputs(path.read_bytes())) for path in bundled().glob("*.ipynb"))
    students = Students(folder, "\n".join(ours).splitlines())
    chosen: dict[Path, bytes] = {}
    waiting = [path for path in files if path.suffix.lower() in (".ipynb", *TEXTS, *WORKBOOKS)]
    waiting += [path for path in vouched if path not in waiting and path.is_file()]
    rest = [path for path in files if path not in waiting]
    for path in waiting:  # It grows by what each notebook uses.
        try:
            if sign := re.search("[%#?]", _name(path, folder)):
                raise ValueError(f"JupyterLite cannot open a file with {sign[0]} in its name")
            content = _as_published(path)
            if path not in vouched:
                _check(_name(path, folder), content, students)
        except (ValueError, OSError) as error:
            left_out[_name(path, folder)] = getattr(error, "strerror", None) or str(error)
            continue
        chosen[path] = content
        used = _used_by(path, content, rest)
        waiting += used
        rest = [other for other in rest if other not in used]
    left_out |= {_name(path, folder): "it is no notebook or word list" for path in rest}
    if not any(path.suffix.lower() == ".ipynb" for path in chosen):
        reasons = "".join(f"\n  {name}: {why}" for name, why in sorted(left_out.items()))
        raise ValueError(f"No notebook in {folder} can be published.{reasons}")
    return {_name(path, folder): chosen[path] for path in sorted(chosen)}, dict(sorted(left_out.items()))


def has_notebooks(folder: Path) -> bool:
    """Whether there is a notebook to choose from."""
    return any(path.suffix.lower() == ".ipynb" for path in _walk(folder)[0])


def _walk(folder: Path, vouched: Collection[Path] = ()) -> tuple[list[Path], list[Path]]:
    """The files that are in plain sight, and the folders that are not looked into."""
    files, private = [], []
    for here, folders, names in os.walk(folder):
        below = [path for name in folders if not _is_machinery(path := Path(here, name))]
        private += [path for path in below if OF_STUDENTS.search(path.name) and path not in vouched]
        folders[:] = [path.name for path in below if path not in private]
        files += [Path(here, name) for name in names if not _is_hidden(Path(name))]
    return sorted(files), private


def _is_hidden(path: Path) -> bool:
    """Office keeps a ~$ file, with its user's name, beside each one that is open."""
    return any(part.startswith((".", "~$")) for part in path.parts)


def _is_machinery(folder: Path) -> bool:
    """A hidden folder, a site, or one of a program's."""
    if _is_hidden(Path(folder.name)) or folder.name in ("__pycache__", "node_modules"):
        return True
    return output.is_site(folder) or (folder / "pyvenv.cfg").exists()


def _name(path: Path, folder: Path) -> str:
    return path.relative_to(folder).as_posix()


def _used_by(path: Path, content: bytes, others: list[Path]) -> list[Path]:
    """What a notebook or a module imports or names as a picture or a lesson, and a notebook's solution."""
    text = content.decode(errors="replace") if path.suffix.lower() in (".ipynb", ".py") else ""

    def is_used(name: str) -> bool:
        if not name.endswith(".py"):
            return name.lower().endswith((".json", *PICTURES)) and (name in text or quote(name) in text)
        module = re.escape(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
        return name == f"solutions/{path.stem}.py" or bool(re.search(rf"\b(import|from) {module}\b", text))

    beside = [other for other in others if text and other.is_relative_to(path.parent)]
    return [other for other in beside if is_used(_name(other, path.parent))]


def _as_published(path: Path) -> bytes:
    """A file's content on the site. Raises ValueError with the reason why it cannot be there."""
    if path.stat().st_size > LARGEST:
        raise ValueError(f"it is larger than {LARGEST // 1_000_000} MB")
    content = path.read_bytes()
    if format_of(content) not in ("", "lesson"):
        raise ValueError("it is a saved game, a class book or a student's answers")
    if path.suffix.lower() == ".ipynb":
        return _without_outputs(content)
    # JupyterLite reads every text as UTF-8.
    return sources.decode(content, []).encode() if path.suffix.lower() in TEXTS else content


def _check(name: str, content: bytes, students: Students) -> None:
    """Raise ValueError with the reason why a file may not be fit for everyone to read."""
    kind = Path(name).suffix.lower()
    if not (bundled() / name).exists():
        students.refuse_name(name)
    if kind == ".json" and format_of(content) != "lesson":
        raise ValueError("it is no lesson")
    if kind in (*TEXTS, *WORKBOOKS):
        students.refuse_table(content)
    elif kind not in PICTURES:
        students.refuse_text(_typed_in(content) if kind == ".ipynb" else content.decode(errors="replace"))


def _without_outputs(content: bytes) -> bytes:
    """Only what was typed into a notebook. Its outputs and widgets may hold names and a game's secrets."""
    try:
        old = nbformat.reads(content.decode("utf-8-sig"), 4)  # type: ignore[no-untyped-call]
        cells = [_cell(cell, f"cell-{number}") for number, cell in enumerate(old.cells)]
    except Exception:  # A damaged file can fail anywhere in nbformat.
        raise ValueError("it is damaged, or not a notebook") from None
    notebook = {"cells": cells, "metadata": PYTHON, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode(errors="backslashreplace")


def _cell(old: nbformat.NotebookNode, id: str) -> dict[str, object]:
    settings = {key: value for key, value in old.get("metadata", {}).items() if key in CELL_SETTINGS}
    cell = {"cell_type": old.cell_type, "id": id, "metadata": settings, "source": old.source}
    if old.cell_type == "code":
        return cell | {"execution_count": None, "outputs": []}
    return cell | ({"attachments": old.attachments} if old.get("attachments") else {})


def _typed_in(notebook: bytes) -> str:
    return "\n".join(cell["source"] for cell in json.loads(notebook)["cells"])
