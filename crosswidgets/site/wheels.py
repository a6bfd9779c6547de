"""The wheels that the browser needs: this copy of crosswidgets, and all that its metadata asks for."""

import email
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

from .. import __version__

PACKAGE = Path(__file__).parents[1]
KERNEL = ("micropip", "ipython", "jedi", "comm")
"""What JupyterLite's kernel loads, in Pyodide's own versions where it has them."""
WITH_SCRIPTS = ("anywidget", "ipywidgets")
"""The site gets the scripts that are installed here, so it needs the same versions."""
SCRIPTS_ONLY = ("jupyterlab-widgets", "widgetsnbextension")
"""ipywidgets asks for these for the sake of their scripts, which a site has as extensions."""
NOT_RUN = ("__pycache__", "notebooks", "site")


class Wheel(NamedTuple):
    """A wheel on disk, and what it needs in the browser."""

    path: Path
    version: str
    needs: list[Requirement]


def gather(lock: Mapping[str, Any], cache: Path, work: Path) -> dict[str, Wheel]:
    """Every wheel, by name, for the Pyodide whose lock file this is.

    pip would choose dependencies for this computer, so they are followed here, a generation at a time.
    """
    info = lock["info"]
    wheels = {"crosswidgets": _read(_own_wheel(work), info)}
    wanted = [*map(Requirement, KERNEL), *wheels["crosswidgets"].needs]
    while wanted:
        merged: dict[str, Requirement] = {}
        for each in wanted:
            merged.setdefault(each.name, Requirement(each.name)).specifier &= each.specifier
        pinned = [_pinned(each, lock["packages"]) for each in merged.values()]
        _download([each for each in pinned if not _cached(each, cache)], info, cache)
        wheels |= {each.name: _read(_cached(each, cache)[-1], info) for each in pinned}
        wanted = [need for name in merged for need in wheels[name].needs if need.name not in wheels]
    return wheels


def own_requirements() -> list[str]:
    """In a clone they are read from its pyproject.toml, since it may have changed since it was installed."""
    if (path := PACKAGE.with_name("pyproject.toml")).is_file():
        project = tomllib.loads(path.read_text(encoding="utf-8")).get("project", {})
        if project.get("name") == "crosswidgets":
            return list(project["dependencies"])
    return metadata.requires("crosswidgets") or []


def _own_wheel(work: Path) -> Path:
    """The files that are running now, since crosswidgets cannot be downloaded."""
    path, about = (
        work / f"crosswidgets-{__version__}-py3-none-any.whl",
        f"crosswidgets-{__version__}.dist-info",
    )
    fields = ["Metadata-Version: 2.1", "Name: crosswidgets", f"Version: {__version__}"]
    fields += [f"Requires-Dist: {line}" for line in own_requirements()]
    licences = [file for file in metadata.files("crosswidgets") or () if file.name == "LICENSE"]
    with zipfile.ZipFile(path, "w") as wheel:
        for file in sorted(PACKAGE.rglob("*")):
            parts = file.relative_to(PACKAGE).parts
            if file.is_file() and not any(part[0] == "." or part in NOT_RUN for part in parts):
                wheel.writestr("/".join(["crosswidgets", *parts]), file.read_bytes())
        wheel.writestr(f"{about}/METADATA", "\n".join(fields))
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        for licence in licences[:1]:
            wheel.writestr(f"{about}/licenses/LICENSE", licence.read_binary())
    return path


def _read(path: Path, info: Mapping[str, str]) -> Wheel:
    with zipfile.ZipFile(path) as wheel:
        name = next(name for name in wheel.namelist() if name.partition(".dist-info/")[2] == "METADATA")
        about = email.message_from_bytes(wheel.read(name))
    browser = {
        "sys_platform": "emscripten",
        "platform_system": "Emscripten",
        "os_name": "posix",
        "extra": "",
        "python_version": info["python"].rpartition(".")[0],
        "python_full_version": info["python"],
    }
    needs = [
        Requirement(f"{canonicalize_name(need.name)}{need.specifier}")
        for need in map(Requirement, about.get_all("Requires-Dist", []))
        if not need.marker or need.marker.evaluate(browser)
    ]
    return Wheel(path, about["Version"], [need for need in needs if need.name not in SCRIPTS_ONLY])


def _pinned(need: Requirement, in_pyodide: Mapping[str, Any]) -> Requirement:
    """Most are left to pip, since a version that was installed for this Python may fail in the browser's."""
    if need.name in KERNEL and need.name in in_pyodide:
        return Requirement(f"{need.name}=={in_pyodide[need.name]['version']}")
    if need.name in WITH_SCRIPTS:
        return Requirement(f"{need.name}=={metadata.version(need.name)}")
    return need


def _cached(need: Requirement, cache: Path) -> list[Path]:
    """The wheels that meet a need, the newest last."""
    found = [(*parse_wheel_filename(path.name)[:2], path) for path in cache.glob("*.whl")]
    return [path for name, version, path in sorted(found) if name == need.name and version in need.specifier]


def _download(needs: list[Requirement], info: Mapping[str, str], cache: Path) -> None:
    if not (names := [*map(str, needs)]):
        return
    print(f"  Downloading {', '.join(need.name for need in needs)}", flush=True)
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as arriving:  # An interrupted download is not kept.
        command = [
            *(sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"),
            *("--no-deps", "--only-binary=:all:", f"--dest={arriving}", f"--python-version={info['python']}"),
            f"--platform=pyemscripten_{info['abi_version']}_wasm32",
        ]
        run = subprocess.run([*command, *names], stderr=subprocess.PIPE, text=True, errors="replace")
        if run.returncode:
            said = "\n".join(run.stderr.strip().splitlines()[-3:])
            raise ValueError(
                f"The libraries cannot be downloaded. The first build needs the internet.\n{said}"
            )
        for path in Path(arriving).glob("*.whl"):
            path.replace(cache / path.name)
