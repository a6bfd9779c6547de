"""Build two more environments for the checks: what Binder installs, and the oldest that we say will do.

Standard library only. Each is kept until what it is built from changes; crosswidgets is installed afresh.
"""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path

from tools.environment import ROOT, python_in

BINDER, OLDEST = ROOT / ".venv-binder", ROOT / ".venv-oldest"
BINDER_IMAGE = (
    *("ipykernel==7.0.1", "ipython==9.6.0", "ipywidgets==8.1.7", "jupyter-server==2.17.0"),
    *("jupyterlab==4.4.9", "notebook==7.4.7", "tornado==6.5.2"),
)
"""What Binder's image for Python 3.11 holds before it reads binder/."""
TEST_TOOLS = (
    "dask[distributed]",
    "hypothesis",
    "nbclient",
    "openpyxl",
    "pytest",
    "pytest-timeout",
    "pytest-xdist",
)
"""The part of the `dev` extra that the tests outside a browser need."""


def binder() -> None:
    """Install in Binder's order, since pip keeps a version that is already there if nothing forbids it."""
    folder = ROOT / "binder"
    version = (folder / "runtime.txt").read_text(encoding="utf-8").strip().removeprefix("python-")
    steps = [BINDER_IMAGE, ("--requirement", str(folder / "requirements.txt"))]
    # postBuild installs what pyproject.toml asks for, which would outlast a change to either.
    python = _build(BINDER, version, steps, also=[*sorted(folder.iterdir()), ROOT / "pyproject.toml"])
    path = os.pathsep.join([str(python.parent), os.environ["PATH"]])
    _run(folder / "postBuild", PATH=path, PIP_QUIET="1")


def oldest() -> None:
    """Install exactly the lower bounds of pyproject.toml: Python's, the builder's and every library's."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project, builder = settings["project"], settings["build-system"]["requires"]
    extras = dict(project["optional-dependencies"])
    tools = [tool for tool in extras.pop("dev") if tool.partition("==")[0] in TEST_TOOLS]
    wanted = [*builder, *project["dependencies"], *(each for extra in extras.values() for each in extra)]
    version = project["requires-python"].removeprefix(">=")
    python = _build(OLDEST, version, [[*map(at_its_oldest, wanted), *tools]])
    _run(python, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation", ".")


def at_its_oldest(requirement: str) -> str:
    """`numpy>=1.26,<3; marker` becomes `numpy==1.26,<3; marker`."""
    versions, semicolon, marker = requirement.partition(";")
    if not re.search("[>=]=", versions):
        sys.exit(f"Give {requirement} a lower bound in pyproject.toml, with >=.")
    return versions.replace(">=", "==") + semicolon + marker


def _build(home: Path, version: str, steps: Iterable[Iterable[str]], also: Iterable[Path] = ()) -> Path:
    """Run `pip install` once for each step in a new environment, unless the same was done last time."""
    python, done, steps = python_in(home), home / "built-from", [list(step) for step in steps]
    recipe = repr([home, version, steps, [path.read_bytes() for path in also]])
    if not done.exists() or done.read_text(encoding="utf-8") != recipe:
        print(f"Building {home}. This takes a minute or two, once.", flush=True)
        _run(_python(version), "-m", "venv", "--clear", home)
        for step in steps:
            _run(python, "-m", "pip", "install", "--quiet", *step)
        done.write_text(recipe, encoding="utf-8")
    return python


def _python(version: str) -> str:
    if sys.version.startswith(f"{version}."):
        return sys.executable
    if found := shutil.which(f"python{version}"):
        return found
    sys.exit(f"This check needs python{version} on the PATH.")


def _run(*command: str | Path, **variables: str) -> None:
    # pip would take a package on PYTHONPATH for one that is installed.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    # Most of what is installed is never imported, so it is compiled when it is.
    subprocess.run(command, cwd=ROOT, env=env | {"PIP_COMPILE": "0"} | variables, check=True)
