"""The site's Python folder: Pyodide, the wheels, and the large files that are fetched on first use."""

import hashlib
import json
import shutil
import zipfile
from pathlib import Path
from typing import Any

from . import runtime, wheels

HERE = Path(__file__).parent
SPLIT = ("crosswidgets", "simplemma")
"""Most of their size is data, of which a lesson needs little."""
LARGE = 20_000
AT_ONCE = ("anywidget", "msgspec")
"""Every board needs these, so they come beside crosswidgets. The rest come when they are imported."""


def write(folder: Path, pyodide: Path, files: list[str], work: Path) -> None:
    """Fill the folder, whose start.js JupyterLite takes for Pyodide itself. `files` are the teacher's."""
    lock = json.loads((pyodide / runtime.LOCK).read_text(encoding="utf-8"))
    found = wheels.gather(lock, runtime.cache() / "wheels", work)
    (folder / "data").mkdir(parents=True)
    for path in [*(pyodide / name for name in runtime.FILES), HERE / "start.js"]:
        shutil.copyfile(path, folder / path.name)
    later: dict[str, str] = {}
    lock["packages"] = {}
    for name, wheel in found.items():
        copy = folder / wheel.path.name
        if name in SPLIT:
            later |= split(wheel.path, copy, folder / "data")
        else:
            shutil.copyfile(wheel.path, copy)
        needs = AT_ONCE if name == "crosswidgets" else sorted({need.name for need in wheel.needs})
        lock["packages"][name] = {"name": name, "version": wheel.version, "depends": needs, **_about(copy)}
    (folder / runtime.LOCK).write_text(json.dumps(lock), encoding="utf-8")
    (folder / "later.json").write_text(json.dumps({"data": later, "files": files}), encoding="utf-8")


def split(wheel: Path, slim: Path, data: Path) -> dict[str, str]:
    """Copy a wheel without its large data files. Returns the name in `data` that each has been given."""
    moved: dict[str, str] = {}
    with zipfile.ZipFile(wheel) as whole, zipfile.ZipFile(slim, "w") as rest:
        for name in whole.namelist():
            content = whole.read(name)
            if len(content) > LARGE and not name.endswith(".py") and ".dist-info/" not in name:
                # A server would take an ending such as .gz for an encoding, or refuse one that is new to it.
                moved[name] = f"{len(moved)}-{Path(name).name}.bin"
                (data / moved[name]).write_bytes(content)
            else:  # It has no date, so the same files make the same wheel.
                rest.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return moved


def fingerprint(folder: Path) -> str:
    """Differs whenever a file does. With it in the folder's name, no browser mixes two builds' files."""
    return _digest(" ".join(_digest(path.read_bytes()) for path in sorted(folder.rglob("*.*"))).encode())[:8]


def _about(wheel: Path) -> dict[str, Any]:
    with zipfile.ZipFile(wheel) as file:
        tops = {name.split("/")[0].removesuffix(".py") for name in file.namelist()}
    return {
        "file_name": wheel.name,
        "sha256": _digest(wheel.read_bytes()),
        "imports": sorted(filter(str.isidentifier, tops)),
        "install_dir": "site",
        "package_type": "package",
        "unvendored_tests": False,
    }


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
